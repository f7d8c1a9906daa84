"""Reading a damaged database, and replacing it."""
