"""From the bytes of a spreadsheet or play log to a plan of what to import. It stores nothing."""
