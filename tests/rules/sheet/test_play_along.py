from datetime import datetime, timedelta
from random import Random

import pytest

from companion.rules.editions.base import BASE
from companion.rules.editions.sakura import SAKURA
from companion.rules.records.campaign import Game
from companion.rules.sheet import clock, counting, play_along
from companion.rules.sheet.kit import Kit
from companion.rules.sheet.moves import Fate, Marker, Objective
from companion.rules.sheet.sheet import Sheet

NOW = datetime(2026, 11, 3, 20, 0)
FIRST = Kit(BASE)
LATE = Kit(BASE, frozenset({1, 4}), frozenset({"ship"}))
FUJI = Kit(SAKURA, frozenset({1}), frozenset({"mt_fuji", "wraparound_objectives"}))


def played(kit, *moves, sheet=None):
    """Each move is a line, a value and a fate, with a copy after them for a second marker."""
    sheet = sheet or Sheet(Game("id"), edition=kit.edition)
    for line, value, fate, *copy in moves:
        marker = Marker(value, *copy or [0])
        sheet = play_along.moved(sheet, kit, Objective(line, marker), fate, NOW)
    return sheet


def held(sheet, kit):
    return [one and (one.line, one.marker.value) for one in play_along.slots(sheet, kit)]


def test_a_marker_keeps_its_slot_and_only_a_completed_one_scores():
    drawn = [(line, 5, Fate.OPEN) for line in ("forest", "grain", "rail", "river")]
    sheet = played(FIRST, *drawn)
    assert held(sheet, FIRST) == [("forest", 5), ("grain", 5), ("rail", 5)]
    assert (sheet.total, play_along.draws_an_objective(sheet, FIRST)) == (0, False)
    sheet = played(FIRST, ("grain", 5, Fate.COMPLETED), ("forest", 5, Fate.FAILED), sheet=sheet)
    assert held(sheet, FIRST) == [None, None, ("rail", 5)]
    assert (sheet.total, play_along.draws_an_objective(sheet, FIRST)) == (5, True)
    assert len(play_along.to_come(sheet, FIRST)) == 22


@pytest.mark.parametrize(
    ("others_open", "line", "fate", "moves", "opens"),
    [
        (2, "rail", Fate.TO_COME, "open completed failed", True),
        (3, "rail", Fate.TO_COME, "completed failed", False),
        (0, "river", Fate.OPEN, "completed on_building failed to_come", False),
        (0, "river", Fate.ON_BUILDING, "open completed failed to_come", False),
        (3, "rail", Fate.FAILED, "completed to_come", False),
    ],
)
def test_a_marker_needs_a_free_slot_or_its_building(others_open, line, fate, moves, opens):
    others = [("forest", value, Fate.OPEN) for value in (4, 5, 6)[:others_open]]
    sheet, marker = played(LATE, (line, 5, fate), *others), Objective(line, Marker(5, 0))
    assert play_along.legal_moves(sheet, LATE, marker) == moves.split()
    assert play_along.opens_at_a_tap(sheet, LATE, marker) is opens
    for illegal in set(Fate).difference(moves.split()):
        assert play_along.moved(sheet, LATE, marker, illegal, NOW) is sheet


def test_once_the_markers_run_out_a_landscape_tile_is_drawn():
    sheet = played(FIRST)
    for one in play_along.to_come(sheet, FIRST):
        assert play_along.draws_an_objective(sheet, FIRST)
        sheet = play_along.moved(sheet, FIRST, one, Fate.COMPLETED, NOW)
    assert (sheet.total, play_along.draws_an_objective(sheet, FIRST)) == (130, False)


def test_a_marker_on_its_building_scores_twice_and_an_emptied_building_is_asked_about_again():
    sheet = played(LATE, ("river", 6, Fate.OPEN), ("river", 6, Fate.ON_BUILDING))
    assert (sheet.game.points("river"), sheet.game.points("ship")) == (6, 6)
    back = play_along.undone(sheet, LATE)
    assert (back.total, held(back, LATE)[0]) == (0, ("river", 6))
    assert "ship" in counting.lines_left(back, LATE, frozenset())
    assert [play_along.building_for(line, LATE) for line in ("river", "rail")] == ["ship", None]


def test_the_fourth_slot_counts_once_the_mountain_is_complete():
    sheet = played(FUJI, *((line, 4, Fate.OPEN) for line in ("cherry", "rice", "wraparound")))
    assert (len(held(sheet, FUJI)), play_along.draws_an_objective(sheet, FUJI)) == (4, False)
    complete = play_along.with_further_slot(sheet)
    assert play_along.draws_an_objective(complete, FUJI)
    assert play_along.undone(complete, FUJI) == sheet
    assert held(played(FUJI, ("road", 6, Fate.OPEN), sheet=sheet), FUJI)[3] == ("road", 6)
    assert len(held(played(Kit(SAKURA)), Kit(SAKURA))) == 3


@pytest.mark.parametrize(
    ("kit", "goal", "failed", "is_lost"),
    [
        (LATE, "forest_cabin", [], False),
        (LATE, "forest_cabin", [("forest", 4)], True),
        (Kit(BASE, frozenset({1}), frozenset({"deer"})), "forest_cabin", [("forest", 6)], False),
        (FUJI, "warehouse", [("wraparound", 5), ("wraparound", 6)], False),
        (FUJI, "warehouse", [("wraparound", 4), ("wraparound", 5), ("wraparound", 6)], True),
        # Flags could still make up for it.
        (FUJI, "pilgrim", [("cherry", 4), ("cherry", 5), ("cherry", 6)], False),
    ],
)
def test_a_goal_is_out_of_reach_only_if_the_markers_left_cannot_meet_it(kit, goal, failed, is_lost):
    sheet = played(kit, *((*one, Fate.FAILED) for one in failed))
    assert play_along.is_out_of_reach(goal, sheet, kit) is is_lost


def test_the_clock_runs_from_the_first_move_but_not_overnight():
    sheet = played(FIRST, ("forest", 4, Fate.OPEN))
    after = [clock.minutes_played(sheet, NOW + timedelta(minutes=n)) for n in (47, 720, -5)]
    assert after == [47, None, None]
    assert clock.minutes_played(play_along.undone(sheet, FIRST), NOW) is None


@pytest.mark.parametrize("seed", range(30))
def test_any_moves_score_what_is_shown_and_are_undone_one_by_one(seed):
    dice, kit = Random(seed), (LATE, FUJI)[seed % 2]
    sheet, seen = played(kit), []
    markers = dice.sample(play_along.to_come(sheet, kit), 14)

    def shown(sheet):
        return [sheet.fate_of(one) for one in markers], held(sheet, kit), sheet.total

    for _ in range(40):
        one, fate = dice.choice(markers), dice.choice([*Fate, Fate.OPEN])
        if fate is not Fate.ON_BUILDING or play_along.building_for(one.line, kit):
            before, sheet = sheet, play_along.moved(sheet, kit, one, fate, NOW)
            seen += [shown(before)] * (sheet != before)
        fates, slots, total = shown(sheet)
        times = {Fate.COMPLETED: 1, Fate.ON_BUILDING: 2}
        assert total == sum(
            m.value * times.get(f, 0) for (_, m), f in zip(markers, fates, strict=True)
        )
        assert fates.count(Fate.OPEN) == len(slots) - slots.count(None)
    while seen:
        sheet = play_along.undone(sheet, kit)
        assert shown(sheet) == seen.pop()


def test_a_game_is_under_way_while_a_marker_that_was_drawn_is_out():
    scored = played(FIRST).toggle("forest", Marker(4, 0)).with_total(113)
    assert not play_along.is_under_way(scored)
    for fate in (Fate.OPEN, Fate.COMPLETED, Fate.FAILED):
        sheet = played(FIRST, ("forest", 4, fate))
        assert play_along.is_under_way(sheet)
        assert play_along.is_under_way(clock.stopped(sheet, NOW))
        assert not play_along.is_under_way(play_along.undone(sheet, FIRST))
    unticked = played(FIRST, ("forest", 4, Fate.COMPLETED)).toggle("forest", Marker(4, 0))
    assert not play_along.is_under_way(unticked)


def test_the_first_turns_end_with_the_third_objective_whatever_became_of_it():
    two = played(LATE, ("river", 4, Fate.ON_BUILDING), ("forest", 4, Fate.FAILED))
    assert play_along.may_be_in_first_turns(two)
    assert not play_along.may_be_in_first_turns(played(LATE, ("rail", 5, Fate.OPEN), sheet=two))
    assert not play_along.may_be_in_first_turns(two.toggle("rail", Marker(5, 0)))
