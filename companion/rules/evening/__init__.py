"""The path of an evening: its aims, the steps after a game, and the ways on at a fork."""
