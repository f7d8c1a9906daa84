import pytest

from companion.rules.editions.base import BASE
from companion.rules.shared_box.box_contents import MovedPieces, to_put_back, to_take_out
from companion.rules.sheet.kit import Kit
from companion.rules.stats import statistics
from tests.examples import game, played, reference_game

NOTHING_COUNTS = [(), (game(),), (game(300, longest_rail=20, counts=False),)]


@pytest.mark.parametrize("games", NOTHING_COUNTS)
def test_without_a_counted_score_there_are_no_figures(games):
    progress = played(*games)
    assert statistics.average(progress.counted) is None
    assert statistics.games_remaining(progress) is None
    for figures in (
        statistics.average_sources,
        statistics.objectives_completed,
        statistics.records,
        statistics.ladder,
    ):
        assert not figures(progress)


def test_the_figures_of_one_game():
    progress = played(reference_game())
    assert statistics.average_sources(progress) == {"objectives": 78, "flags": 16, "lengths": 19}
    assert statistics.objectives_completed(progress)["river"] == (4, 5)
    records = {key: record.value for key, record in statistics.records(progress).items()}
    assert records == {"best_game": 113, "longest_rail": 8, "longest_river": 11, "biggest_zone": 9}
    assert statistics.games_remaining(progress) == 32  # 94 more at 3 a game


def test_a_total_only_game_counts_for_totals_and_nothing_else():
    progress = played(reference_game(), 187, game(), game(400, counts=False))
    assert statistics.average(progress.counted) == 150
    assert statistics.average_sources(progress)["objectives"] == 78
    assert statistics.objectives_completed(progress)["rail"] == (2, 5)
    assert statistics.records(progress)["best_game"].outcome.number == 2


def test_plain_points_of_two_flags_are_no_record_for_one_zone():
    progress = played(200, game(forest_flags=30, grain_flags=[4, 7]))
    assert statistics.records(progress)["biggest_zone"].value == 7


def test_the_ladder_names_the_first_game_at_or_above_each_rank():
    ladder = statistics.ladder(played(105, 90, 131, 125))
    assert [(rank.score, o.number) for rank, o in ladder.items()] == [
        (0, 1),
        (100, 1),
        (110, 3),
        (120, 3),
        (130, 3),
    ]


def test_the_forecast_uses_the_recent_pace_and_the_unplaced_checkmarks():
    assert statistics.games_remaining(played(0, 0, *[200] * 5)) == 9  # 60 more at 7 a game
    assert statistics.games_remaining(played(*[400] * 7)) == 0


def test_a_box_that_the_incoming_group_has_not_opened_is_named_by_number_alone():
    ahead = played(400, game(400, red_hearts=[6]), game(river=30), to=[BASE.track.hearts[0]]).kit
    behind = played(400, to=["circus"]).kit
    assert to_put_back(ahead, behind) == [
        MovedPieces(3, cards=("warehouse", "grain_tunnel"), hearts=1),
        MovedPieces(4, whole=True),
        MovedPieces(5, whole=True),
    ]
    assert to_take_out(ahead, behind) == [MovedPieces(3, cards=("circus",))]
    assert to_put_back(ahead, Kit(BASE)) == [MovedPieces(box, whole=True) for box in range(1, 6)]
    assert to_put_back(ahead, ahead) == to_take_out(ahead, ahead) == []
