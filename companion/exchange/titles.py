"""Telling an edition from other board games, by name or by its number on BoardGameGeek."""

import re
from functools import lru_cache

from companion.exchange.cells import plain
from companion.exchange.line_names import LINE_NAMES, LineNames
from companion.rules.edition import Edition

FAMILY = {
    "370591": "Dorfromantik",
    "424774": "Dorfromantik: Sakura",
    "395364": "Dorfromantik: The Duel",
}


@lru_cache(maxsize=1024)
def is_of_family(title: str) -> bool:
    return title.strip() in FAMILY or bool(re.search(r"dorf\W?romanti[kc]", plain(title[:200])))


def is_edition(title: str, edition: Edition) -> bool:
    if title.strip().isdecimal():
        return title.strip() == edition.bgg_id
    names, title = LINE_NAMES.get(edition, LineNames()), plain(title)
    is_ours = re.search(names.own_title, title) if names.own_title else is_of_family(title)
    return bool(is_ours) and not re.search(names.other_titles, title)
