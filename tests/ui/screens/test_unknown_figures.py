"""What paper does not tell is never shown as 0 or as a first, and figures add up."""

import re
from dataclasses import replace
from datetime import date

from companion.logbook import rivals
from companion.rules.campaign import corrections
from companion.rules.campaign.paper import PaperSheet
from companion.rules.editions.base import BASE
from companion.rules.stats import feats
from companion.rules.stats.rounding import adding_up
from tests.examples import campaign, game, played

DAY = date(2026, 3, 7)


def from_paper(*games, places=("box_2",), ticked=("on_the_road_to_success",)):
    """Twelve games on paper, and then these."""
    sheet = PaperSheet(12, ticked=frozenset(ticked), edition=BASE)
    for place in places:
        if place not in BASE.track.reached(sheet.circles):
            sheet = sheet.toggle_place(place)
    copied = sheet.copied_to(campaign())
    return replace(copied, games=copied.games + campaign(*games).games)


def finished_on_paper(*games):
    return from_paper(*games, places=(*BASE.track.hexagons, *BASE.track.hearts), ticked=BASE.goals)


async def test_a_race_against_paper_compares_checkmarks_only_where_paper_tells_them(start):
    old = finished_on_paper()
    screen = await start(old, campaign(194, name="Crew (2)"))
    assert "Last time took at most 12 games, Checkmarks so far: 7" in screen.texts()
    assert "last time" not in screen.text
    new = screen.app.book.progress(screen.shell.navigation.path.split("/")[2]).campaign
    await screen.app.book.commit((new, replace(new, games=campaign(*[100] * 12).games)))
    await screen.settle()
    screen.sees(f"Checkmarks so far: you 24, last time {old.paper.checkmarks}")


async def test_comparing_with_another_group_leaves_the_race_on(start):
    old = finished_on_paper()
    old = corrections.edit_game(old, replace(old.games[0], entries=game(120).entries))
    other, new = campaign(171, name="Next door"), campaign(194, name="Crew (2)")
    screen = await start(old, other, new)
    await rivals.choose(screen.app.book, new, other.id)
    await screen.settle()
    screen.sees("Last time took at most 12 games")
    await screen.go(f"/group/{new.id}/game/{new.games[0].id}/result")
    screen.sees("Game 1: you 194, last time 120", "Game 1: you 194, Next door 171")


async def test_a_paper_group_has_no_first_game_of_200_and_no_new_best(start):
    group = from_paper(game(150, longest_rail=7), game(205, longest_rail=9, played_on=DAY))
    screen = await start(group, at=f"game/{group.games[-1].id}/result")
    screen.sees("Your best score in this app!", "Longest rail: your best in the app, 9")
    for address in ("/year", f"/group/{group.id}/history"):
        await screen.go(address)
        assert not re.search("First game|New best", screen.text)
    await screen.go(f"/group/{group.id}/stats")
    screen.sees("Not counted here: games 1–12, from paper with no score.", "not reached in the app")


async def test_firsts_return_once_every_game_on_paper_has_its_score(start):
    group = from_paper(game(205, played_on=DAY))
    scored = (replace(one, entries=one.entries or game(150).entries) for one in group.games)
    screen = await start(replace(group, games=tuple(scored)), at="history")
    screen.sees("New best")
    await screen.go("/year")
    screen.sees("First game of 200 or more")


async def test_a_group_that_finished_on_paper_has_no_next_rank_and_no_best_of_0(start):
    for games in ((), (150,)):
        group = replace(finished_on_paper(*games), name=f"Crew of {len(games)}")
        screen = await start(group)
        await screen.tap("See all")
        assert not re.search(r"Next rank|best 0", screen.text)


async def test_paper_does_not_tell_when_the_campaign_was_finished(start):
    group = finished_on_paper()
    group = corrections.edit_game(group, replace(group.games[-1], played_on=DAY))
    screen = await start(group, at="keepsake")
    screen.sees("Games needed, at most 12")
    assert "Finished" not in screen.text
    await screen.tap("Share")
    screen.sees("at most 12 games")
    assert "in 12 games" not in screen.text
    await screen.go("/year")
    assert "Everything is unlocked" not in screen.text


async def test_a_goals_need_that_no_sheet_shows_is_unknown(start):
    screen = await start(from_paper(190, ticked=set(BASE.goals) - {"harbor"}), at="achievements")
    screen.sees("best so far: a total of 190")


async def test_paper_does_not_tell_whether_a_goal_was_open_in_one_of_its_games(start):
    group = from_paper(ticked=())
    screen = await start(
        corrections.edit_game(group, replace(group.games[-1], entries=game(210).entries)),
        at="achievements",
    )
    screen.sees("best 210 · from paper")


def test_a_game_without_a_score_ends_a_row_of_strong_games():
    steady = (
        f for f in feats.feats(played(330, game(), 330, 330)) if f.kind is feats.FeatKind.STEADY
    )
    assert [(feat.best, feat.done_in) for feat in steady] == [(2, None)]


async def test_deleting_a_game_while_ahead_says_how_far_ahead_the_group_then_is(start):
    before = played(150, 150, 190, 190, to=["deer"])
    group = before.campaign
    for number in (4, 3):
        before = played(*group.games, circles=group.circles, kept=group.kept)
        changed = corrections.delete_game(before.campaign, number)
        group = corrections.weigh(before, changed).keeping_progress
    screen = await start(group, at=f"game/{group.games[1].id}")
    assert screen.progress().ahead == 7
    await screen.tap("More", "Delete this game")
    screen.sees("Game 2 is deleted. You checked 12 circles more than you earned")


async def test_the_parts_of_the_last_five_games_add_up_to_a_row_above_them(start):
    old = [game(forest=[4, 5], forest_flags=[10]) for _ in range(5)]
    new = [game(forest=[4, 5 + n % 2], forest_flags=[7 + n % 2]) for n in range(4)]
    screen = await start(campaign(*old, *new, 112), at="stats")
    screen.sees("Total, 36, +17", "Games with details, 17, −2")
    screen.sees("Objectives, 10, +1", "Flags, 7, −3", "Left out, with only a total: game 10.")


def test_parts_are_rounded_so_that_they_add_up():
    assert adding_up({"a": 1.4, "b": 1.4, "c": 1.2}) == {"a": 2, "b": 1, "c": 1}
    assert adding_up({"a": 1.6, "b": 1.6, "c": 0.8}) == {"a": 2, "b": 1, "c": 1}
