from itertools import pairwise

import pytest

from companion.messages import Refusal
from companion.rules.campaign import placing
from companion.rules.campaign.replay import replay
from companion.rules.editions import base
from companion.rules.editions.base import BASE
from tests.examples import played, random_steps


def test_the_track_has_123_circles_and_3_hearts():
    assert (len(set(BASE.track.spaces)), len(BASE.track.hearts), len(BASE.track.forced)) == (
        123,
        3,
        7,
    )


@pytest.mark.parametrize(
    ("place", "cost"),
    [("box_1", 2), ("box_2", 7), ("warehouse", 11), ("circus", 11), ("clouds", 45)]
    + [(heart, 21) for heart in BASE.track.hearts],
)
def test_the_known_costs(place, cost):
    assert len(BASE.track.cheapest_way([], place)) == cost


def test_every_hexagon_and_heart_takes_97():
    assert BASE.track.checkmarks_to_finish([]) == 97
    assert BASE.track.checkmarks_to_finish(BASE.track.spaces) == 0


def test_the_heart_thresholds_are_the_cheapest_ways_to_the_hearts():
    checked, costs = (), [len(BASE.track.cheapest_way([], "box_1"))]
    for heart in BASE.track.hearts:
        checked += BASE.track.cheapest_way(checked, heart)
        costs.append(len(checked))
    assert tuple(costs) == base.HEART_THRESHOLDS


def test_the_rulebooks_campaign():
    progress = played(130, 150)
    assert [progress.opening_of(box).game for box in (1, 2)] == [1, 2]
    assert (progress.checked, progress.to_place) == (BASE.track.forced, 2)


def test_the_table_order_decides_between_equal_routes():
    assert "warehouse" in BASE.track.reached(BASE.track.cheapest_way([], "signalman"))
    assert "forest_tunnel" in BASE.track.reached(BASE.track.cheapest_way([], "clouds"))


def test_a_path_may_be_entered_from_either_reached_end():
    progress = played(400, 400, to=["signalman"])
    assert BASE.track.can_check(progress.checked, "circus-signalman-6")
    assert not BASE.track.can_check(progress.checked, "circus-signalman-1")


def test_a_hexagon_is_dated_by_the_oldest_unspent_checkmarks():
    progress = played(200, 130, 400, to=["circus", "deer"])
    assert [progress.unlock_of(card).game for card in ("circus", "deer")] == [2, 3]
    assert progress.opening_of(3).game == 2


def test_a_heart_circle_gives_a_heart():
    assert played(400, 400, to=[BASE.track.hearts[2]]).kit.hearts == 2


def test_unchecking_refunds_everything_that_is_cut_off():
    progress = played(400, 400, to=["grain_tunnel", "circus"])
    after = replay(placing.uncheck(progress, "box_2-warehouse-2"))
    assert after.to_place == progress.to_place + 9
    assert after.kit.achievements & set(base.CARDS) == {"circus"}


def test_circles_with_another_way_home_stay_and_are_reordered():
    progress = played(400, 400, to=["signalman", "circus"])
    progress = replay(placing.check(progress, [f"circus-signalman-{n}" for n in range(1, 7)]))
    after = replay(placing.uncheck(progress, "box_2-warehouse-1"))
    assert len(after.checked) == len(progress.checked) - 1
    assert after.campaign.circles[0] == "box_2-circus-1"
    assert after.campaign.circles[-1] == "box_2-warehouse-2"


def test_illegal_moves_are_refused():
    with pytest.raises(Refusal, match="first 7 circles"):
        placing.uncheck(played(400), BASE.track.forced[6])
    with pytest.raises(Refusal, match="next to a checked circle"):
        placing.check(played(400), ["box_2-circus-2"])
    with pytest.raises(Refusal, match="no checkmarks left"):
        placing.check(played(200), ["box_2-circus-1"])


def test_checkmarks_to_place_never_exceed_the_free_circles():
    assert played(*[400] * 10).to_place == 123 - 7


@pytest.mark.parametrize("seed", range(15))
def test_checked_circles_stay_connected_and_paid_for(seed):
    for progress in random_steps(seed):
        assert len(set(progress.checked)) == len(progress.checked) <= progress.earned
        assert len(progress.checked) == min(7, progress.earned) + len(progress.campaign.circles)
        # Walks the paths themselves, so as not to rely on the graph under test.
        reached, checked = {base.START}, set(progress.checked)
        for _ in base.PATHS:
            for path in base.PATHS:
                row = (path.origin, *path.circles, path.to)
                for here, there in (*pairwise(row), *pairwise(row[::-1])):
                    if here in reached and (there in checked or there in base.HEXAGONS):
                        reached.add(there)
        assert checked <= reached
