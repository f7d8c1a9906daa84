"""Spending checkmarks on the track, and taking them back."""

from collections.abc import Iterable
from dataclasses import replace

from companion.messages import Message, Refusal
from companion.rules.campaign import Campaign
from companion.rules.graph import with_open_gates
from companion.rules.kept import with_cards_left_to_circles
from companion.rules.progress import Progress


def with_checked(campaign: Campaign, checked: Iterable[str]) -> Campaign:
    forced = campaign.rules.track.forced
    return replace(campaign, circles=tuple(c for c in checked if c not in forced))


def check(progress: Progress, circles: Iterable[str]) -> Campaign:
    checked = list(progress.checked)
    for circle in circles:
        if len(checked) >= progress.earned:
            raise Refusal(Message("There are no checkmarks left to place."))
        if not progress.track.can_check(checked, circle):
            raise Refusal(
                Message("A checkmark goes next to a checked circle or a hexagon you have reached.")
            )
        checked.append(circle)
    return with_checked(progress.campaign, checked)


def uncheck(progress: Progress, circle: str) -> Campaign:
    """Also unchecks whatever is then cut off from the start."""
    track = progress.track
    if circle in track.forced:
        raise Refusal(
            Message("The first {n} circles leave no choice and stay checked.", n=len(track.forced))
        )
    return with_checked(
        with_cards_left_to_circles(progress), track.without(progress.checked, circle)
    )


def with_free_boxes(progress: Progress, free: bool) -> Campaign:
    """The group keeps every place that it has reached, as far as its checkmarks then pay."""
    track = progress.track
    places = (p for space in progress.checked for p in (space, *track.hexagons_touching(space)))
    return fitted(replace(progress.campaign, free_boxes=free, circles=tuple(places)))


def fitted(campaign: Campaign) -> Campaign:
    """For circles that were chosen under the other reading of the boxes."""
    track = with_open_gates(campaign.rules.track, campaign.rules.track.gates)
    checked = list(track.forced)
    for circle in campaign.circles:
        if circle in track.path_of and circle not in checked:
            is_next = track.can_check(checked, circle)
            checked += (circle,) if is_next else track.cheapest_way(checked, circle)
    return with_checked(campaign, checked)
