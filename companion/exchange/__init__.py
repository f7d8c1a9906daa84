"""Other people's files: spreadsheets, BG Stats and BoardGameGeek."""
