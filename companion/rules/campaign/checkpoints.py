"""Opening a campaign that version 1.0 or 1.1 stored, with the numbers that it had there.

Those stored paper and kept progress as checkpoints: after so many games, at least so many
checkmarks. They also ignored any part of a wrap-up that its game did not allow.
"""

from collections.abc import Iterable
from dataclasses import replace

from companion.rules.campaign.purse import Purse, collected_in
from companion.rules.campaign.replay import ReplayState, replay
from companion.rules.edition.track import with_open_gates
from companion.rules.records import limits
from companion.rules.records.campaign import (
    Campaign,
    Game,
    KeptProgress,
    PaperCopy,
    one_for_each_place,
)
from companion.rules.records.codec import Checkpoint
from companion.rules.records.wrap_up import Use


def convert_checkpoints(campaign: Campaign, checkpoints: Iterable[Checkpoint]) -> Campaign:
    """Turns checkpoints into a paper copy and kept progress. Refuses what cannot be replayed."""
    listed = tuple(checkpoints)
    by_place = {one.after: one for one in listed}
    blossoms = campaign.edition.blossoms
    if not (by_place or blossoms):
        return campaign
    as_stored = (
        KeptProgress(c.after, c.checkmarks, c.achievements, c.blossom_spaces, c.used_cards)
        for c in listed
    )
    limits.check_campaign(replace(campaign, kept=one_for_each_place(as_stored)))
    state = ReplayState(campaign, blossoms.track.spaces if blossoms else ())
    games, entries = list[Game](), list[KeptProgress]()
    for number in range(len(campaign.games) + 1):
        if number:
            games.append(_without_unused_wrap_up(campaign.games[number - 1], state))
            state.play(games[-1])
        if number in by_place:
            entries.append(_kept_entry(by_place[number], state))
            state.take_over(entries[-1])
    route = with_open_gates(state.edition.track, state.spaces).connected(state.route)
    if state.is_held_up() and route != state.route:
        circles = tuple(circle for circle in campaign.circles if circle in route)
        return replace(
            convert_checkpoints(replace(campaign, circles=circles), listed),
            circles=campaign.circles,
        )
    campaign = replace(campaign, games=tuple(games))
    entries = [
        _without_track_cards(campaign, replace(e, circles=min(e.circles, state.checked)))
        for e in entries
    ]
    as_kept = replace(campaign, kept=one_for_each_place(entries))
    copied = next((entry for entry in entries if by_place[entry.after].from_paper), None)
    if copied is None:
        return as_kept
    paper = PaperCopy(
        copied.checkmarks, copied.achievements, copied.blossom_spaces, copied.used_cards
    )
    as_paper = replace(
        campaign, paper=paper, kept=one_for_each_place(e for e in entries if e is not copied)
    )
    # A paper copy counts before any game that was moved in front of it, which may meet more goals.
    return as_paper if replay(as_paper).kit == state.kit else as_kept


def _kept_entry(checkpoint: Checkpoint, state: ReplayState) -> KeptProgress:
    blossoms, listed = state.edition.blossoms, checkpoint.blossom_spaces
    spaces = blossoms.track.connected({*state.spaces, *listed}) if blossoms else ()
    return KeptProgress(
        checkpoint.after,
        checkpoint.checkmarks,
        checkpoint.achievements,
        listed.intersection(spaces),
        checkpoint.used_cards,
        checkmarks=max(0, checkpoint.checkmarks - state.earned),
    )


def _without_track_cards(campaign: Campaign, entry: KeptProgress) -> KeptProgress:
    """Drops the achievements that the entry's circles give, if version 1.0 stored the entry.

    That version listed every achievement, so its entries include those of the forced circles.
    """

    def given_by(circles: int) -> frozenset[str]:
        alone = KeptProgress(0, circles, blossom_spaces=entry.blossom_spaces)
        return replay(replace(campaign, games=(), kept=(alone,))).kit.achievements

    forced = min(entry.circles, len(campaign.edition.track.forced))
    if entry.achievements.isdisjoint(given_by(forced)):
        return entry
    return replace(entry, achievements=entry.achievements - given_by(entry.circles))


def _without_unused_wrap_up(game: Game, state: ReplayState) -> Game:
    """Drops the parts of the wrap-up that had no effect in version 1.1 but would have one now."""
    rules, kit, wrap_up = state.edition.blossoms, state.kit, game.wrap_up
    if not (rules and game.earns and game.total is not None):
        return game
    wrap_up = replace(
        wrap_up,
        played=wrap_up.played & kit.achievements,
        surrounded=wrap_up.surrounded and rules.calligrapher in kit.achievements,
    )
    left = 0 if kit.is_locked(rules.line) else collected_in(game, rules) or 0
    purse = Purse(rules, replace(game, wrap_up=wrap_up), kit, state.used, state.spaces, left)
    spent = []
    for one in wrap_up.spent:
        if (left := left - one.blossoms) < 0:
            break
        is_next = one.use is not Use.SPACE or rules.track.can_check(purse.spaces, one.key)
        if is_next and purse.allows(one) and 0 < purse.priced(one).blossoms <= one.blossoms:
            purse = purse.after(one)
            spent.append(one)
    return replace(game, wrap_up=replace(wrap_up, spent=tuple(spent)))
