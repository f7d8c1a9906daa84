"""Dorfromantik Companion: a score pad and campaign log for the board game."""

__version__ = "1.0.0"
