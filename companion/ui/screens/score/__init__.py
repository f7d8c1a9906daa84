"""The screens that score a game."""
