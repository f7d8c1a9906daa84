"""What describes one game of the family: its pad, ranks, map, boxes and goals."""
