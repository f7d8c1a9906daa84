"""A folder for each feature, with its screens and the parts that only it uses."""
