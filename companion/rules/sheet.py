"""A score sheet while it is being filled in: players enter counts, and the sheet multiplies."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple, Self

from companion.messages import Message, Refusal
from companion.rules.campaign import Entry, Game
from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.kit import Kit
from companion.rules.limits import MAX_PLAYERS, name_key
from companion.rules.pad import Pad
from companion.rules.vocabulary import OTHER, Input, Section


class Marker(NamedTuple):
    """`copy` tells equal markers apart: 0 for the first 5, 1 for the second."""

    value: int
    copy: int


def _numbered(values: Iterable[int]) -> frozenset[Marker]:
    return frozenset(
        Marker(value, copy) for value, count in Counter(values).items() for copy in range(count)
    )


@dataclass(frozen=True)
class Sheet:
    """`just_total` stands in for the lines without erasing them."""

    game: Game
    ticks: frozenset[tuple[str, Marker]] = frozenset()
    just_total: int | None = None
    # Until a date is chosen, the sheet takes the day of its last tap.
    date_chosen: bool = False
    edition: Edition = DEFAULT

    @classmethod
    def of(cls, game: Game, edition: Edition = DEFAULT) -> Self:
        """A saved game, opened for editing."""
        if game.total_only:
            return cls(
                replace(game, entries=()), just_total=game.total, date_chosen=True, edition=edition
            )
        ticks = {
            (line, m) for line in edition.pad.with_markers for m in _numbered(game.parts(line))
        }
        return cls(game, frozenset(ticks), date_chosen=True, edition=edition)

    @property
    def _pad(self) -> Pad:
        return self.edition.pad

    @property
    def total(self) -> int:
        return (self.game.total or 0) if self.just_total is None else self.just_total

    @property
    def is_blank(self) -> bool:
        return self.just_total is None and not self.game.total

    def scored(self, correcting: Game | None = None) -> Self:
        """Refuses an empty sheet, unless it corrects a game that had no points either."""
        if self.is_blank and (correcting is None or correcting.total):
            raise Refusal(Message("The sheet is empty. Tap the markers that you completed first."))
        return self

    def lines(self, kit: Kit, add_ons: frozenset[str]) -> tuple[str, ...]:
        """What the group owns, and any other line that already holds points."""
        owned = set(kit.lines(add_ons))
        return tuple(line for line in self._pad.lines if line in owned or self.game.points(line))

    def ticked(self, line: str) -> frozenset[Marker]:
        return frozenset(marker for key, marker in self.ticks if key == line)

    def markers(self, line: str, kit: Kit) -> tuple[Marker, ...]:
        """The markers to offer on a line. A building takes only completed ones, if known."""
        terrain = self._pad.lines[line].terrain or line
        completed_are_known = line != terrain and not self.has_plain_points(terrain)
        offered = self.ticked(terrain) if completed_are_known else _numbered(kit.markers(terrain))
        return tuple(sorted(offered | self.ticked(line)))

    def has_plain_points(self, line: str) -> bool:
        entry = self.game.entry(line)
        return entry is not None and entry.parts is None and entry.points > 0

    def slots(self, line: str) -> tuple[int, ...]:
        """A line's parts. Plain points for flags count as one zone, which more can join."""
        is_one_zone = self._pad.lines[line].input is Input.ZONES and self.has_plain_points(line)
        return (self.game.points(line),) if is_one_zone else self.game.parts(line)

    def toggle(self, line: str, marker: Marker) -> Self:
        return self._with_markers(line, self.ticked(line) ^ {marker})

    def toggle_all(self, line: str, kit: Kit) -> Self:
        every = frozenset(self.markers(line, kit))
        return self._with_markers(line, frozenset() if self.ticked(line) == every else every)

    def has_every_marker(self, kit: Kit) -> bool:
        terrains = kit.lines_in(Section.OBJECTIVES)
        return all(self.ticked(line).issuperset(self.markers(line, kit)) for line in terrains)

    def toggle_every_marker(self, kit: Kit) -> Self:
        sheet, clearing = self, self.has_every_marker(kit)
        for line in kit.lines_in(Section.OBJECTIVES):
            sheet = sheet._with_markers(
                line, frozenset(() if clearing else self.markers(line, kit))
            )
        return sheet

    def _with_markers(self, line: str, markers: frozenset[Marker]) -> Self:
        sheet = self.with_parts(line, sorted(marker.value for marker in markers))
        sheet = replace(sheet, ticks=sheet.ticks | {(line, marker) for marker in markers})
        building = self._pad.building_on.get(line)
        if building and (lifted := self.ticked(building) & (self.ticked(line) - markers)):
            return sheet._with_markers(building, self.ticked(building) - lifted)
        return sheet

    def with_parts(self, line: str, parts: Iterable[int]) -> Self:
        known = tuple(parts)
        return self._with_entry(Entry(line, sum(known) * self._pad.lines[line].each, known))

    def with_points(self, line: str, points: int) -> Self:
        return self._with_entry(Entry(line, points))

    def with_number(self, line: str, slot: int, number: int) -> Self:
        """Fills one flag zone, heart, count or length."""
        kind = self._pad.lines[line].input
        if kind is Input.POINTS:
            return self.with_points(line, number)
        parts = list(self.slots(line))
        parts += [0] * (slot + 1 - len(parts))
        parts[slot] = number
        # An open zone is no part of the score, but a heart keeps its place in the row.
        return self.with_parts(line, [p for p in parts if p or kind is not Input.ZONES])

    def with_zeros(self, lines: Iterable[str]) -> Self:
        """Says that these scored nothing, where they are still unknown."""
        sheet = self
        for line in lines:
            if not self.game.entry(line):
                has_parts = self._pad.lines[line].input is not Input.POINTS
                sheet = sheet._with_entry(Entry(line, 0, () if has_parts else None))
        return sheet

    def _with_entry(self, entry: Entry) -> Self:
        entries = (*(e for e in self.game.entries if e.line != entry.line), entry)
        ticks = frozenset(tick for tick in self.ticks if tick[0] != entry.line)
        return replace(self, game=replace(self.game, entries=entries), ticks=ticks)

    def explaining(self, before: Self, saved: Self) -> Self:
        """Where a game was saved with a total and only some lines, `other` stands for the rest.

        Filling in such a line therefore takes its points out of `other`.
        """
        unknown = [line for line in self._pad.lines if not saved.game.entry(line)]
        rest = saved.game.points(OTHER)
        explained = self.game.points(*unknown)
        if (
            not rest
            or explained == before.game.points(*unknown)
            or set(unknown).isdisjoint(self._pad.base_lines)
        ):
            return self
        return self.with_points(OTHER, max(0, rest - explained))

    def with_total(self, total: int | None) -> Self:
        return replace(self, just_total=total)

    def with_date(self, played_on: date | None) -> Self:
        return replace(self, game=replace(self.game, played_on=played_on), date_chosen=True)

    def with_regulars(self, before: tuple[str, ...], now: tuple[str, ...]) -> Self:
        """Follows a change of the group's players. Guests stay, and so do absences."""
        playing = self.game.players
        regulars = (name for name in now if name in playing or name not in before)
        guests = (name for name in playing if name not in (*before, *now))
        players = tuple({name_key(name): name for name in (*regulars, *guests)}.values())
        return replace(self, game=replace(self.game, players=players[:MAX_PLAYERS]))

    def usual_most(self, line: str, kit: Kit | None = None) -> int | None:
        """The usual ceiling, if this line is above it."""
        rule, entry = self._pad.lines[line], self.game.entry(line)
        if entry is None:
            return None
        points, ceiling = entry.points, rule.ceiling
        if rule.capped_by and self.game.entry(rule.capped_by):
            ceiling = self.game.points(rule.capped_by)
        elif rule.counts > 1:
            points = sum((entry.parts or ())[:1])
        elif rule.grows_with_pieces and ceiling and kit:
            ceiling -= rule.each * kit.pieces_to_win(line)
        elif rule.input is Input.HEARTS and entry.parts:
            points = max(entry.parts)
        elif rule.input is Input.HEARTS and (hearts := self._pad.hearts):
            ceiling = hearts.edges * len(hearts.thresholds)
        return ceiling if ceiling is not None and points > ceiling else None

    def finished(self, blank_is_zero: bool = True) -> Game:
        """The game to save. On a new sheet, a base line left blank scored nothing."""
        if self.just_total is not None:
            return replace(self.game, entries=(Entry(OTHER, self.just_total),))
        if self.game.total_only:
            return self.game
        blank = [
            line for line in self._pad.base_lines if blank_is_zero and not self.game.entry(line)
        ]
        lengths = self._pad.sections[Section.LENGTHS]
        zeros = (Entry(line, 0, None if line in lengths else ()) for line in blank)
        kept = (entry for entry in self.game.entries if entry.points or entry.line != OTHER)
        entries = (*kept, *zeros)
        return replace(self.game, entries=entries or self.game.entries)
