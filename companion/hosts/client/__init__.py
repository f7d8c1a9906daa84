"""What a browser loads, whether a computer serves the app or it runs on the phone alone."""
