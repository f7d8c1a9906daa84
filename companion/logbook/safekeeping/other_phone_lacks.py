"""What the other phone would gain from this phone's copy of a campaign."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from companion.logbook import numbered_names
from companion.rules.merge.conflicts import Conflict, SameAsSheet, TakenBack
from companion.rules.merge.merging import merge
from companion.rules.merge.without_photos import without_photos
from companion.rules.records.campaign import Campaign

# A higher number in a name was typed by the players.
_MOST_NAMESAKES = 99


class MissingThere(NamedTuple):
    """The games, corrections and other changes that the other phone does not have."""

    games: int = 0
    # A deletion counts as one.
    corrections: int = 0
    map: bool = False
    answers: bool = False
    # Whether anything else differs. It is set only if none of the above is.
    other: bool = False


def lack_of(
    there: Campaign, now: Campaign, answered: Iterable[Conflict], is_link: bool
) -> MissingThere:
    """Finds what the other phone lacks by merging as it would. After a link, photos are ignored."""
    if is_link:
        there, now = without_photos(there), without_photos(now)
    # A name that is taken on one phone has a number only there.
    if _without_number(now.name) == _without_number(there.name):
        now = replace(now, name=there.name)
    back = merge(there, now)
    games, corrections = len(back.new), len(back.corrected) + len(back.deleted)
    rest = replace(back.campaign, games=there.games, circles=there.circles)
    lack = MissingThere(
        games,
        corrections,
        back.campaign.circles != there.circles,
        # The sheet and the unlocks that are asked about are this phone's own.
        any(not isinstance(one, SameAsSheet | TakenBack) for one in answered),
    )
    is_other = bool(back.conflicts) or back.is_reordered or rest != there
    return lack if any(lack) else MissingThere(other=is_other)


def _without_number(name: str) -> str:
    stem, number = numbered_names.split(name)
    return stem if (number or 0) <= _MOST_NAMESAKES else name
