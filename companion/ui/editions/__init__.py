"""Each edition's words and pictures. Its module is imported when a screen first needs it."""

from collections.abc import Callable
from functools import cache

from companion.rules.edition.edition import Edition
from companion.ui.editions.pictures import Pictures
from companion.ui.editions.words import Words


@cache
def _base() -> tuple[Words, Pictures]:
    from companion.ui.editions import base

    return base.WORDS, base.PICTURES


@cache
def _sakura() -> tuple[Words, Pictures]:
    from companion.ui.editions import sakura

    return sakura.WORDS, sakura.PICTURES


# Maps each edition's key to the loader of its words and pictures.
PRESENTATIONS: dict[str, Callable[[], tuple[Words, Pictures]]] = {"base": _base, "sakura": _sakura}


def words_of(edition: Edition) -> Words:
    return PRESENTATIONS[edition.key]()[0]


def pictures_of(edition: Edition) -> Pictures:
    return PRESENTATIONS[edition.key]()[1]
