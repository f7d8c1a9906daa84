"""The base game's words under their released names. The app asks a campaign's own `Words`."""

from companion.ui.editions.base import WORDS
from companion.ui.editions.words import box_name

achievement = WORDS.achievement
rank = WORDS.rank
line = WORDS.line
add_on = WORDS.add_on
box = box_name
place = WORDS.place
on_hexagon = WORDS.on_hexagon


def flag(line_key: str) -> str:
    return WORDS.slot(line_key, 0)


def all_markers(terrain: str) -> str:
    return WORDS.all_markers(terrain)


def source(key: str) -> str:
    return WORDS.source(key)
