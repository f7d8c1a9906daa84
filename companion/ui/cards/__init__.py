"""Parts that show a campaign, and that several screens share."""
