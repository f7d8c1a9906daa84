"""Spending checkmarks on the track, and taking them back."""

from collections.abc import Iterable
from dataclasses import replace

from companion.messages import Counted, Message, Refusal
from companion.rules.campaign.kept_progress import with_circles_kept
from companion.rules.campaign.progress import Progress
from companion.rules.edition.track import with_open_gates
from companion.rules.records.campaign import Campaign, one_for_each_place


def with_checked(campaign: Campaign, checked: Iterable[str]) -> Campaign:
    forced = campaign.edition.track.forced
    circles = tuple(circle for circle in checked if circle not in forced)
    kept = with_circles_kept(campaign, forced + campaign.circles, forced + circles)
    return replace(campaign, circles=circles, kept=kept)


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
    """Unchecks a circle, and whatever is then cut off from the start."""
    track = progress.track
    if circle in track.forced:
        raise Refusal(
            Counted(
                "The first {n} circle always stays checked.",
                "The first {n} circles always stay checked.",
                len(track.forced),
            )
        )
    return with_checked(progress.campaign, track.without(progress.checked, circle))


def with_free_boxes(progress: Progress, free: bool) -> Campaign:
    """Sets whether boxes are free. Reached places stay, as far as the checkmarks then pay."""
    return with_route_for_boxes(with_checked(progress.campaign, progress.checked), free)


def with_route_for_boxes(campaign: Campaign, free_boxes: bool) -> Campaign:
    """Converts the campaign's route and kept circles to free or paid boxes."""
    if campaign.free_boxes == free_boxes:
        return campaign
    was, other = campaign.edition.track, replace(campaign, free_boxes=free_boxes)
    track = with_open_gates(other.edition.track, was.gates)
    route, lengths = list[str](), [0]
    for space in was.forced + campaign.circles:
        for place in (space, *was.hexagons_touching(space)):
            if place in track.path_of and place not in route:
                is_next = track.can_check(route, place)
                route += (place,) if is_next else track.cheapest_way(route, place)
        lengths.append(len(route))
    kept = (replace(one, circles=lengths[: one.circles + 1][-1]) for one in campaign.kept)
    circles = tuple(circle for circle in route if circle not in track.forced)
    return replace(other, circles=circles, kept=one_for_each_place(kept))
