"""A group's statistics."""
