"""One sheet's evening: playing along, the counting walk, the keypad, a typed total, and Save.

After each step the sheet holds what was entered, and nothing else.
`HISTORIES=20000` runs that many.
"""

import os
from copy import deepcopy
from datetime import timedelta

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, precondition, rule

from companion.logbook import scoring
from companion.rules.edition.lines import Input
from companion.rules.records.digits import ERASE
from companion.rules.sheet import clock, counting, keypad, play_along
from companion.rules.sheet.moves import Fate, Objective
from companion.rules.sheet.walk import Walk
from tests.rules.sheet.counting_machine import Counting, choices, one_of

HISTORIES = int(os.environ.get("HISTORIES", "100"))
DONE = (Fate.COMPLETED, Fate.ON_BUILDING)
keys = st.lists(st.sampled_from(["2", ERASE, "0", "1", ERASE]), min_size=1, max_size=4)


class Display:
    """What a keypad shows: the typed digits, or else what is left of the number from before."""

    def __init__(self, before):
        self.before, self.typed, self.is_cut = before, "", False

    def press(self, key):
        if key != ERASE:
            self.typed = str(int(self.typed + key))
        elif self.typed:
            self.typed = self.typed[:-1]
        elif self.before is not None:
            self.before, self.typed, self.is_cut = None, str(self.before)[:-1], True

    def takes(self, key):
        """Two digits keep every game within the limits."""
        return key == ERASE or len(self.typed) < 2

    @property
    def number(self):
        return int(self.typed) if self.typed else self.before

    @property
    def is_touched(self):
        return self.is_cut or bool(self.typed)


class Evening(Counting):
    @initialize()
    def begin_playing(self):
        # Where Play along put each marker, and the taps as (marker, from, to, where it lay).
        self.lying, self.taps = {}, []
        # The day and the duration, once a game that was followed has been counted.
        self.timing = None

    # The keypad.

    def can_type(self):
        is_number = self.has_cell() and self.walk.rule.input is not Input.YES_NO
        return is_number and (self.sheet.game.total or 0) < 700

    @precondition(can_type)
    @rule(run=keys, leave=st.sampled_from([None, "skip", "ok"]))
    def type_on_the_keypad(self, run, leave):
        cell = self.walk.at
        if not self.walk.typing:
            self.opened_on = deepcopy((self.rows.get(cell.line), self.sums.get(cell.line)))
            self.display, self.walk = Display(self.walk.count), self.walk.open_keypad()
        for key in filter(self.display.takes, run):
            self.display.press(key)
            self.retype(cell, self.display.number, self.display.is_touched)
            self.take(self.walk.press(key))
            assert (self.walk.at, self.walk.typing.digits.number) == (cell, self.display.number)
            self.the_sheet_holds_all_that_was_entered_and_nothing_else()
        if leave == "ok":
            self.take(self.walk.confirm())
        elif leave == "skip" and self.walk.can_skip:
            self.retype(cell, None, True)
            self.take(self.walk.skip())

    def retype(self, cell, number, is_touched):
        row, points = deepcopy(self.opened_on)
        self.rows[cell.line] = row
        if points:
            self.sums[cell.line] = points
        if is_touched:
            self.write(cell, number)

    # Just the total, and Save.

    @rule(run=keys)
    def type_a_total(self, run):
        self.take(self.walk.go(None))
        if self.total:
            self.by_total = True
            self.put(self.sheet.with_total(self.total))
        typing, before = keypad.for_total(self.sheet), (self.total, self.by_total)
        display = Display(typing.digits.number)
        for key in filter(display.takes, run if self.sheet.total < 700 else ()):
            display.press(key)
            typing = typing.after(key)
            self.put(typing.so_far(self.sheet))
            typed = (display.number, display.number is not None)
            self.total, self.by_total = typed if display.is_touched else before
            self.the_sheet_holds_all_that_was_entered_and_nothing_else()

    @precondition(lambda self: self.by_total)
    @rule()
    def enter_line_by_line(self):
        self.leave_the_total()
        self.put(self.sheet.with_total(None))

    def leave_the_total(self):
        self.total, self.by_total = self.total or None, False

    @precondition(lambda self: not self.sheet.is_blank)
    @rule(keeps_the_total=st.booleans())
    def save_and_take_back(self, keeps_the_total):
        self.take(self.walk.go(None))
        sheet, blossoms = self.sheet, self.kit.edition.blossoms
        lines = sheet.game.total or 0
        if self.by_total:
            would_lose = lines > (sheet.game.points(blossoms.line) if blossoms else 0)
        else:
            would_lose = self.total not in (None, lines)
        assert sheet.has_two_scores == would_lose
        if would_lose:
            self.by_total = keeps_the_total
            sheet = sheet.with_total(self.total) if keeps_the_total else sheet.without_total()
        sheet = counting.with_zeros(sheet, self.kit, counting.owed(sheet, self.kit, self.add_ons))
        game = sheet.finished()
        assert game.total == (self.total if self.by_total else lines)
        if not self.by_total:
            self.total = None
            self.accept_zeros(game)
        elif blossoms and blossoms.line in self.rows:
            assert [game.wrap_up.collected] == self.rows[blossoms.line]
        self.lying, self.taps = {}, []
        self.timing = (game.played_on, game.minutes)
        self.walk = Walk(scoring.reopened(game, self.kit.edition, sheet), self.kit, self.add_ons)

    def accept_zeros(self, game):
        self.settle(self.buildings)
        for line, row in self.rows.items():
            row[:] = [number or 0 for number in row]
            if self.kind(line) is Input.ZONES and line not in self.sums:
                closed = [number for number in row if number]
                assert game.entry(line).parts in (tuple(closed), None)
                row[:] = closed + [0] * (self.flags - len(closed))

    # Playing along.

    def fate(self, one):
        if one in self.sheet.ticks:
            building = self.pad.building_on.get(one.line)
            return DONE[(building, one.marker) in self.sheet.ticks]
        fate = self.lying.get(one) or Fate.TO_COME
        return Fate.TO_COME if fate in DONE and one.line in self.terrains else fate

    def on_the_board(self):
        """The first few markers of a few rows, so that taps meet."""
        some = (
            Objective(t, m) for t in self.terrains[:2] for m in self.sheet.markers(t, self.kit)[:3]
        )
        extras = play_along.unnumbered_lines(self.kit, self.add_ons)[:1]
        return [*some, *(one for line in extras for one in play_along.unnumbered(self.sheet, line))]

    def can_play(self):
        return all(self.markers[line] == self.scoring(line) for line in self.buildings)

    def lay(self, one, was, fate):
        self.lying[one] = fate
        building, value = self.pad.building_on.get(one.line), one.marker.value
        if one.line in self.terrains and (was in DONE) != (fate in DONE):
            leaves_building = was is Fate.ON_BUILDING
            if leaves_building:
                self.count_marker(building, value, -1)
            self.count_marker(one.line, value, 1 if fate in DONE else -1)
            self.leave_the_total()
        elif was is Fate.ON_BUILDING:
            self.count_marker(building, value, -1)
        if fate is Fate.ON_BUILDING:
            self.count_marker(building, value, 1)

    def taps_that_stand(self):
        """Those of a marker that was since changed on the sheet do not."""
        last = {one: fate for one, _was, fate, _lay in self.taps}
        return [tap for tap in self.taps if self.fate(tap[0]) is last[tap[0]]]

    @precondition(can_play)
    @rule(run=st.lists(st.tuples(choices, st.sampled_from([Fate.OPEN] * 3 + [*Fate])), max_size=5))
    def move_markers(self, run):
        for choice, fate in run:
            one = one_of(self.on_the_board(), choice)
            was, has_room = self.fate(one), None in play_along.slots(self.sheet, self.kit)
            has_building = play_along.building_for(one.line, self.kit)
            if fate is was or not {Fate.OPEN: has_room, DONE[1]: has_building}.get(fate, True):
                continue
            self.now += timedelta(minutes=7)
            self.taps = [*self.taps_that_stand(), (one, was, fate, self.lying.get(one))]
            self.lay(one, was, fate)
            self.put(play_along.moved(self.sheet, self.kit, one, fate, self.now))
            assert self.fate(one) is fate

    @precondition(lambda self: self.can_play() and self.taps_that_stand())
    @rule()
    def undo_a_move(self):
        *self.taps, (one, was, fate, lay) = self.taps_that_stand()
        self.lay(one, fate, was)
        self.lying[one] = lay
        self.put(play_along.undone(self.sheet, self.kit))
        assert self.fate(one) is was

    def what_play_along_says(self, sheet):
        sheet = clock.timed(sheet, self.now)
        advice = play_along.draws_an_objective(sheet, self.kit, self.add_ons)
        return advice, play_along.slots(sheet, self.kit), sheet.game.played_on, sheet.game.minutes

    @rule(choice=choices, hours=st.sampled_from([0, 2]), by_undo=st.booleans())
    def slip_and_put_it_back(self, choice, hours, by_undo):
        before, one = self.sheet, one_of(self.on_the_board(), choice)
        if self.fate(one) is not Fate.TO_COME or None not in play_along.slots(before, self.kit):
            return
        self.taps = self.taps_that_stand()
        self.put(play_along.moved(before, self.kit, one, Fate.OPEN, self.now))
        self.now += timedelta(hours=hours)
        if by_undo:
            self.put(play_along.undone(self.sheet, self.kit))
        else:
            self.taps += [
                (one, Fate.TO_COME, Fate.OPEN, None),
                (one, Fate.OPEN, Fate.TO_COME, Fate.OPEN),
            ]
            self.lying.pop(one, None)
            self.put(play_along.moved(self.sheet, self.kit, one, Fate.TO_COME, self.now))
        assert self.what_play_along_says(self.sheet) == self.what_play_along_says(before)

    @precondition(lambda self: self.by_lines() and not self.timing)
    @rule()
    def count_the_score(self):
        minutes = clock.minutes_played(self.sheet, self.now)
        self.put(clock.stopped(self.sheet, self.now))
        self.count_on()
        if minutes and self.has_keys():
            self.press(1)
            assert self.sheet.game.minutes == minutes
            self.timing = (self.sheet.game.played_on, minutes)

    @invariant()
    def each_marker_is_where_it_was_put(self):
        assert all(self.sheet.fate_of(one) is self.fate(one) for one in self.on_the_board())
        are_open = {one for one in self.lying if self.fate(one) is Fate.OPEN}
        held = play_along.slots(self.sheet, self.kit)
        assert {*held} - {None} == are_open or (None not in held and {*held} < are_open)

    @invariant()
    def a_correction_changes_neither_day_nor_duration(self):
        if self.timing and not (self.sheet.was_saved or clock.is_counted(self.sheet)):
            # Every number was erased again, so play may go on.
            self.timing = None
        assert self.timing in (None, (self.sheet.game.played_on, self.sheet.game.minutes))


TestCounting = Evening.TestCase
TestCounting.settings = settings(max_examples=HISTORIES, stateful_step_count=30)
