"""Every edition that this version knows."""

from companion.messages import Message, Refusal
from companion.rules.edition.edition import Edition
from companion.rules.editions.base import BASE
from companion.rules.editions.sakura import SAKURA

EDITIONS = {edition.key: edition for edition in (BASE, SAKURA)}
# The edition where none is named: a new group, a quick game, and data from before editions.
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
