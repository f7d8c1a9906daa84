"""Figures and stories about past games."""
