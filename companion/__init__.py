"""Dorfromantik Companion: a score pad and campaign log for the board game."""

NAME = "Dorfromantik Companion"
__version__ = "1.3.0"
