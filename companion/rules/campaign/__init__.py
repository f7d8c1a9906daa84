"""Where a campaign stands, and the moves and corrections that change it."""
