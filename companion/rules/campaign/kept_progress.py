"""Keeping what a change to the past would take back."""

from dataclasses import replace

from companion.rules.campaign.progress import Progress
from companion.rules.campaign.replay import replay
from companion.rules.edition.track import with_open_gates
from companion.rules.records.campaign import Campaign, KeptProgress, one_for_each_place


def keeping(before: Progress, changed: Campaign) -> Campaign:
    """Returns `changed` with kept progress for all that the group held `before` and would lack.

    The entry omits what circles and spaces give, so unchecking one still takes its card back.
    """

    def with_entry(entry: KeptProgress) -> Campaign:
        return replace(changed, kept=one_for_each_place((*changed.kept, entry)))

    after, circles = replay(changed), _circles_to_reach(before, changed)
    entry = KeptProgress(
        len(changed.games),
        circles if circles > len(after.checked) else 0,
        blossom_spaces=frozenset(before.blossom_spaces).difference(after.blossom_spaces),
        used_cards=before.used_cards - after.used_cards,
        ready_cards=after.used_cards - before.used_cards,
    )
    # Spaces that games have bought come back with those that lead to them.
    bought = {
        space
        for outcome in replay(with_entry(entry)).outcomes
        for space in (outcome.purse.spaces if outcome.purse else ())
    }
    entry = replace(entry, blossom_spaces=entry.blossom_spaces - bought)
    lacking = before.kit.achievements - replay(with_entry(entry)).kit.achievements
    return with_entry(replace(entry, achievements=lacking))


def _circles_to_reach(before: Progress, changed: Campaign) -> int:
    """Counts the circles of the changed route that reach the same places as before.

    The two campaigns may differ in whether boxes are free.
    """
    track = changed.edition.track
    route = with_open_gates(track, before.blossom_spaces).connected(track.forced + changed.circles)
    places = before.track.reached(before.checked)
    return max((n for n, circle in enumerate(route, 1) if circle in places), default=0)


def with_circles_kept(
    campaign: Campaign, was: tuple[str, ...], now: tuple[str, ...]
) -> tuple[KeptProgress, ...]:
    """Returns the kept progress for a changed route. An unchecked circle is no longer kept."""
    still = set(now)
    return one_for_each_place(
        replace(entry, circles=sum(circle in still for circle in was[: entry.circles]))
        for entry in campaign.kept
    )
