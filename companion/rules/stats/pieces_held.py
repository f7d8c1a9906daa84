"""What a group is known to have had on the table in each game.

Replay dates a prize of the track to the game that earned its checkmarks, but the group may have
placed them many games later, and that moment is not stored. So a prize that took a choice counts
here from the first sheet that shows it, or that shows one which was reached after it.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from companion.rules.campaign.progress import Outcome, Progress, Reason, Unlock
from companion.rules.edition.lines import Section
from companion.rules.edition.rewards import Prize
from companion.rules.records.campaign import Game
from companion.rules.sheet.kit import Kit


# Several figures on one screen need the result.
@lru_cache(maxsize=1)
def kits(progress: Progress) -> Mapping[int, Kit]:
    """Maps each game's number to its kit. Placing checkmarks adds nothing to a scored game."""
    known_from = dict(_known_from(progress))
    return {
        o.number: _without(o.kit, (u for u, n in known_from.items() if u.game < o.number < n))
        for o in progress.outcomes
    }


def shown_with(progress: Progress, outcome: Outcome) -> Kit:
    """Returns the kit that a past game's sheet is shown with. A paper game gets the bare one.

    The paper copy does not say when each piece was won.
    """
    if outcome.game.from_paper:
        return Kit(progress.edition)
    return kits(progress)[outcome.number]


def corrected_with(progress: Progress, outcome: Outcome) -> Kit:
    """Returns the kit that a correction offers first: the fullest, for a game without lines."""
    game = outcome.game
    if game.from_paper or game.total_only or not game.entries:
        return progress.kit_for(outcome)
    return shown_with(progress, outcome)


def has_more(most: Kit, known: Kit) -> bool:
    """Whether a sheet would offer a marker, line or cell with `most` that `known` lacks."""
    return bool(_changed_lines(known, most)) or known.flags != most.flags


def _known_from(progress: Progress) -> Iterator[tuple[Unlock, int]]:
    """Yields each prize that took a choice, with the first game that is known to have had it."""
    forced = progress.track.reached(progress.track.forced)
    kit, first = progress.kit, len(progress.outcomes) + 1
    for unlock in reversed(progress.unlocks):
        if unlock.reason is Reason.TRACK and unlock.key not in forced:
            before = _without(kit, [unlock])
            lines = _changed_lines(before, kit)
            for outcome in progress.outcomes[: first - 1]:
                could_have_it = outcome.number > unlock.game or outcome.game.from_paper
                if could_have_it and any(_exceeds(outcome.game, line, before) for line in lines):
                    first = outcome.number
                    break
            yield unlock, first
            kit = before


def _without(kit: Kit, unlocks: Iterable[Unlock]) -> Kit:
    for unlock in unlocks:
        if unlock.prize is Prize.HEART:
            kit = replace(kit, extra_hearts=kit.extra_hearts - 1)
        elif unlock.prize is not Prize.BOX:
            kit = kit.with_things(kit.things - {unlock.key})
        else:
            left = kit.achievements.difference(kit.edition.boxes[unlock.box].gives)
            kit = replace(kit, boxes=kit.boxes - {unlock.box}, achievements=left)
    return kit


def _changed_lines(before: Kit, after: Kit) -> list[str]:
    pad = after.edition.pad
    lines = [line for line in pad.lines if before.is_locked(line) != after.is_locked(line)]
    lines += (t for t in pad.sections[Section.OBJECTIVES] if before.markers(t) != after.markers(t))
    return [*lines, pad.hearts.line] if pad.hearts and before.hearts != after.hearts else lines


def _exceeds(game: Game, line: str, kit: Kit) -> bool:
    """Whether the line holds something that this kit could not have put there."""
    entry, hearts = game.entry(line), kit.edition.pad.hearts
    if entry is None:
        return False
    if kit.is_locked(line):
        # A spreadsheet may fill a column with zeros long before its line is unlocked.
        return entry.points > 0 or game.origin is None
    parts = game.parts(line)
    if hearts and line == hearts.line:
        return len(parts) > kit.hearts
    markers = kit.markers(line)
    return entry.points > sum(markers) or any(parts.count(m) > markers.count(m) for m in parts)
