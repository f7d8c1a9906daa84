"""Our chronicle: a campaign as a small book, in one HTML file. It needs no page."""
