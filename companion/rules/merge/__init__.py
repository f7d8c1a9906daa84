"""Merging two phones' copies of a campaign."""
