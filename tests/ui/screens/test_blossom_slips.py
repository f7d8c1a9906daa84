"""A slip with blossoms can be put right, and what they bought is named as it was."""

from dataclasses import replace

import pytest

from companion.rules.campaign import corrections, paper
from companion.rules.campaign.replay import replay
from companion.rules.editions.sakura import SAKURA
from companion.rules.records.campaign import KeptProgress
from tests import examples
from tests.sakura_examples import campaign, from_paper, game, heading_for

TO_TEA = "Path from Box 3 to Tea master"


def with_blossoms(count, *places):
    start = from_paper("box_3", *places, first_collector="pilgrim")
    return corrections.add_game(start, game(100, cherry_blossoms=[count]))


@pytest.mark.parametrize(("played", "total"), [(game(120), 120), (game(cherry=[6]), 15)])
async def test_0_blossoms_can_be_changed_again(start, played, total):
    group = corrections.add_game(from_paper("box_3", first_collector="pilgrim"), played)
    screen = await start(group, at="evening")
    await screen.tap("How many did you collect?", "4", "OK", "Undo")
    await screen.tap("How many did you collect?", "0", "OK")
    await screen.go(f"/group/{group.id}/game/{played.id}")
    screen.sees("0 blossoms")
    await screen.tap("Change the number", "9", "OK")
    screen.sees("9 left")
    assert screen.progress().outcomes[-1].total == total


async def test_unchecking_what_an_earlier_game_bought_asks_first(start):
    bought = heading_for(replay(with_blossoms(8)), "tea_master").campaign
    screen = await start(corrections.add_game(bought, game(100)), at="track")
    await screen.tap(TO_TEA, "Circle 3")
    screen.sees("You would lose", "Tea master", "6 circles between Box 3 and Tea master")
    await screen.tap("Keep them")
    assert len(screen.progress().blossom_spaces) == 8
    await screen.tap("Circle 3", "Uncheck")
    assert len(screen.progress().blossom_spaces) == 2
    screen.sees("Taken back: Tea master.")
    await screen.tap("Undo")
    assert len(screen.progress().blossom_spaces) == 8


async def test_unchecking_what_the_newest_game_bought_gives_its_blossoms_back_at_once(start):
    screen = await start(heading_for(replay(with_blossoms(8)), "tea_master").campaign, at="track")
    await screen.tap(TO_TEA, "Circle 3")
    screen.sees("6 blossoms left to spend")


async def test_unchecking_a_circle_while_ahead_asks_first(start):
    reached = examples.campaign(400, to=["circus"])
    kept = (KeptProgress(0, len(replay(reached).checked)),)
    screen = await start(replace(reached, games=(), kept=kept), at="track")
    await screen.tap("Path from Box 2 to Circus", "Circle 1")
    screen.sees("You would lose")
    assert "circus" in screen.progress().kit.achievements


async def test_a_used_card_that_is_taken_off_the_paper_map_is_not_used(start):
    screen = await start(campaign(), at="paper")
    await screen.tap("Games so far: one more", "Next", "Drinks", "Next", "Drinks", "Previous")
    await screen.tap("Drinks", "Next", "Next", "Finish")
    progress = screen.progress()
    assert "drinks" not in progress.kit.achievements
    assert progress.used_cards == progress.campaign.paper.used_cards == set()


def test_a_used_card_that_is_taken_off_the_paper_copy_later_arrives_ready():
    group = from_paper("drinks", used=["drinks"], first_collector="pilgrim")
    group = replace(group, paper=paper.with_space_toggled(group.paper, SAKURA, "drinks"))
    progress = replay(corrections.add_game(group, game(100, cherry_blossoms=[1])))
    progress = heading_for(progress, "drinks")
    assert "drinks" in progress.kit.achievements
    assert progress.used_cards == set()


@pytest.mark.parametrize(
    ("count", "listed"),
    [(12, "Onigiri, 12 blossoms paid"), (5, "Towards Onigiri, 5 blossoms paid")],
)
async def test_a_path_from_its_far_end_is_listed_by_where_it_leads(start, count, listed):
    group = heading_for(replay(with_blossoms(count, "drinks", "gift")), "onigiri").campaign
    screen = await start(group, at=f"game/{group.games[-1].id}")
    assert [text for text in screen.texts() if ", " in text and text.endswith("paid")] == [listed]


async def test_the_big_blossom_shows_its_name_and_price(start):
    group = heading_for(replay(with_blossoms(12, "gift")), "big_blossom").campaign
    screen = await start(corrections.add_game(group, game(100, cherry_blossoms=[31])), at="track")
    await screen.tap("Path from Gift to Big blossom")
    assert "Circle 13" not in screen.labels()
    await screen.tap("Big blossom, 30 blossoms")
    screen.sees("1 blossom left to spend")
