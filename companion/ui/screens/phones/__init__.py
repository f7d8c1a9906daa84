"""Two phones on one table: one shows a changing code, and the other scans it."""
