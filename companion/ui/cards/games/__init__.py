"""Past games as lists, facts, records and a chart."""
