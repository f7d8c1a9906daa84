"""Importing games from other programs' files."""
