"""The screens. They hold no rule of the game and never touch storage."""
