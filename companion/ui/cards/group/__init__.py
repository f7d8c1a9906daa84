"""Where a group stands, and the ways into its screens."""
