"""Where the app runs: on a computer, in a browser alone, or as a native app."""
