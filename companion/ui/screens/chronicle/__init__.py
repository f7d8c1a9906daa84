"""Choosing a chronicle, and printing or saving it."""
