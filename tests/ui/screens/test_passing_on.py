"""A campaign on its way between two phones, and a game on its way to friends."""

import json
import re
from dataclasses import replace
from datetime import date
from urllib.parse import unquote

import pytest

from companion.exchange import campaign_link
from companion.logbook.demo import played
from companion.logbook.safekeeping import sending
from companion.messages import Refusal
from companion.rules.campaign import corrections
from companion.rules.editions.base import BASE
from companion.rules.merge import edits
from companion.ui.editions import words_of
from companion.ui.page.link import Browser
from tests.examples import campaign, game, random_campaign
from tests.fixtures.campaigns import stored, totals

CREW = campaign(113, 141, 139)


def later(*games, copy=CREW):
    return edits.recorded(copy, replace(copy, games=games))


def with_total(one, total):
    return replace(one, entries=game(total).entries)


async def receive(screen, sent):
    await screen.go("/settings")
    await screen.tap("Paste a link")
    await screen.type("Link", campaign_link.write(sent))
    await screen.tap("Open")


async def test_a_copy_that_is_further_on_updates_and_can_be_undone(start):
    screen = await start(CREW)
    first, second, third = CREW.games
    await receive(screen, later(first, with_total(second, 144), third, game(150)))
    screen.sees("1 new game, 1 corrected")
    assert stored(screen.app.book) == [CREW]
    await screen.tap("Update")
    assert totals(screen.app.book) == {"Crew": [113, 144, 139, 150]}
    await screen.tap("Undo")
    assert totals(screen.app.book) == {"Crew": [113, 141, 139]}
    # What was undone can be taken in again.
    await receive(screen, later(first, with_total(second, 144), third, game(150)))
    await screen.tap("Update")
    assert totals(screen.app.book) == {"Crew": [113, 144, 139, 150]}


async def test_the_preview_lists_each_change(start):
    screen = await start(CREW)
    first, second, _ = CREW.games
    sent = later(first, with_total(second, 144), game(150))
    await receive(screen, edits.recorded(sent, replace(sent, name="Lake House", archived=True)))
    screen.sees("Game 3 is deleted", "139 points", "Game 3 is new", "150 points")
    screen.sees("Game 2 is corrected", "141 points, now 144 points")
    screen.sees("Crew, now Lake House", "The group is archived")


async def test_an_older_copy_changes_nothing_and_says_so(start):
    screen = await start(CREW)
    await receive(screen, replace(CREW, games=CREW.games[:2]))
    screen.sees("The other copy brings nothing new.")
    await screen.tap("Done")
    screen.sees("Not on the other phone yet: 1 game.")
    assert stored(screen.app.book) == [CREW]


async def test_an_unlock_is_not_taken_back_unasked(start):
    screen = await start(crew := campaign(113, 141))
    await receive(screen, edits.recorded(crew, corrections.delete_game(crew, 2)))
    screen.sees("You would lose", "Box 2")
    await screen.tap("Keep our unlocks")
    await screen.tap("Update")
    assert (totals(screen.app.book), screen.progress().kit.boxes) == ({"Crew": [113]}, {1, 2})


async def test_a_cut_link_in_the_address_names_the_cause(start):
    screen = await start(at=campaign_link.write(CREW)[1:-20])
    screen.sees("This link is cut short.")
    assert stored(screen.app.book) == []


@pytest.mark.parametrize("is_installed", [False, True])
async def test_safari_on_an_iphone_says_that_it_is_not_the_app(start, is_installed):
    screen = await start()
    screen.shell.link.browser = Browser(is_ios=True, is_installed=is_installed)
    await screen.go(campaign_link.write(CREW)[1:])
    screen.sees("will be added")
    assert ("This is not the app on your Home Screen" in screen.text) is not is_installed


async def test_a_shared_game_names_nothing_from_a_box(start):
    progress = random_campaign(3, games=16)
    edition, screen = progress.edition, await start(progress.campaign)
    secrets = [str(words_of(edition).achievements[key]) for key in progress.kit.achievements]
    assert len(secrets) > 10
    for outcome in progress.outcomes:
        await screen.go(f"/group/{progress.campaign.id}/game/{outcome.game.id}/share")
        screen.sees(f"Crew scored {outcome.total} points in Dorfromantik")
        link = unquote(screen.button("Send to BG Stats").action.url)
        assert json.loads(link.partition("=")[2])["players"][0]["score"] == outcome.total
        assert [name for name in secrets if name in screen.text + link] == []


@pytest.mark.parametrize("way_out", ["Done", "Close"])
async def test_a_note_is_kept_however_its_panel_is_left(start, way_out):
    screen = await start(CREW, at=f"game/{CREW.games[0].id}")
    await screen.tap("Note")
    await screen.type("Note", "e.g. a long river")
    await screen.tap(way_out)
    assert stored(screen.app.book)[0].games[0].note == "e.g. a long river"


async def test_a_long_link_has_short_runs_and_gives_way_to_the_file(start):
    crew = played("Crew", ("Ana",), 20, date(2026, 1, 1), seed=3, edition=BASE)
    link = campaign_link.write(crew)
    assert max(map(len, re.findall(r"[\w-]+", link))) == 250
    assert campaign_link.read(link) == campaign_link.read(link.replace("..", "")) == crew
    with pytest.raises(Refusal, match=r"cut short. Ask for it again, or for a file"):
        campaign_link.read(link[:1000])
    screen = await start(crew)
    await screen.tap("More", "Send to another phone")
    assert screen.labels()[2:] == ["Send as a file", "Copy the link"]
    screen.sees("Whoever has the link can read the campaign.")


async def test_bg_stats_gets_noon_in_utc_and_an_undated_game_says_what_it_gets(start):
    crew = campaign(game(113, played_on=date(2026, 1, 3)), 141)
    screen = await start(crew, at=f"game/{crew.games[1].id}/share")
    screen.sees("This game has no date, so BG Stats will log it as today’s.")
    from_auckland = sending.link_to_bg_stats(screen.app.book, crew, crew.games[0], 13 * 60)
    assert '"playDate":"2026-01-02 23:00:00"' in unquote(from_auckland)
