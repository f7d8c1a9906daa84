"""The board game: frozen values and pure functions, on the standard library alone."""
