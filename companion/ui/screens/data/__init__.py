"""Settings, and all that brings games in or back."""
