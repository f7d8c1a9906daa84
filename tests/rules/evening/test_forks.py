"""What a fork offers, and which way it proposes."""

from dataclasses import replace
from random import Random

import pytest

from companion.rules.campaign import destinations, placing
from companion.rules.campaign.replay import replay
from companion.rules.evening import forks
from companion.rules.records.campaign import KeptProgress
from tests import sakura_examples
from tests.examples import game, played


def waiting(count, *places, towards=None, **fields):
    """A group that has reached these places, and has this many checkmarks left."""
    progress = played(*[0] * 130, to=places, **fields)
    if towards:
        progress = replay(placing.check(progress, progress.ways_ahead[towards[0]][: towards[1]]))
    games = progress.campaign.games[: len(progress.checked) + count]
    return replay(replace(progress.campaign, games=games))


def costs(progress):
    return [(one.place, len(one.way)) for one in forks.offered(progress)]


def test_it_offers_all_in_reach_and_the_nearest_beyond_and_proposes_the_way_begun():
    progress = waiting(8, "circus", "deer", "signalman", "grain_tunnel", towards=("castle", 3))
    assert costs(progress) == [
        ("castle", 5),
        ("village_tunnel", 8),
        ("shepherdess", 8),
        ("farm", 15),
    ]
    castle, *_, farm = forks.offered(progress)
    assert (castle.hearts, castle.placed, castle.leads_to) == (1, 5, ("farm",))
    assert (farm.passes, farm.placed, farm.games_away) == (("castle",), 8, 7)


def test_with_too_few_checkmarks_each_next_hexagon_is_offered():
    assert costs(waiting(2)) == [("warehouse", 4), ("circus", 4)]


def test_a_heart_is_offered_where_the_checkmarks_would_end_behind_it():
    progress = waiting(5, "circus", "deer", "warehouse")
    assert costs(progress)[0] == ("deer-castle-4", 4)
    assert "deer-castle-4" not in dict(costs(waiting(8, "circus", "deer")))


def test_a_box_within_reach_is_proposed_before_a_nearer_card():
    assert costs(sakura_examples.played(450, to=["lake"]))[:2] == [("box_3", 5), ("crossroads", 4)]


def test_a_far_destination_that_was_chosen_on_the_map_stays_the_proposal():
    assert costs(waiting(3, destination="clouds"))[0] == ("clouds", 38)


def test_a_heart_is_needed_only_for_a_goal_that_the_group_has_read():
    box_5 = (KeptProgress(0, 0, frozenset({"on_the_road_to_success"})),)
    for kept, goal in (((), None), (box_5, "golden_heart")):
        castle = forks.offered(waiting(8, "circus", "deer", kept=kept))[0]
        assert (castle.place, castle.heart_for) == ("castle", goal)


def test_games_away_go_by_the_last_five_that_earned():
    progress = played(0, 0, *[100] * 4, game(400, counts=False), 0, destination="deer")
    # 4 of 10 checkmarks wait, and the last five games earned 9.
    assert (progress.to_place, forks.offered(progress)[0].games_away) == (4, 4)


def test_a_path_that_is_entered_from_its_far_end_is_walked_from_there():
    progress = waiting(1, "circus", "signalman")
    stretch = forks.first_stretch(progress, ("warehouse-signalman-6",))
    assert (stretch.origin, stretch.circles[0], stretch.to) == (
        "signalman",
        "warehouse-signalman-6",
        "warehouse",
    )


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("start", [played, sakura_examples.played], ids=["base", "sakura"])
def test_any_choice_at_each_fork_leads_to_the_end_of_the_map(start, seed):
    dice, progress = Random(seed), start(200)
    while progress.ways_ahead:
        if not progress.to_place:
            games = (*progress.campaign.games, game(dice.randrange(400)))
            progress = replay(replace(progress.campaign, games=games))
            continue
        offers = forks.offered(progress)
        in_reach = {p for p, way in progress.ways_ahead.items() if len(way) <= progress.to_place}
        assert in_reach <= progress.track.reached(
            s for one in offers for s in one.way[: one.placed]
        )
        assert in_reach - {*progress.track.hearts} <= {one.place for one in offers}
        chosen = dice.choice(offers)
        stretch = forks.first_stretch(progress, chosen.way)
        assert stretch.origin in progress.track.reached(progress.checked)
        assert chosen.way[0] in (*stretch.circles, stretch.to)
        before, progress = progress, replay(destinations.head_for(progress, chosen.place))
        assert len(progress.checked) - len(before.checked) == chosen.placed > 0
