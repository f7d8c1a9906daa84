"""Keeping what a change to the past would take back."""

from collections import defaultdict
from dataclasses import replace

from companion.rules.campaign.progress import Progress
from companion.rules.campaign.replay import replay
from companion.rules.edition.rewards import Prize
from companion.rules.edition.track import with_open_gates
from companion.rules.records.campaign import Campaign, KeptProgress, one_for_each_place
from companion.rules.records.wrap_up import Use


def with_progress_kept(before: Progress, changed: Campaign) -> Campaign:
    """Returns `changed` with kept progress for all that the group held `before` and would lack.

    Blossom spaces and achievements are kept where they were won, so that later games are still
    played with them, and the campaign gets no longer. Circles and the state of single-use cards
    are kept after the newest game. No entry lists what circles and spaces give, so unchecking one
    still takes its card back.
    """
    after, circles = replay(changed), _circles_to_reach(before, changed)
    newest = KeptProgress(
        len(changed.games),
        circles if circles > len(after.checked) else 0,
        used_cards=before.used_cards - after.used_cards,
        ready_cards=after.used_cards - before.used_cards,
    )
    kept = _with_entry(changed, newest)
    for number, spaces in _spaces_to_keep(before, after).items():
        place = _place_after(number, before.campaign, changed)
        kept = _with_entry(kept, KeptProgress(place, blossom_spaces=spaces))
    held = replay(kept).kit.achievements
    for unlock in before.unlocks:
        if unlock.prize is Prize.ACHIEVEMENT and unlock.key not in held:
            place = _place_after(unlock.game, before.campaign, changed)
            kept = _with_entry(kept, KeptProgress(place, achievements=frozenset({unlock.key})))
            held = replay(kept).kit.achievements
    return kept


def _spaces_to_keep(before: Progress, after: Progress) -> dict[int, frozenset[str]]:
    """Maps a game's number to the lost blossom spaces that were checked with it or after it."""
    changed = after.campaign
    lost = frozenset(before.blossom_spaces).difference(after.blossom_spaces)
    if not lost:
        return {}
    # Spaces that games have bought come back with those that lead to them.
    with_all = replay(_with_entry(changed, KeptProgress(len(changed.games), blossom_spaces=lost)))
    lost = lost.difference(*(o.purse.spaces for o in with_all.outcomes if o.purse))
    was = before.campaign
    sources = (
        *((o.number, o.purse.paid_for(Use.SPACE)) for o in before.outcomes if o.purse),
        *((entry.after, entry.blossom_spaces) for entry in was.kept),
        (was.paper_games, was.paper.blossom_spaces if was.paper else ()),
    )
    found = defaultdict[int, frozenset[str]](frozenset)
    for number, spaces in sorted(sources, key=lambda source: source[0]):
        found[number] |= lost.intersection(spaces)
        lost = lost.difference(spaces)
    return {number: spaces for number, spaces in found.items() if spaces}


def _with_entry(campaign: Campaign, entry: KeptProgress) -> Campaign:
    return replace(campaign, kept=one_for_each_place((*campaign.kept, entry)))


def _place_after(number: int, was: Campaign, now: Campaign) -> int:
    """Returns the position that followed a game, now that games were deleted or inserted."""
    old, first = {game.id for game in was.games}, {game.id for game in was.games[:number]}
    places = [0, *(n for n, game in enumerate(now.games, 1) if game.id in old)]
    return places[sum(game.id in first for game in now.games)]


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
