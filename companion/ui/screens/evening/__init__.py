"""The path after Save: the score, each step that is still to do, and the evening's close."""
