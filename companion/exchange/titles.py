"""Telling an edition from other board games, by name or by its number on BoardGameGeek."""

import re
from functools import lru_cache

from companion.exchange.cells import plain
from companion.exchange.dates import is_period
from companion.exchange.line_names import LINE_NAMES, LineNames
from companion.rules.edition import Edition

FAMILY = {
    "370591": "Dorfromantik",
    "424774": "Dorfromantik: Sakura",
    "395364": "Dorfromantik: The Duel",
}
# The family's name with no more than a subtitle, which "Dorfromantik evening" is not.
_TITLE = re.compile(r"dorf\W?romanti[kc]\W*(\d*|\(.*|(the|das|le|sakura|duell?)\b.{0,30})")
# A sheet is named after a group or a game, and only a well-known game can be told by its name.
_WELL_KNOWN = re.compile(
    r"azul|cascadia|wingspan|flugelschlag|(settlers of |siedler von )?catan|carcassonne|kingdomino"
    r"|7 wonders|splendor|ticket to ride|zug um zug|(les )?aventuriers du rail|everdell|skyjo|uno"
    r"|qwixx|kniffel|yahtzee|scrabble|dominion|patchwork|harmonies|calico|terraforming mars"
)


@lru_cache(maxsize=1024)
def is_of_family(title: str) -> bool:
    return title.strip() in FAMILY or bool(re.search(r"dorf\W?romanti|^dorf$", plain(title[:200])))


def is_edition(title: str, edition: Edition) -> bool:
    if title.strip().isdecimal():
        return title.strip() == edition.bgg_id
    names, title = LINE_NAMES.get(edition, LineNames()), plain(title)
    is_ours = re.search(names.own_title, title) if names.own_title else is_of_family(title)
    return bool(is_ours) and not re.search(names.other_titles, title)


def is_another(title: str, edition: Edition) -> bool:
    """Whether a sheet of this name holds another board game or edition."""
    others = (one.own_title for key, one in LINE_NAMES.items() if key != edition and one.own_title)
    return is_of_family(title) or is_a_board_game(title) or plain(title).strip() in others


def is_a_board_game(text: str) -> bool:
    name = plain(text[:200]).strip()
    return name in FAMILY or bool(_TITLE.fullmatch(name) or _WELL_KNOWN.fullmatch(name))


def may_head_games(title: str, edition: Edition) -> bool:
    """Whether the rows under this title go on with those above it."""
    return is_edition(title, edition) or (is_period(title) and not is_of_family(title))
