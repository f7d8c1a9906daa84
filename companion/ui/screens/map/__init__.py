"""Placing checkmarks on the map."""
