"""Which goals a group's pieces allow, and which two aims it is given."""

from dataclasses import replace

import pytest

from companion.rules.campaign import destinations
from companion.rules.campaign.replay import replay
from companion.rules.editions.base import BASE
from companion.rules.editions.sakura import SAKURA
from companion.rules.evening import aims, reach
from companion.rules.evening.aims import GoalAim, ScoreAim, TerrainAim
from companion.rules.records.campaign import KeptProgress
from companion.rules.sheet.kit import Kit
from companion.rules.stats.story import StoryKind, Unit, highlights
from tests import sakura_examples as sakura
from tests.examples import game, played, reference_game


def kit_of(edition, *cards, boxes=(1,), **more):
    given = (key for box in boxes for key in edition.boxes[box].gives)
    return Kit(edition, frozenset(boxes), frozenset((*cards, *given)), **more)


def holding(*cards):
    return {"kept": (KeptProgress(0, 7, frozenset(cards)),)}


@pytest.mark.parametrize(
    ("kit", "measure", "most"),
    [
        (Kit(BASE), "objectives", 130),
        (kit_of(BASE), "objectives", 150),
        (kit_of(BASE, "deer", "farm", "castle"), "objectives", 171),
        (kit_of(BASE, "deer"), "forest", 37),
        (Kit(BASE), "best_heart", 0),
        (kit_of(BASE), "best_heart", 6),
        (kit_of(BASE, extra_hearts=1), "red_hearts", 12),
        (kit_of(BASE), "total", None),
        (kit_of(BASE), "longest_rail", None),
        (Kit(SAKURA), "objectives", 150),
        (kit_of(SAKURA, "village_rice"), "objectives", 187),
        (kit_of(SAKURA), "wraparound_markers", 6),
        (kit_of(SAKURA), "all_cherry", None),
        (kit_of(SAKURA), "temples", 0),
        (kit_of(SAKURA, "temples"), "temples", 6),
        (kit_of(SAKURA, "temples", pieces=frozenset({"extra_temple_b"})), "temples", 12),
        (kit_of(SAKURA, "hot_springs"), "springs", 6),
    ],
)
def test_the_most_that_the_pieces_can_score(kit, measure, most):
    assert reach.most(measure, kit) == most


def test_two_hearts_cannot_reach_golden_heart():
    progress = played(250, 250, 250, to=["deer-castle-4"])
    lack = reach.lack("golden_heart", progress.kit, progress.ways_ahead)
    assert (lack.most, lack.place, lack.places, lack.away) == (12, "signalman-shepherdess-4", 1, 10)
    assert aims.goal_waiting_for_a_heart(progress) == "golden_heart"
    third = played(250, 250, 250, 250, to=["deer-castle-4", "signalman-shepherdess-4"])
    assert "golden_heart" in third.kit.open_goals
    assert aims.goal_waiting_for_a_heart(third) is None


def test_no_hidden_goal_waits_for_a_heart():
    assert aims.goal_waiting_for_a_heart(played(190, 190)) is None


def test_a_missing_marker_names_no_card():
    progress = played(250, 250)
    lack = reach.lack("construction_site", progress.kit, progress.ways_ahead)
    assert (lack.most, lack.place, lack.away) == (150, None, None)


def test_the_nearest_goals_come_first_and_a_box_counts_more():
    near = game(
        140, grain=[4, 4, 5, 6, 6], river=[4, 5, 5, 6, 6], forest=[4], rail=[4], village=[4]
    )
    assert aims.tonight(played(near, **holding("hearts_desire"))) == (
        GoalAim("on_the_road_to_success"),
        GoalAim("ship"),
    )
    far = replace(near, entries=near.entries[:-1])
    assert aims.tonight(played(far, **holding("hearts_desire"))) == (
        GoalAim("ship"),
        GoalAim("harvest_festival"),
    )


def test_a_goal_about_unknown_flags_waits_for_every_other_piece():
    others = BASE.achievements.keys() - {"flag_festival"}
    assert aims.tonight(played(**holding(*others)))[0] == GoalAim("flag_festival")
    assert GoalAim("flag_festival") not in aims.tonight(played(**holding(*others - {"clouds"})))


def test_a_new_group_is_not_told_the_score_of_its_way_ahead_twice():
    progress = played()
    assert destinations.rank_to_reach(progress, destinations.heading(progress)).score == 100
    assert aims.tonight(progress) == (ScoreAim(110, BASE.ranks[2]), TerrainAim("forest"))


def test_one_goal_is_joined_by_the_next_rank():
    expected = (GoalAim("hearts_desire"), ScoreAim(120, BASE.ranks[3]))
    assert aims.tonight(played(reference_game())) == expected


def test_a_finished_group_aims_at_its_record_and_its_weakest_terrain():
    progress = played(*[340] * 8, reference_game(), **holding(*BASE.achievements))
    while progress.ways_ahead:
        progress = replay(destinations.head_for(progress, destinations.choices(progress)[0].place))
    assert aims.tonight(progress) == (ScoreAim(341), TerrainAim("forest"))


def misses(progress):
    told = highlights(progress, progress.outcomes[-1])
    return [
        (one.amount, one.unit, one.about) for one in told if one.kind is StoryKind.SHORT_OF_GOAL
    ]


ALL_30 = {
    terrain: [4, 4, 5, 5, 6, 6] for terrain in ("forest", "grain", "village", "rail", "river")
}


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ({"grain": [4, 4, 5, 5, 6]}, [(1, Unit.MARKER, "harvest_festival")]),
        ({"grain": [5, 5, 6, 6]}, []),
        ({"grain": 26}, [(4, Unit.POINT, "harvest_festival")]),
        ({"total": 185, "longest_rail": 11}, [(1, Unit.TILE, "train_station")]),
        # Every marker was completed, so 150 of 157 is no miss.
        (ALL_30, []),
    ],
)
def test_a_near_miss_is_counted_in_what_lies_on_the_table(lines, expected):
    cards = holding("hearts_desire", "on_the_road_to_success")
    assert misses(played(game(**lines), **cards)) == expected


def test_three_wraparound_objectives_are_one_marker_short():
    progress = sakura.played(120, sakura.game(wraparound=[4, 5, 6]))
    assert misses(progress) == [(1, Unit.MARKER, "warehouse")]
