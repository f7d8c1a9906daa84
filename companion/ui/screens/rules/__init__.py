"""The rules, for looking up."""
