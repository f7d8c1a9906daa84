"""What a merge with another phone's copy asks and changes."""
