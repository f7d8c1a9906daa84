"""What leaves the app: the spreadsheet, the campaign link and its codes, and the BG Stats link."""
