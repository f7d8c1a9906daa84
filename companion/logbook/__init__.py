"""What a player can do. One action is one transaction."""
