"""The parts of one open page, each with one job. `Shell` holds them together."""
