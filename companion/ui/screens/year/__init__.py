"""A look back on one year."""
