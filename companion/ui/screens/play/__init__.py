"""Playing along: the markers and goals of the game on the table."""
