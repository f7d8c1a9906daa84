"""Copying a campaign from paper."""
