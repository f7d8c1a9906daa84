"""The list of earlier versions."""
