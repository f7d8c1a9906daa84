"""What a long campaign brings: comparisons, the year, feats and a race."""

import json
from dataclasses import replace
from datetime import date
from urllib.parse import unquote

import flet as ft

from companion.exchange import campaign_link
from companion.logbook import groups, players
from companion.logbook.demo import played
from companion.logbook.safekeeping import backups, sending
from companion.rules.editions.base import BASE
from companion.rules.records.campaign import HandMark
from companion.rules.records.players import Renaming
from companion.ui.widgets import art
from tests.examples import campaign, game
from tests.fixtures.campaigns import FIXTURES, stored
from tests.fixtures.imports import games_of, previewed

DAY = date(2026, 3, 7)


def finished(name="Old Hands"):
    return played(name, ("Greta",), None, DAY, seed=3, edition=BASE)


async def score(screen, number, total):
    await screen.tap(f"Score game {number}")
    await screen.enter_total(total)
    await screen.tap("Save")


async def test_starting_again_is_a_race_also_under_another_name(start):
    old = finished()
    screen = await start(old)
    screen.sees("Challenges", "Just for fun", "Top ten")
    assert {"Boxes", "Start again"}.isdisjoint(screen.texts())
    await screen.tap("Everything is unlocked")
    screen.sees("Can you do it in fewer than")
    await screen.tap("Start again")
    new = next(one for one in stored(screen.app.book) if one.id != old.id)
    await groups.edit_group(screen.app.book, new, "Fresh", (), ())
    await screen.settle()
    await score(screen, 1, 194)
    screen.sees(f"Game 1: you 194, last time {old.games[0].total}")
    await screen.follow()
    screen.sees("Last time took", "Checkmarks so far: you 7, last time")
    await screen.go(f"/group/{old.id}/keepsake")
    assert "Start again" not in screen.text


async def test_another_group_of_the_edition_can_be_laid_over_the_chart(start):
    others = campaign(100, 171, name="Next door"), campaign(90, name="Kyoto", edition="sakura")
    screen = await start(*others, campaign(name="Newcomers"), campaign(113), at="stats")
    await screen.tap("Compare with another group")
    assert "Kyoto" not in screen.text
    assert "Newcomers" not in screen.text
    await screen.tap("Next door", "Campaign")
    await score(screen, 2, 194)
    screen.sees("Game 2: you 194, Next door 171")


async def test_the_top_rank_is_crowned_once_and_its_group_wears_the_crown(start):
    screen = await start(campaign(113))
    await score(screen, 2, 405)
    screen.sees("You reached the highest rank!")
    await screen.tap("Later")
    await score(screen, 3, 410)
    assert "crown" not in screen.text
    await screen.go("/")
    assert any(name.startswith("Crew") and name.endswith("Empress") for name in screen.labels())


async def test_history_is_silent_on_checkmarks_once_the_map_is_full(start):
    old = finished()
    screen = await start(replace(old, games=(*old.games, game(360))), at="history")
    assert "checkmarks" not in next(n for n in screen.labels() if "Baroness, 360" in n)


async def test_one_groups_year_is_one_tap_away(start):
    screen = await start(campaign(game(205, played_on=DAY, minutes=100)))
    await screen.go("/")
    await screen.tap("Our 2026, 1 game · 2 hours")
    screen.sees("Our 2026, 1 game, 2 hours, 205 best", "First game of 200 or more, 7 Mar")
    assert "Share our year" in screen.labels()


async def test_a_village_hides_what_the_group_beside_it_has_not_seen(start):
    def shows_ship(screen):
        return art.of("ship", BASE, 1).src in [image.src for image in screen.controls(ft.Image)]

    marks = (game(150, hand_marks=(HandMark("ship", True),)),)
    screen = await start(campaign(*marks))
    await screen.go("/")
    assert shows_ship(screen)
    await groups.create_group(screen.app.book, "Beginners")
    await screen.settle()
    assert not shows_ship(screen)


async def test_a_new_campaigns_link_opens_with_its_best_score_and_one_button(start):
    screen = await start()
    await screen.go("/" + campaign_link.write(campaign(113, 141)).removeprefix("#/"))
    screen.sees("Best score 141 · Actress")
    assert screen.labels() == ["Back", "Add"]


async def test_the_filter_follows_a_merged_name(start):
    games = game(100, players=("Anna",)), game(120, players=("Ana",)), game(90, players=("Ben",))
    screen = await start(campaign(*games), at="history?player=Ana")
    await players.rename(screen.app.book, stored(screen.app.book)[0], Renaming("Ana", "Anna", True))
    await screen.settle()
    assert [name[:6] for name in screen.labels() if name.startswith("Game ")] == [
        "Game 2",
        "Game 1",
    ]


async def test_a_name_that_an_archived_group_has_says_so(start):
    screen = await start(replace(campaign(113), archived=True))
    await screen.go("/")
    await screen.create_group("Crew")
    screen.sees("There is already a group called “Crew”. It is archived.")


async def test_a_wide_screen_shows_history_beside_the_open_game(start):
    screen = await start(campaign(113, 141), at="history", width=1180)
    screen.sees("141, Actress")
    await screen.tap("Game 1")
    screen.sees("113, Fisherwoman", "History")
    await screen.tap("Edit")
    screen.sees("Edit game 1")


async def test_a_duration_travels_in_links_exports_logs_and_to_bg_stats(book):
    crew = campaign(game(113, played_on=DAY, minutes=47), game(141, played_on=DAY))
    await book.commit((None, crew))
    assert campaign_link.read(campaign_link.write(crew)).games == crew.games
    assert [g.minutes for g in games_of(previewed(backups.make_spreadsheet(book).data))] == [
        47,
        None,
    ]
    sheet = "Score;Dauer\n113;1:10\n141;45 min\n150;"
    assert [g.minutes for g in games_of(previewed(sheet))] == [70, 45, None]
    log = (FIXTURES / "layouts" / "same-name.json").read_text()
    log = log.replace('"gameRefId"', '"durationMin": 52, "gameRefId"')
    xml = '<plays><play length="38"><item objectid="370591"/><players><player score="99"/>'
    logs = (log, f"{xml}</players></play></plays>")
    assert [games_of(previewed(one))[0].minutes for one in logs] == [52, 38]
    sent = [sending.link_to_bg_stats(book, crew, one).partition("=")[2] for one in crew.games]
    assert [json.loads(unquote(one)).get("durationMin") for one in sent] == [47, None]
