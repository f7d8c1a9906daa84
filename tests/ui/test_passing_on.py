"""A campaign on its way between two phones, and a game on its way to friends."""

import json
from dataclasses import replace
from datetime import date
from urllib.parse import unquote

import pytest

from companion.exchange import campaign_link
from companion.rules import corrections, edits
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


async def update(screen):
    """The last of that name. A choice on the card comes before it."""
    surface = [one for label, one in screen._buttons() if label == "Update"][-1]
    await screen.send(surface, "click")
    await screen.settle()


async def test_a_copy_that_is_further_on_updates_and_can_be_undone(start):
    screen = await start(CREW)
    first, second, third = CREW.games
    await receive(screen, later(first, with_total(second, 144), third, game(150)))
    screen.sees("1 new game, 1 corrected")
    assert stored(screen.app.book) == [CREW]
    await update(screen)
    assert totals(screen.app.book) == {"Crew": [113, 144, 139, 150]}
    await screen.tap("Undo")
    assert totals(screen.app.book) == {"Crew": [113, 141, 139]}
    # What was undone can be taken in again.
    await receive(screen, later(first, with_total(second, 144), third, game(150)))
    await update(screen)
    assert totals(screen.app.book) == {"Crew": [113, 144, 139, 150]}


async def test_an_older_copy_changes_nothing_and_says_so(start):
    screen = await start(CREW)
    await receive(screen, replace(CREW, games=CREW.games[:2]))
    screen.sees("The other copy is older, and changes nothing.")
    assert "Add" not in screen.labels()


async def test_each_conflict_must_be_answered(start):
    (first, *rest), day = CREW.games, date(2026, 3, 9)
    screen = await start(later(with_total(first, 115), *rest, game(150, played_on=day)))
    await receive(screen, later(with_total(first, 118), *rest, game(151, played_on=day)))
    screen.sees("Game 1 was changed on both phones", "Was this game scored on both phones?")
    await screen.tap("The other one’s")
    assert "Update" not in screen.labels()
    await screen.tap("They are two games")
    await update(screen)
    assert sorted(totals(screen.app.book)["Crew"]) == [118, 139, 141, 150, 151]


async def test_an_unlock_is_not_taken_back_unasked(start):
    screen = await start(crew := campaign(113, 141))
    await receive(screen, edits.recorded(crew, corrections.delete_game(crew, 2)))
    screen.sees("This change would lose", "Box 2")
    await screen.tap("Keep our unlocks")
    await update(screen)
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
