"""Photos and notes."""
