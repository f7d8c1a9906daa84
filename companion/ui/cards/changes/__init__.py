"""What a change brings, owes or would lose."""
