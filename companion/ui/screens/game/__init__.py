"""One past game."""
