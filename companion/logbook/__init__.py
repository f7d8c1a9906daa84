"""One function for each thing that a player can do. Each action is one transaction."""
