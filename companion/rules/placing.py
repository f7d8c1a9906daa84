"""Spending checkmarks on the track, and taking them back."""

from collections.abc import Iterable
from dataclasses import replace

from companion.messages import Message, Refusal
from companion.rules.campaign import Campaign
from companion.rules.editions import edition_of
from companion.rules.kept import with_cards_left_to_circles
from companion.rules.progress import Progress


def with_checked(campaign: Campaign, checked: Iterable[str]) -> Campaign:
    forced = edition_of(campaign.edition).track.forced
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
