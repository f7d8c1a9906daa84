"""Scoring a game, and its result."""
