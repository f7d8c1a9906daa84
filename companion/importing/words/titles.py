"""Telling an edition from other board games, by name or by its number on BoardGameGeek."""

import re
from functools import lru_cache

from companion.languages import plain
from companion.rules.edition.edition import Edition
from companion.rules.editions import DEFAULT, EDITIONS

FAMILY = {
    "370591": "Dorfromantik",
    "424774": "Dorfromantik: Sakura",
    "395364": "Dorfromantik: The Duel",
}
_BASE_GAME = re.compile(
    "base( game)?|basis(spiel)?|grundspiel|jeu de base|classi(c|que)|original|standard"
)
_NO_EDITION = re.compile("duel|luggage|gepack|sudsee|south sea")
# The family's name with no more than a subtitle, which "Dorfromantik evening" is not.
_TITLE = re.compile(r"dorf\W?romanti[kc]\W*(\d*|\(.*|(the|das|le|sakura|duell?)\b.{0,30})|sakura")
# A sheet is named after a group or a game, and only a well-known game can be told by its name.
_WELL_KNOWN = re.compile(
    r"azul|cascadia|wingspan|flugelschlag|(settlers of |siedler von )?catan|carcassonne|kingdomino"
    r"|7 wonders|splendor|ticket to ride|zug um zug|(les )?aventuriers du rail|everdell|skyjo|uno"
    r"|qwixx|kniffel|yahtzee|scrabble|dominion|patchwork|harmonies|calico|terraforming mars"
)


@lru_cache(maxsize=1024)
def is_of_family(title: str) -> bool:
    return title.strip() in FAMILY or bool(re.search(r"dorf\W?romanti|^dorf$", plain(title[:200])))


@lru_cache(maxsize=1024)
def edition_named(text: str) -> Edition | None:
    name = plain(text[:200]).strip(" .")
    if name.isdecimal():
        return next((one for one in EDITIONS.values() if one.bgg_id == name), None)
    own = (one for key, one in EDITIONS.items() if one != DEFAULT and key in name)
    is_default = is_of_family(name) or _BASE_GAME.fullmatch(name)
    return None if _NO_EDITION.search(name) else next(own, DEFAULT if is_default else None)


@lru_cache(maxsize=1024)
def is_a_board_game(text: str) -> bool:
    """Whether the text is a title and no more."""
    name = plain(text[:200]).strip(" :")
    return name in FAMILY or bool(_TITLE.fullmatch(name) or _WELL_KNOWN.fullmatch(name))


def is_no_edition(text: str) -> bool:
    """Whether it is surely a game that the app does not know."""
    return (is_a_board_game(text) or is_of_family(text)) and not edition_named(text)
