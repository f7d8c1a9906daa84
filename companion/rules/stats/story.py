"""What is worth telling about a game, and about a campaign after a break."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from itertools import islice
from math import ceil

from companion.rules.campaign.progress import Outcome, Progress, Reason, Unlock
from companion.rules.edition.edition import Edition
from companion.rules.edition.goals import Need
from companion.rules.edition.lines import Input, Section
from companion.rules.edition.ranks import next_checkmark, next_rank
from companion.rules.edition.rewards import Prize
from companion.rules.records.campaign import Game
from companion.rules.sheet.goal_verdicts import lines_of, measure
from companion.rules.sheet.play_along import needs_markers
from companion.rules.sheet.sheet import Sheet
from companion.rules.stats.statistics import record_measures, zones_left_out

MOST_HIGHLIGHTS = 3
# A miss is near within this share of what was needed, and within this many points.
NEAR_SHARE = 0.15
NEAR_POINTS = 10
# Checkmarks are 20 points apart, so only a miss this close is worth telling.
NEAR_CHECKMARK = 3
# The highest ranks are this many points apart.
NEAR_RANK = 25
BREAK_DAYS = 14


class StoryKind(Enum):
    ABOVE_BEST = auto()
    EQUALS_BEST = auto()
    SHORT_OF_GOAL = auto()
    SHORT_OF_RANK = auto()
    SHORT_OF_BEST = auto()
    SHORT_OF_CHECKMARK = auto()
    RECORD_SET = auto()
    RECORD_EQUALLED = auto()


class Unit(Enum):
    """What a near miss of a goal is counted in."""

    POINT = auto()
    MARKER = auto()
    EDGE = auto()
    TILE = auto()


@dataclass(frozen=True)
class Highlight:
    """`amount` is a difference or a record. `about` is a goal's, rank's or record's key."""

    kind: StoryKind
    amount: int
    about: str = ""
    unit: Unit = Unit.POINT


def highlights(progress: Progress, outcome: Outcome) -> tuple[Highlight, ...]:
    """Picks what to tell about a game. Only earlier games count, so its story never changes."""
    if not outcome.game.counts or outcome.game.total is None:
        return ()
    earlier = [other for other in progress.counted if other.number < outcome.number]
    best = max((other.total for other in earlier), default=None)
    lines = []
    if best is not None and outcome.total >= best:
        kind = StoryKind.ABOVE_BEST if outcome.total > best else StoryKind.EQUALS_BEST
        lines.append(Highlight(kind, outcome.total - best))
    misses = _misses(progress, outcome, best)
    lines += (*islice(misses, 1), *_records(progress, outcome, earlier), *misses)
    return tuple(lines[:MOST_HIGHLIGHTS])


def _misses(progress: Progress, outcome: Outcome, best: int | None) -> Iterator[Highlight]:
    edition, total = progress.edition, outcome.total
    yield from sorted(_near_goals(outcome), key=lambda miss: miss.amount)
    wants_checkmarks = progress.has_use_for_checkmarks(outcome.number)
    rank = next_rank(max(total, best or 0), edition)
    aims_at_rank = not wants_checkmarks and progress.knows_scores_before(outcome.number)
    if aims_at_rank and rank and rank.score - total <= NEAR_RANK:
        yield Highlight(StoryKind.SHORT_OF_RANK, rank.score - total, rank.key)
    if best is not None and 0 < best - total <= NEAR_POINTS:
        yield Highlight(StoryKind.SHORT_OF_BEST, best - total)
    rank = next_checkmark(total, edition)
    if wants_checkmarks and outcome.game.earns and rank and rank.score - total <= NEAR_CHECKMARK:
        yield Highlight(StoryKind.SHORT_OF_CHECKMARK, rank.score - total)


def _near_goals(outcome: Outcome) -> Iterator[Highlight]:
    """Yields the goals that one need narrowly missed. Only open goals count, to spoil no other."""
    edition, won = outcome.kit.edition, {unlock.key for unlock in outcome.unlocks}
    for key in outcome.kit.open_goals if outcome.game.earns else ():
        goal = edition.goals[key]
        gaps = [(n.least - measure(outcome.game, n.measure, edition), n) for n in goal.needs]
        match [gap for gap in gaps if gap[0] > 0]:
            case [(short, need)] if key not in won and not goal.always_ask:
                if miss := _near_miss(outcome, need, short):
                    yield Highlight(StoryKind.SHORT_OF_GOAL, miss[0], key, miss[1])


def _near_miss(outcome: Outcome, need: Need, short: int) -> tuple[int, Unit] | None:
    """Counts a miss in what lies on the table. Returns None if it was not near."""
    kit = outcome.kit
    lines = lines_of(need.measure, kit.edition)
    if needs_markers(need, kit):
        if sum(sum(kit.markers(line)) for line in lines) < need.least:
            return None
        if any(_is_met_with_one_more(outcome, need, line) for line in lines):
            return 1, Unit.MARKER
    if short > min(NEAR_POINTS, ceil(need.least * NEAR_SHARE)):
        return None
    match [kit.edition.pad.lines[line] for line in lines]:
        case [line] if line.input is Input.HEARTS:
            return short, Unit.EDGE
        case [line] if line.section is Section.LENGTHS:
            return short, Unit.TILE
    return short, Unit.POINT


def _is_met_with_one_more(outcome: Outcome, need: Need, line: str) -> bool:
    """Whether the line's highest missed marker is known, and would have met the need."""
    edition, completed = outcome.kit.edition, outcome.game.parts(line)
    missed = Counter(outcome.kit.markers(line)) - Counter(completed)
    if not missed or sum(completed) != outcome.game.points(line):
        return False
    better = Sheet(outcome.game, edition=edition).with_parts(line, (*completed, max(missed)))
    return measure(better.game, need.measure, edition) >= need.least


def _records(progress: Progress, outcome: Outcome, earlier: list[Outcome]) -> list[Highlight]:
    found = []
    for key, value_of in record_measures(progress).items():
        value, record = value_of(outcome), max(map(value_of, earlier), default=0)
        # No record is claimed while a sheet up to this one may show a bigger zone.
        doubts = zones_left_out(progress, value) if key == "biggest_zone" else []
        if doubts and doubts[0] <= outcome.number:
            continue
        if key != "best_game" and 0 < record <= value:
            kind = StoryKind.RECORD_SET if value > record else StoryKind.RECORD_EQUALLED
            found.append(Highlight(kind, value, key))
    return sorted(found, key=lambda highlight: highlight.kind is not StoryKind.RECORD_SET)


@dataclass(frozen=True)
class Recap:
    # What the last evening brought.
    new: tuple[Unlock, ...]
    note: str


def recap(progress: Progress, today: date) -> Recap | None:
    """Returns the last evening's unlocks and the latest note, for a group back from a break."""
    games = progress.campaign.games
    last = progress.campaign.last_played or today
    if (today - last).days < BREAK_DAYS:
        return None
    first = next(number for number, game in enumerate(games, 1) if game.played_on == last)
    new = tuple(unlock for outcome in progress.outcomes[first - 1 :] for unlock in outcome.unlocks)
    note = next((game.note for game in reversed(games) if game.note), "")
    return Recap(new, note) if new or note else None


def headlines(unlocks: tuple[Unlock, ...], edition: Edition) -> list[Unlock]:
    """Drops the unlocks that come with another: a box's contents, and the box that holds cards."""
    return [
        unlock
        for unlock in unlocks
        if unlock.reason is not Reason.IN_BOX
        and not (unlock.prize is Prize.BOX and edition.boxes[unlock.box].piece_by_piece)
    ]


def last_photographed(progress: Progress) -> Game | None:
    """Returns the last game with a photo up to the campaign's finish, or else the next one."""
    games, needed = progress.campaign.games, progress.finished_in or 0
    return next((g for g in (*reversed(games[:needed]), *games[needed:]) if g.photo), None)
