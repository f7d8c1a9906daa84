"""BG Stats and BoardGameGeek."""
