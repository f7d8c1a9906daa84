"""One game's score sheet, from the first tap to the goals that it proves."""
