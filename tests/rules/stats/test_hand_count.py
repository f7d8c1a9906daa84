"""Each figure against what a group would count from its own sheets."""

from dataclasses import replace

import pytest

from companion.rules.campaign import placing
from companion.rules.campaign.replay import replay
from companion.rules.editions.base import BASE
from companion.rules.records.campaign import Origin, PaperCopy
from companion.rules.stats import statistics
from companion.rules.stats.rounding import half_up
from companion.rules.stats.story import StoryKind, highlights
from tests.examples import game, played, random_steps

SIX = [4, 4, 5, 5, 6, 6]
IMPORTED = Origin(None, None, None)


@pytest.mark.parametrize(
    ("number", "rounded"), [(112.5, 113), (113.5, 114), (0.5, 1), (112.49, 112), (1.005 * 100, 101)]
)
def test_a_half_goes_up(number, rounded):
    assert half_up(number) == rounded


def zone(progress):
    record = statistics.records(progress)["biggest_zone"]
    return record.value, record.outcome.number, statistics.zones_left_out(progress, record.value)


def test_plain_points_are_one_zone_while_the_group_has_one_flag_of_a_colour():
    assert zone(played(game(forest_flags=13), game(grain_flags=[4]))) == (13, 1, [])


def test_with_two_flags_plain_points_are_left_out_and_named_if_they_could_be_more():
    games = (game(forest_flags=13), game(grain_flags=[4]), game(forest_flags=3))
    assert zone(played(200, *games)) == (4, 3, [2])


@pytest.mark.parametrize(("checkmarks", "answer"), [(6, (13, 2, [])), (7, (4, 1, [2]))])
def test_a_paper_game_may_have_had_all_the_flags_that_the_paper_shows(checkmarks, answer):
    games = (game(grain_flags=[4], from_paper=True), game(forest_flags=13, from_paper=True))
    assert zone(played(*games, paper=PaperCopy(checkmarks))) == answer


@pytest.mark.parametrize(
    ("games", "told"),
    [
        ((game(forest_flags=13), game(grain_flags=[4]), game(grain_flags=[5])), []),
        ((game(grain_flags=[4]), game(forest_flags=13)), [(StoryKind.RECORD_SET, 13)]),
        ((game(forest_flags=13), game(grain_flags=[13])), [(StoryKind.RECORD_EQUALLED, 13)]),
        ((200, game(grain_flags=[4]), game(forest_flags=13)), []),
        ((200, game(forest_flags=13), game(grain_flags=[4]), game(grain_flags=[5])), []),
        (
            (200, game(forest_flags=13, grain_flags=[4]), game(grain_flags=[14])),
            [(StoryKind.RECORD_SET, 14)],
        ),
    ],
)
def test_the_result_tells_the_same_record(games, told):
    progress = played(*games)
    lines = highlights(progress, progress.outcomes[-1])
    assert [(one.kind, one.amount) for one in lines if one.about == "biggest_zone"] == told


def forest(progress):
    return statistics.objectives_completed(progress)["forest"]


def test_placing_checkmarks_late_leaves_six_of_six():
    before = played(400, 400, game(forest=SIX))
    after = replay(placing.check(before, before.ways_ahead["deer"]))
    assert 7 in after.outcomes[2].kit.markers("forest")
    assert forest(before) == forest(after) == (6, 6)
    assert statistics.has_unproven_markers(after)
    assert not statistics.has_unproven_markers(before)


@pytest.mark.parametrize("proof", [game(forest=[7]), game(forest=37), game(village=[7])])
def test_a_marker_counts_once_a_sheet_shows_it_or_a_later_prize(proof):
    games = (game(forest=SIX), replace(proof, counts=False), game(forest=SIX))
    assert forest(played(400, 400, *games, to=["castle"])) == (12, 13)


@pytest.mark.parametrize(
    ("line", "held"),
    [({"signalman": [0]}, 7), ({"signalman": [0], "origin": IMPORTED}, 6), ({"circus": [1]}, 6)],
)
def test_a_later_bonus_line_proves_the_marker(line, held):
    assert forest(played(400, 400, game(forest=SIX, **line), to=["deer", "signalman"])) == (6, held)


@pytest.mark.parametrize(("hearts", "held"), [([3], 6), ([3, 0], 7)])
def test_a_later_heart_proves_the_marker(hearts, held):
    heart = next(heart for heart in BASE.track.hearts if heart.startswith("deer"))
    assert forest(played(400, 400, game(forest=SIX, red_hearts=hearts), to=[heart])) == (6, held)


def test_the_marker_of_a_box_that_leaves_no_choice_counts_at_once():
    assert forest(played(113, game(forest=[4]))) == (1, 6)


@pytest.mark.parametrize("seed", range(6))
def test_no_placing_changes_the_objectives_or_bonuses_of_past_games(seed):
    def figures(progress):
        return statistics.objectives_completed(progress), statistics.bonuses(progress)

    for progress in random_steps(seed):
        way = progress.ways_ahead.get("farm", ())[: progress.to_place]
        assert figures(replay(placing.check(progress, way))) == figures(progress)


def test_a_bonus_is_averaged_over_the_games_since_it_came():
    progress = played(
        400,
        game(red_hearts=[3], circus=0, origin=IMPORTED),
        game(red_hearts=[4], circus=[1]),
        game(forest=[4]),
        game(150, red_hearts=[2]),
        150,
        game(red_hearts=[6], hill=[3], counts=False),
        to=["circus"],
    )
    assert [(b.line, b.games, b.average, b.best) for b in statistics.bonuses(progress)] == [
        ("red_hearts", 4, 2.25, 4),
        ("circus", 2, 5, 10),
    ]
    assert (statistics.totals_only(progress), statistics.not_counted(progress)) == ([1, 6], [7])


def test_a_bonus_that_the_group_lacks_is_not_shown():
    assert statistics.bonuses(played(game(harbor=[5]))) == []


def test_boxes_are_dated_to_their_games_but_not_from_paper():
    assert statistics.boxes_opened(played(90, 90, 150, 200)) == {1: 2, 2: 3, 5: 4}
    paper = PaperCopy(3)
    assert statistics.boxes_opened(played(game(from_paper=True), 150, paper=paper)) == {2: 2}
