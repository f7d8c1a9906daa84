"""Recognising a chronicle among the players' other files. `ui/chronicle/` writes it."""

import re

# Every release must know the chronicles of earlier ones, so this never changes.
BEGINNING = "<!DOCTYPE html><!-- A chronicle of Dorfromantik Companion -->"


def is_chronicle(start: bytes) -> bool:
    return start.startswith(BEGINNING.encode())


def holds_games(chronicle: bytes) -> bool:
    return b"<article" in chronicle


def photos_in(chronicle: bytes) -> set[str]:
    return {name.decode() for name in re.findall(rb'<img data-photo="(\w+)"', chronicle)}
