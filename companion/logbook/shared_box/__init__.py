"""Whose pieces are in the physical box, and swapping them."""
