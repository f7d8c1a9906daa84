"""A score sheet while it is being filled in: players enter counts, and the sheet multiplies."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import Self, TypeVar

from companion.messages import Message, Refusal
from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import OTHER, Input, Section
from companion.rules.edition.pad import Pad
from companion.rules.records.campaign import Entry, Game
from companion.rules.records.limits import MAX_PLAYERS, name_key
from companion.rules.records.wrap_up import WrapUp
from companion.rules.sheet.kit import Kit
from companion.rules.sheet.moves import Fate, Marker, Move, Objective, Spot

# What a line's cells hold. None is a cell that is still empty.
Numbers = tuple[int | None, ...]

_Value = TypeVar("_Value")


def _numbered(values: Iterable[int]) -> frozenset[Marker]:
    return frozenset(
        Marker(value, copy) for value, count in Counter(values).items() for copy in range(count)
    )


def _without(line: str, by_line: frozenset[tuple[str, _Value]]) -> frozenset[tuple[str, _Value]]:
    return frozenset(pair for pair in by_line if pair[0] != line)


@dataclass(frozen=True)
class Sheet:
    """A game being entered, by its lines or by `just_total`. Switching loses neither."""

    game: Game
    ticks: frozenset[tuple[str, Marker]] = frozenset()
    just_total: int | None = None
    # Until a date is chosen, the sheet takes the day of its first marker, or of its last tap.
    date_chosen: bool = False
    edition: Edition = field(kw_only=True)
    # Each line's cells as entered. A game's parts cannot tell an empty cell from an open zone.
    cells: frozenset[tuple[str, Numbers]] = frozenset()
    # The values of each building's markers that lay on it until they were tapped off.
    lifted: frozenset[tuple[str, tuple[int, ...]]] = frozenset()
    # Whether its game was saved and taken back, so that this sheet is all that is left of it.
    was_saved: bool = False
    # A total that was typed, while the game is entered line by line.
    total_aside: int | None = None
    # For an edit: the saved game's sheet, and the fields that both have changed. See `editing`.
    saved: "Sheet | None" = None
    disputed: frozenset[str] = frozenset()
    # Where Play along has put each marker, and its taps, which serve only Undo.
    spots: frozenset[tuple[Objective, Spot]] = frozenset()
    moves: tuple[Move, ...] = ()
    # The further slot is in use if the players said so, or if four markers were open at once.
    has_further_slot: bool = False
    open_at_once: frozenset[Objective] = frozenset()
    # The game's start and end, once the clock is stopped.
    began: datetime | None = None
    ended: datetime | None = None
    # Until a duration is typed or cleared, it follows the clock.
    minutes_chosen: bool = False

    @classmethod
    def of(cls, game: Game, edition: Edition) -> Self:
        """Returns a saved game's sheet. Blossoms given beside a total go on their line."""
        if game.total_only:
            sheet = cls.of(replace(game, entries=()), edition).with_total(game.total)
            blossoms, collected = edition.blossoms, game.wrap_up.collected
            if blossoms and collected is not None:
                return sheet.with_parts(blossoms.line, [collected])
            return sheet
        ticks = {
            (line, m) for line in edition.pad.with_markers for m in _numbered(game.parts(line))
        }
        return cls(game, frozenset(ticks), date_chosen=True, edition=edition, minutes_chosen=True)

    @property
    def _pad(self) -> Pad:
        return self.edition.pad

    @property
    def total(self) -> int:
        return (self.game.total or 0) if self.just_total is None else self.just_total

    @property
    def is_blank(self) -> bool:
        return self.just_total is None and not self.game.total

    @property
    def has_two_scores(self) -> bool:
        """Whether saving would give up a total, or lines, that the players have entered."""
        if self.just_total is None:
            return not self.is_blank and self.total_aside not in (None, self.total)
        kept = self.edition.blossoms and self.edition.blossoms.line
        return any(entry.points for entry in self.game.entries if entry.line != kept)

    def scored(self, correcting: Game | None = None) -> Self:
        """Returns the sheet, or refuses an empty one unless it corrects a game without points."""
        if self.is_blank and (correcting is None or correcting.total):
            raise Refusal(Message("The sheet is empty. First tap the markers that you completed."))
        return self

    def lines(self, kit: Kit, add_ons: frozenset[str]) -> tuple[str, ...]:
        """Lists the lines that the group owns, and any other line that already holds points."""
        owned = set(kit.lines(add_ons))
        return tuple(line for line in self._pad.lines if line in owned or self.game.points(line))

    def add_ons_among(self, chosen: frozenset[str]) -> frozenset[str]:
        """Returns the chosen add-ons with an entry here. Others may have been switched on later."""
        return frozenset(key for key in chosen if any(map(self.game.entry, self._pad.add_ons[key])))

    def ticked(self, line: str) -> frozenset[Marker]:
        return frozenset(marker for key, marker in self.ticks if key == line)

    def fate_of(self, objective: Objective) -> Fate:
        """Says where a marker is. The ticks decide what is completed, on a line that has them."""
        line, marker = objective
        if objective in self.ticks:
            is_on_building = (self._pad.building_on.get(line), marker) in self.ticks
            return Fate.ON_BUILDING if is_on_building else Fate.COMPLETED
        fate = next((spot.fate for one, spot in self.spots if one == objective), Fate.TO_COME)
        was_unticked = line in self._pad.with_markers and fate not in (Fate.OPEN, Fate.FAILED)
        return Fate.TO_COME if was_unticked else fate

    def markers(self, line: str, kit: Kit) -> tuple[Marker, ...]:
        """Lists the markers to offer on a line. A building takes only completed ones, if known."""
        terrain = self._pad.lines[line].terrain or line
        completed_are_known = line != terrain and not self.has_plain_points(terrain)
        offered = self.ticked(terrain) if completed_are_known else _numbered(kit.markers(terrain))
        return tuple(sorted(offered | self.ticked(line)))

    def has_plain_points(self, line: str) -> bool:
        entry = self.game.entry(line)
        return entry is not None and entry.parts is None and entry.points > 0

    def entered(self, line: str) -> Numbers | None:
        return dict(self.cells).get(line)

    def lifted_from(self, building: str) -> tuple[int, ...]:
        return dict(self.lifted).get(building, ())

    def toggle(self, line: str, marker: Marker) -> Self:
        """Ticks or unticks a marker. A building whose last marker is taken off is blank again."""
        markers = self.ticked(line) ^ {marker}
        if not markers and self._pad.lines[line].input is Input.BUILDING:
            return self.without(line)
        return self._with_markers(line, markers)

    def has_every_marker(self, kit: Kit, *lines: str) -> bool:
        return all(self.ticked(line).issuperset(self.markers(line, kit)) for line in lines)

    def toggle_every_marker(self, kit: Kit, *lines: str) -> Self:
        sheet, clearing = self, self.has_every_marker(kit, *lines)
        for line in lines:
            sheet = sheet._with_markers(
                line, frozenset(() if clearing else self.markers(line, kit))
            )
        return sheet

    def _with_markers(self, line: str, markers: frozenset[Marker]) -> Self:
        sheet = self.with_parts(line, sorted(marker.value for marker in markers))
        sheet = replace(sheet, ticks=sheet.ticks | {(line, marker) for marker in markers})
        if markers - self.ticked(line):
            sheet = sheet._without_zero_on_building(line)
        building = self._pad.building_on.get(line)
        return sheet._with_building_on(building, markers) if building else sheet

    def _without_zero_on_building(self, terrain: str) -> Self:
        """Makes the terrain's building blank if it scored 0, as a new marker may lie on it."""
        building = self._pad.building_on.get(terrain)
        if not building or self.game.points(building) or self.lifted_from(building):
            return self
        return self.without(building)

    def with_buildings_checked(self, *lines: str) -> Self:
        """Lifts the markers that are not completed off these buildings, or these terrains' ones."""
        sheet = self
        for terrain, building in self._pad.building_on.items():
            if terrain and {terrain, building} & {*lines} and not self.has_plain_points(terrain):
                sheet = sheet._with_building_on(building, self.ticked(terrain))
        return sheet

    def _with_building_on(self, building: str, completed: frozenset[Marker]) -> Self:
        """Lifts markers that are not completed off a building, and puts back those that are.

        A completed marker of equal value can stand in for a lifted one.
        """
        before, waiting = self.ticked(building), self.lifted_from(building)
        if before <= completed and not waiting:
            return self
        lying, lifted = before & completed, []
        for value in sorted((*waiting, *(marker.value for marker in before - completed))):
            if free := [marker for marker in completed - lying if marker.value == value]:
                lying |= {min(free)}
            else:
                lifted.append(value)
        sheet = self._with_markers(building, lying)
        if not lifted:
            return sheet
        return replace(sheet, lifted=sheet.lifted | {(building, tuple(lifted))})

    def with_parts(self, line: str, parts: Iterable[int]) -> Self:
        known = tuple(parts)
        return self._with_entry(Entry(line, sum(known) * self._pad.lines[line].each, known))

    def with_points(self, line: str, points: int) -> Self:
        sheet = self._with_entry(Entry(line, points))
        return sheet._without_zero_on_building(line) if points > self.game.points(line) else sheet

    def with_numbers(self, line: str, numbers: Iterable[int | None]) -> Self:
        """Sets a line's cells. An open zone adds no part, but a heart of 0 keeps its place."""
        given = list(numbers)
        while given and given[-1] is None:
            given.pop()
        are_zones = self._pad.lines[line].input is Input.ZONES
        sheet = self.with_parts(line, (n or 0 for n in given if n or not are_zones))
        return replace(sheet, cells=sheet.cells | {(line, tuple(given))})

    def with_number(self, line: str, slot: int, number: int) -> Self:
        """Sets one flag zone, heart, count or length, whatever the group owns."""
        if self._pad.lines[line].input is Input.POINTS:
            return self.with_points(line, number)
        known = self.entered(line) or self.game.parts(line)
        gap = [None] * (slot - len(known))
        return self.with_numbers(line, (*known[:slot], *gap, number, *known[slot + 1 :]))

    def settled(self, line: str) -> Self:
        """Accepts a line as it stands: an unknown line scores 0, and lifted markers are dropped."""
        if self.game.entry(line):
            return replace(self, lifted=_without(line, self.lifted))
        has_parts = self._pad.lines[line].input is not Input.POINTS
        return self._with_entry(Entry(line, 0, () if has_parts else None))

    def _with_entry(self, entry: Entry) -> Self:
        return self.without(entry.line, entry)

    def without(self, line: str, *instead: Entry) -> Self:
        entries = (*(e for e in self.game.entries if e.line != line), *instead)
        return replace(
            self,
            game=replace(self.game, entries=entries),
            ticks=_without(line, self.ticks),
            cells=_without(line, self.cells),
            lifted=_without(line, self.lifted),
        )

    def with_total(self, total: int | None) -> Self:
        """Enters the game by its total. None goes back to the lines, and sets the total aside."""
        aside = (self.just_total or self.total_aside) if total is None else None
        return replace(self, just_total=total, total_aside=aside)

    def without_total(self) -> Self:
        return replace(self, just_total=None, total_aside=None)

    def with_date(self, played_on: date | None) -> Self:
        return replace(self, game=replace(self.game, played_on=played_on), date_chosen=True)

    def with_minutes(self, minutes: int | None) -> Self:
        return replace(self, game=replace(self.game, minutes=minutes or None), minutes_chosen=True)

    def with_regulars(self, before: tuple[str, ...], now: tuple[str, ...]) -> Self:
        """Follows a change of the group's players. Guests stay, and so do absences."""
        playing = self.game.players
        regulars = (name for name in now if name in playing or name not in before)
        guests = (name for name in playing if name not in (*before, *now))
        players = tuple({name_key(name): name for name in (*regulars, *guests)}.values())
        return replace(self, game=replace(self.game, players=players[:MAX_PLAYERS]))

    @property
    def as_typed(self) -> Game:
        """Returns the game so far. A total that was typed stands in for its lines."""
        return self.game if self.just_total is None else self.finished()

    def finished(self, blank_is_zero: bool = True) -> Game:
        """Returns the game to save. On a new sheet, a base line left blank scored nothing."""
        game = replace(self.game, wrap_up=self.with_blossoms(self.game.wrap_up))
        if self.just_total is not None:
            return replace(game, entries=(Entry(OTHER, self.just_total),))
        blank = [
            line for line in self._pad.base_lines if blank_is_zero and not self.game.entry(line)
        ]
        lengths = self._pad.sections[Section.LENGTHS]
        zeros = (Entry(line, 0, None if line in lengths else ()) for line in blank)
        kept = (entry for entry in self.game.entries if entry.points or entry.line != OTHER)
        entries = (*kept, *zeros)
        return replace(game, entries=entries or game.entries)

    def with_blossoms(self, wrap_up: WrapUp) -> WrapUp:
        """Moves the blossoms' line into the wrap-up, where a total stands in for the lines."""
        entry = self.game.entry(self.edition.blossoms.line) if self.edition.blossoms else None
        if entry is None:
            return wrap_up
        return replace(wrap_up, collected=None if self.just_total is None else entry.points)
