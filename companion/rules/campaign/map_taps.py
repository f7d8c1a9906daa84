"""What a tap on the map does, and whether checkmarks or blossoms pay for it."""

from enum import Enum, auto
from typing import NamedTuple

from companion.rules.campaign import blossoms, destinations, placing
from companion.rules.campaign.corrections import Correction, weigh
from companion.rules.campaign.progress import Progress
from companion.rules.campaign.purse import Purse
from companion.rules.records.wrap_up import Spending, Use


class MapTap(Enum):
    PLACE_CHECKMARK = auto()
    TAKE_BACK_CHECKMARK = auto()
    TAKE_BACK_BLOSSOMS = auto()


class PayBlossoms(NamedTuple):
    """A tap that buys one space with the newest game's blossoms."""

    purse: Purse
    step: Spending


def tap_on(progress: Progress, space: str) -> MapTap | PayBlossoms | None:
    """Says what a tap on a space of either track does. Returns None if it takes no tap."""
    if space in progress.checked:
        return MapTap.TAKE_BACK_CHECKMARK
    if space in progress.blossom_spaces:
        return None if blossoms.is_from_paper(progress, space) else MapTap.TAKE_BACK_BLOSSOMS
    if progress.to_place and progress.track.can_check(progress.checked, space):
        return MapTap.PLACE_CHECKMARK
    purse = blossoms.open_purse(progress)
    steps = blossoms.steps_along(purse, (space,))
    if purse and steps and blossoms.is_for_sale(progress, purse, steps[0]):
        return PayBlossoms(purse, steps[0])
    return None


def unrefunded_loss(progress: Progress, space: str) -> Correction | None:
    """Returns what unchecking a space loses, if too little comes back to check it again.

    An earlier game's blossoms have lapsed, and no checkmark has paid for a kept circle yet.
    """
    if space in progress.checked:
        return weigh(progress, placing.uncheck(progress, space)) if progress.ahead else None
    loss, purse = weigh(progress, blossoms.uncheck(progress, space)), blossoms.open_purse(progress)
    is_refunded = purse and set(loss.lost_blossom_spaces) <= set(purse.paid_for(Use.SPACE))
    return None if is_refunded else loss


class PlannedWay(NamedTuple):
    """The way that the map shows. It has no spaces at a fork, or to a place that is reached."""

    place: str
    spaces: tuple[str, ...]
    # The first spaces, as far as the waiting checkmarks or the remaining blossoms pay.
    affordable: tuple[str, ...]
    takes_blossoms: bool


def plan_way(progress: Progress, chosen: str = "") -> PlannedWay:
    """Plans the way to the chosen place, or else to where the group is heading."""
    goal = None if chosen else destinations.heading(blossoms.track_in_turn(progress))
    place, trail = goal.place if goal else chosen, blossoms.trail(progress)
    if trail and (way := trail.ways_ahead.get(place)):
        steps = blossoms.steps_along(blossoms.open_purse(progress), way)
        return PlannedWay(place, way, way[: len(steps)], takes_blossoms=True)
    way = progress.ways_ahead.get(place, ())
    return PlannedWay(place, way, way[: progress.to_place], takes_blossoms=False)
