"""A group's home, its achievements and its keepsake."""
