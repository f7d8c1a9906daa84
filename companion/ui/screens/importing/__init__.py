"""The preview of an import, which is the file itself as a table."""
