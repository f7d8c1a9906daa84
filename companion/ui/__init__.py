"""The screens. They ask the rules and the logbook what holds, and never touch storage."""
