"""Files, links and codes on their way into and out of the app."""
