"""Whether a group's pieces can meet a goal, and what it lacks if they cannot."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

from companion.rules.edition.goals import LooksAt, Need
from companion.rules.edition.lines import TOTAL, Input
from companion.rules.edition.rewards import Prize
from companion.rules.sheet.goal_verdicts import lines_of
from companion.rules.sheet.kit import Kit
from companion.rules.sheet.play_along import needs_markers


@dataclass(frozen=True)
class Lack:
    """Why a group's pieces cannot meet a need. They score `most` at best."""

    need: Need
    most: int
    # The nearest place that helps, if the printed map shows one, and how many such it takes.
    place: str | None = None
    places: int = 0
    # The checkmarks to that place, where the group's way is known.
    away: int | None = None


@dataclass(frozen=True)
class MarkersAsked:
    """Which markers must be completed for a need that markers alone decide."""

    lines: tuple[str, ...]
    owned: int
    # How many must be completed. None if that depends on which ones.
    count: int | None
    # The points that may be missed.
    spare: int = 0
    # Where exactly one marker may be missed: the values that it may have.
    may_miss: tuple[int, ...] = ()


def most(what: str, kit: Kit) -> int | None:
    """Returns the most that the pieces can score in a goal's measure, or None for no limit."""
    pad = kit.edition.pad
    if what == TOTAL:
        return None
    lines = [line for line in lines_of(what, kit.edition) if not kit.is_locked(line)]
    if _counts_markers(what, kit):
        return max((len(kit.markers(line)) for line in lines), default=0)
    is_one_part = what in pad.bests or what in pad.readings
    limits = [pad.lines[line].ceiling if is_one_part else _most_on(line, kit) for line in lines]
    known = [limit for limit in limits if limit is not None]
    if len(known) < len(limits):
        return None
    return max(known, default=0) if is_one_part else sum(known)


def _most_on(line: str, kit: Kit) -> int | None:
    rule = kit.edition.pad.lines[line]
    if rule.input is Input.MARKERS:
        return sum(kit.markers(line))
    if rule.ceiling is None or rule.counts > 1:
        return None
    if rule.input is Input.HEARTS:
        return rule.ceiling * kit.hearts
    return rule.ceiling - (rule.each * kit.pieces_to_win(line) if rule.grows_with_pieces else 0)


def _counts_markers(what: str, kit: Kit) -> bool:
    """Whether a measure counts markers, whatever their values."""
    reading, _lines = kit.edition.pad.readings.get(what, (None, ()))
    return reading is LooksAt.MARKERS


def lack(goal: str, kit: Kit, ways: Mapping[str, tuple[str, ...]] | None = None) -> Lack | None:
    """Says why the pieces cannot meet a goal, or returns None if they can.

    `ways` are the group's ways ahead, nearest first.
    """
    for need in kit.edition.goals[goal].needs:
        limit = most(need.measure, kit)
        if limit is None or limit >= need.least:
            continue
        helping, places = _places_that_help(need, limit, kit)
        nearest = next((place for place in ways or () if place in helping), None)
        if ways and nearest:
            return Lack(need, limit, nearest, places, len(ways[nearest]))
        return Lack(need, limit, next(iter(helping), None), places)
    return None


def _places_that_help(need: Need, limit: int, kit: Kit) -> tuple[tuple[str, ...], int]:
    """Returns the places that raise the limit, and how many of them it takes.

    Only a place that the map prints as that very thing is named. That a card brings a marker, or
    how many pieces come with it, is the card's secret.
    """
    edition, line, short = kit.edition, need.measure, need.least - limit
    if (hearts := edition.pad.hearts) and line == hearts.line:
        return edition.track.hearts, ceil(short / hearts.edges)
    if line in edition.cards and kit.is_locked(line):
        return (line,), 1
    pieces = tuple(
        place
        for place, one in edition.pieces.items()
        if one.card == line and place not in kit.pieces
    )
    return pieces, ceil(short / edition.pad.lines[line].each) if pieces else 0


def lacks_hearts(missing: Lack, kit: Kit) -> bool:
    reward = kit.edition.track.prizes.get(missing.place or "")
    return reward is not None and reward.prize is Prize.HEART


def markers_asked(need: Need, kit: Kit) -> MarkersAsked | None:
    """Says which markers meet a need. Returns None unless the group's markers alone can."""
    if not needs_markers(need, kit) or (most(need.measure, kit) or 0) < need.least:
        return None
    lines = tuple(line for line in lines_of(need.measure, kit.edition) if not kit.is_locked(line))
    values = sorted(value for line in lines for value in kit.markers(line))
    if _counts_markers(need.measure, kit):
        return MarkersAsked(lines, len(values), need.least)
    spare = sum(values) - need.least
    if spare >= sum(values[:2]):
        return MarkersAsked(lines, len(values), None, spare)
    may_miss = tuple(sorted({value for value in values if value <= spare}))
    return MarkersAsked(lines, len(values), len(values) - bool(may_miss), spare, may_miss)
