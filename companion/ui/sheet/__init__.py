"""The score sheet, as it is filled in, corrected and looked up."""
