"""The path after Save: the score, each step that is owed, and the close."""
