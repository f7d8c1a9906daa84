"""Every edition that this version knows."""

from companion.messages import Message, Refusal
from companion.rules.base_game import BASE
from companion.rules.edition import Edition
from companion.rules.sakura import SAKURA

EDITIONS = {edition.key: edition for edition in (BASE, SAKURA)}
# For whatever names none: a quick game, and programs and data from before editions.
DEFAULT = BASE


class UnknownEdition(Refusal):
    def __init__(self) -> None:
        super().__init__(
            Message("This group comes from a newer version of the app. Please update the app.")
        )


def edition_of(key: str, free_boxes: bool = False) -> Edition:
    if key not in EDITIONS:
        raise UnknownEdition
    return EDITIONS[key].with_free_boxes if free_boxes else EDITIONS[key]
