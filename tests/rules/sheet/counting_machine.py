"""Walks the counting forwards and backwards, beside a plain record of what was tapped."""

from collections import Counter
from datetime import datetime

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from companion.rules.edition.lines import OTHER, Input
from companion.rules.editions.base import BASE
from companion.rules.editions.sakura import SAKURA
from companion.rules.records.campaign import Game
from companion.rules.sheet import cells, clock, counting
from companion.rules.sheet.cells import Cell
from companion.rules.sheet.kit import Kit
from companion.rules.sheet.sheet import Sheet
from companion.rules.sheet.walk import Walk
from companion.storage.rows import drafts

KEY = drafts.DraftKey(None)


def everything(edition, hearts=0):
    return Kit(edition, frozenset(edition.boxes), frozenset(edition.achievements), hearts)


# Each with its flags of a colour and its hearts.
KITS = (
    (everything(BASE, 3), 2, 4),
    (everything(SAKURA), 3, 0),
    (Kit(BASE), 1, 0),
    (Kit(SAKURA), 1, 0),
    (Kit(BASE, frozenset({1}), frozenset({"red_hearts"})), 1, 1),
    (Kit(BASE, frozenset({1, 2, 4}), frozenset({"red_hearts", "ship", "forest_cabin"}), 1), 2, 2),
    (Kit(SAKURA, frozenset({1, 2}), frozenset({"hot_springs"})), 2, 0),
)
choices = st.integers(0, 59)
numbers = st.sampled_from([9, 0, 1, 5, 6, 10, 31])


def one_of(things, choice):
    things = list(things)
    return things[choice % len(things)]


class Counting(RuleBasedStateMachine):
    """The record has a row of numbers for each line, or a sum, and the values of its markers."""

    @initialize(held=st.integers(0, len(KITS) - 1), has_add_ons=st.booleans())
    def begin(self, held, has_add_ons):
        self.kit, self.flags, self.hearts = KITS[held]
        self.pad = self.kit.edition.pad
        self.add_ons = frozenset(list(self.pad.add_ons)[-1:] if has_add_ons else ())
        blank = Sheet(Game("id"), edition=self.kit.edition)
        self.walk = Walk(blank, self.kit, self.add_ons).count_on()
        self.own = self.kit.lines(self.add_ons)
        self.markers = {line: Counter() for line in self.own if line in self.pad.with_markers}
        self.rows = {
            line: [None] * self.owned(line) for line in self.own if line not in self.markers
        }
        self.terrains = [line for line in self.markers if self.kind(line) is Input.MARKERS]
        self.buildings = [line for line in self.markers if line not in self.terrains]
        self.sums, self.unasked = {}, set(self.buildings)
        # The total that was typed, and whether it stands in for the lines.
        self.total, self.by_total = None, False
        self.now = datetime(2026, 11, 3, 22, 0)

    @property
    def sheet(self):
        return self.walk.sheet

    def kind(self, line):
        return self.pad.lines[line].input

    def owned(self, line):
        several = {Input.ZONES: self.flags, Input.HEARTS: self.hearts}
        return several.get(self.kind(line), 2 if line == "hot_springs" else 1)

    def scoring(self, line):
        """A building scores those of its markers that are completed."""
        return self.markers[line] & self.markers[self.pad.lines[line].terrain]

    def empty(self):
        found = {Cell(line) for line in self.terrains if not self.markers[line].total()}
        for line in self.buildings:
            if line in self.unasked or self.markers[line] - self.scoring(line):
                found.add(Cell(line))
        for line, row in self.rows.items():
            found |= {Cell(line, slot) for slot, number in enumerate(row) if number is None}
        return found

    def put(self, sheet):
        self.walk = self.walk.on_newer_sheet(clock.timed(sheet, self.now))

    def take(self, walk):
        """Takes a step as the panel does: a sheet that has changed is dated and timed."""
        before, self.walk = self.sheet, walk
        if walk.sheet is not before:
            self.put(walk.sheet)

    def by_lines(self):
        return not self.by_total

    def has_cell(self):
        return self.walk.at and self.walk.at.line not in self.markers

    def has_keys(self):
        return self.has_cell() and not self.walk.typing

    def write(self, cell, number):
        """Records a cell. A further cell needs points, and so does a line that is not owned."""
        line, slot = cell
        if self.sums.pop(line, None) or line not in self.rows:
            self.rows[line] = [None] * self.owned(line)
        row = self.rows[line]
        row[slot : slot + 1] = [number] if number != 0 or slot < self.owned(line) else []
        while len(row) > self.owned(line) and row[-1] is None:
            row.pop()
        if line == OTHER and not number:
            del self.rows[line]

    def gained(self, terrain):
        """Records a new marker, about which an empty building has not been asked."""
        building = self.pad.building_on.get(terrain)
        if building in self.buildings and not self.markers[building].total():
            self.unasked.add(building)

    def count_marker(self, line, value, more):
        if line in self.buildings:
            self.settle([line])
        self.markers[line][value] += more
        if line in self.buildings and not self.markers[line].total():
            self.unasked.add(line)
        elif more > 0:
            self.gained(line)

    @precondition(has_keys)
    @rule(run=st.lists(numbers, min_size=1, max_size=4))
    def press_keys(self, run):
        for number in run:
            if self.has_keys():
                self.press(min(number, 1) if self.walk.rule.input is Input.YES_NO else number)

    def press(self, number):
        (line, slot), step, skipped = self.walk.at, self.walk.step, self.walk.skipped
        was_empty = self.rows[line][slot : slot + 1] in ([], [None])
        self.write(self.walk.at, number)
        self.take(self.walk.answer(number))
        waiting = {cell for cell in self.empty() - skipped if cell.line in step}
        if waiting:
            assert self.walk.at in waiting
        elif was_empty:
            assert self.walk.at is None or self.walk.at in self.empty()

    @precondition(lambda self: self.walk.at and self.walk.can_skip and not self.walk.typing)
    @rule()
    def skip(self):
        left, step = self.walk.at, self.walk.step
        waiting = {c for c in self.empty() - self.walk.skipped - {left} if c.line in step}
        has_keys, self.walk = self.has_keys(), self.walk.skip()
        assert self.walk.at in waiting if waiting and has_keys else self.walk.step != step

    @precondition(lambda self: self.walk.at and not self.walk.typing)
    @rule()
    def go_on(self):
        if self.walk.rule.input is Input.BUILDING:
            self.settle(self.buildings)
        elif not self.walk.is_answered:
            return
        self.take(self.walk.confirm())

    def settle(self, buildings):
        self.markers |= {line: self.scoring(line) for line in buildings}
        self.unasked -= set(buildings)

    @precondition(by_lines)
    @rule(times=st.integers(1, 3))
    def go_back(self, times):
        for _ in range(min(times, self.walk.place)):
            place, self.walk = self.walk.place, self.walk.back()
            assert self.walk.place == place - 1

    @precondition(by_lines)
    @rule()
    def count_on(self):
        self.walk = self.walk.count_on()
        left = {cell for cell in self.empty() if cell.line not in self.terrains}
        assert self.walk.at in left if left else self.walk.at is None

    @precondition(by_lines)
    @rule(choice=choices, with_several=st.booleans())
    def tap_a_line(self, choice, with_several):
        lines = [*self.rows, *self.buildings]
        several = [line for line in self.rows if len(self.rows[line]) > 1]
        self.walk = self.walk.join(one_of((with_several and several) or lines, choice))

    @precondition(lambda self: self.has_cell() and self.walk.at.line in self.rows)
    @rule(choice=choices)
    def tap_a_cell(self, choice):
        rows = ((line, self.rows[line]) for line in self.walk.step)
        shown = (Cell(line, slot) for line, row in rows for slot in range(len(row)))
        self.walk = self.walk.go(one_of(shown, choice))

    @precondition(lambda self: self.walk.at and self.walk.rule.input in (Input.ZONES, Input.HEARTS))
    @rule(choice=choices)
    def tap_plus(self, choice):
        line = one_of(self.walk.step, choice)
        assert cells.takes_more(self.sheet, self.kit, line) == (line not in self.sums)
        if line not in self.sums:
            self.walk = self.walk.add(line)
            assert self.walk.numbers(line) == (*self.rows[line], None)

    @precondition(by_lines)
    @rule(row=choices, choice=choices, on_building=st.booleans())
    def tap_a_marker(self, row, choice, on_building):
        line = one_of((on_building and self.buildings) or self.terrains, row)
        if offered := self.sheet.markers(line, self.kit):
            marker = one_of(offered, choice)
            self.count_marker(line, marker.value, -1 if marker in self.sheet.ticked(line) else 1)
            self.put(self.sheet.toggle(line, marker))

    @precondition(by_lines)
    @rule()
    def tap_all_markers(self):
        every = {line: Counter(self.kit.markers(line)) for line in self.terrains}
        clears = all(self.markers[line] == every[line] for line in every)
        for line in every:
            if self.markers[line] != every[line]:
                self.gained(line)
        self.markers |= {line: Counter() for line in every} if clears else every
        self.put(self.sheet.toggle_every_marker(self.kit, *self.terrains))

    @precondition(lambda self: self.by_lines() and not self.walk.typing)
    @rule(choice=choices, points=st.sampled_from([5, 6, 20]), is_other=st.booleans())
    def give_plain_points(self, choice, points, is_other):
        line = OTHER if is_other else one_of(self.rows, choice)
        count, rest = divmod(points, self.pad.lines[line].each)
        self.sums.pop(line, None)
        if rest or self.owned(line) > 1 or (self.kind(line) is Input.YES_NO and count > 1):
            self.sums[line] = count = points
        self.rows[line] = [count]
        self.put(self.sheet.with_points(line, points))

    @rule()
    def restart_the_app(self):
        stored = drafts.from_text(drafts.to_text({KEY: self.sheet}))[KEY]
        assert stored == self.sheet
        self.walk = Walk(stored, self.kit, self.add_ons)
        if self.by_lines():
            self.walk = self.walk.count_on()

    @invariant()
    def the_sheet_holds_all_that_was_entered_and_nothing_else(self):
        total = 0
        assert {*self.sheet.lines(self.kit, self.add_ons)} == {*self.rows, *self.markers}
        for line in (*self.rows, *self.markers):
            if line in self.markers:
                shown = Counter(marker.value for marker in self.sheet.ticked(line))
                assert shown == self.scoring(line), line
                total += sum(shown.elements())
            else:
                shown = cells.numbers(self.sheet, self.kit, line)
                assert list(shown) == self.rows[line], line
                each = 1 if line in self.sums else self.pad.lines[line].each
                total += each * sum(filter(None, shown))
        assert (self.sheet.game.total or 0) == total
        typed = (self.total, None) if self.by_total else (None, self.total)
        assert (self.sheet.just_total, self.sheet.total_aside) == typed

    @invariant()
    def save_names_each_empty_cell(self):
        owed = counting.owed(self.sheet, self.kit, self.add_ons)
        assert sorted(owed) == ([] if self.by_total else sorted(self.empty()))

    @invariant()
    def the_keys_have_a_cell(self):
        if self.has_cell():
            assert self.walk.at.slot < len(self.walk.numbers(self.walk.at.line))
