"""What players entered and chose, its limits, and its one encoding."""
