"""Setting up the table, and packing up."""
