"""Settings, and the export of a spreadsheet."""
