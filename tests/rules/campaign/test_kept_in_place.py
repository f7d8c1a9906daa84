"""What is kept through a correction stays where it was won."""

from dataclasses import replace

import pytest

from companion.rules.campaign import corrections
from companion.rules.campaign.replay import replay
from companion.rules.records.campaign import HandMark, KeptProgress
from tests import sakura_examples as sakura
from tests.examples import game, played


def keeping(before, changed):
    return replay(corrections.weigh(before, changed).keeping_progress)


def finished_in_game_nine():
    """Game 5 brings every goal but the Ship, which game 9 brings. Four more games follow."""
    edition = played().edition
    early = tuple(HandMark(goal, True) for goal in edition.goals if goal != "ship")
    games = [game(400) for _ in range(13)]
    games[4] = game(400, hand_marks=early)
    games[8] = game(400, hand_marks=(HandMark("ship", True),))
    progress = played(*games)
    route = progress.track.forced
    for place in (*progress.track.hexagons, *progress.track.hearts):
        route += progress.track.cheapest_way(route, place)
    return replay(replace(progress.campaign, circles=route[len(progress.track.forced) :]))


@pytest.mark.parametrize("number", [5, 9])
def test_an_edit_that_keeps_the_unlocks_leaves_the_games_needed(number):
    before = finished_in_game_nine()
    edited = replace(before.campaign.games[number - 1], hand_marks=())
    after = keeping(before, corrections.edit_game(before.campaign, edited))
    assert (before.finished_in, after.finished_in) == (9, 9)
    assert [entry.after for entry in after.campaign.kept] == [number]
    assert [o.kit for o in after.outcomes] == [o.kit for o in before.outcomes]


def test_a_deleted_game_whose_unlocks_are_kept_makes_the_campaign_one_shorter():
    before = finished_in_game_nine()
    assert keeping(before, corrections.delete_game(before.campaign, 5)).finished_in == 8


def test_a_later_goal_stays_with_its_game_when_what_opened_it_is_kept():
    before = played(190, 200, game(190, longest_rail=12), 100)
    after = keeping(before, corrections.delete_game(before.campaign, 2))
    assert after.campaign.kept == (KeptProgress(1, 0, frozenset({"on_the_road_to_success"})),)
    assert after.unlock_of("train_station").game == 2


def test_blossom_spaces_are_kept_where_they_were_bought():
    start = sakura.from_paper("box_3", first_collector="pilgrim")
    bought = replay(corrections.add_game(start, sakura.game(100, cherry_blossoms=[8])))
    bought = sakura.heading_for(bought, "tea_master").campaign
    before = replay(replace(bought, games=(*bought.games, sakura.game(100), sakura.game(100))))
    after = keeping(before, corrections.delete_game(before.campaign, 10))
    assert (before.unlock_of("tea_master").game, after.unlock_of("tea_master").game) == (10, 9)
