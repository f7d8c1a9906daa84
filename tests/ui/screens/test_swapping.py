"""Groups that share one box."""

import asyncio
from datetime import date

import pytest

from companion.logbook import groups
from companion.logbook.shared_box import swapping
from companion.ui.cards.group.recency import last_played
from companion.ui.screens.campaign.swap import swap_notice
from tests.examples import campaign, game


def ahead(**fields):
    games = (400, game(400, red_hearts=[6]), game(river=30))
    return campaign(*games, to=["deer"], name="Ahead", **fields)


async def sharing(start, owner, other, at="table"):
    screen = await start(owner, other, at=at)
    await swapping.set_up(screen.app.book, screen.app.book.progress(owner.id))
    await screen.settle()
    return screen


def in_page(screen, call, *arguments):
    return screen.shell.drawing.context().run(call, *arguments)


def state(screen, group):
    progress = screen.app.book.progress(group.id)
    notice = in_page(screen, swap_notice, screen.shell, progress)
    if notice:
        return notice.content.content.label
    return "bare" if swapping.last_set_up(screen.app.book, progress.edition).is_bare else "set up"


@pytest.mark.parametrize(
    ("day", "words"),
    [
        (None, ""),
        (date(2026, 11, 9), "last played today"),
        (date(2026, 11, 3), "last played today"),
        (date(2026, 11, 2), "last played yesterday"),
        (date(2026, 10, 28), "last played 6 days ago"),
        (date(2026, 10, 27), "last played 1 week ago"),
        (date(2026, 10, 4), "last played 4 weeks ago"),
        (date(2026, 10, 3), "last played 1 month ago"),
        (date(2025, 11, 4), "last played 11 months ago"),
        (date(2025, 11, 3), "last played 1 year ago"),
    ],
)
async def test_a_group_shows_when_it_last_played(start, day, words):
    crew = campaign(game(100, played_on=day), 100)
    screen = await start(crew)
    await screen.tap("Back")
    assert in_page(screen, last_played, crew) == words
    assert ("last played" in screen.text) is bool(words)
    screen.sees(words)


async def test_a_swap_is_announced_until_it_is_done(start):
    owner, behind = ahead(), campaign(100, name="Behind", add_ons=frozenset({"great_mill"}))
    screen = await sharing(start, owner, behind)
    assert state(screen, owner) == "set up"
    assert state(screen, behind) == "Swap the pieces first, 5 things to move · last used by Ahead"
    await screen.tap(*(f"Everything that came from Box {n}" for n in (2, 3, 4, 5)))
    assert (
        state(screen, behind) == "Take out your pieces first, 1 thing to move · last used by Ahead"
    )
    await screen.tap("The Great Mill")
    assert state(screen, behind) == "set up"


async def test_ticks_outlast_a_restart_and_can_be_taken_away(start):
    screen = await sharing(start, ahead(), campaign(100, name="Behind"))
    lines = [f"Everything that came from Box {n}" for n in (2, 4)]
    await asyncio.gather(*(screen.send(screen.button(line), "click") for line in lines))
    screen = await start(at=screen.shell.navigation.route)
    screen.sees("2 of 4 done")
    await screen.tap(lines[0])
    assert [screen.is_on(line) for line in lines] == [False, True]


async def test_add_ons_are_put_back_and_packed_up(start):
    owner = ahead(add_ons=frozenset({"wetterau"}))
    screen = await sharing(start, owner, campaign(name="New"))
    assert "The Wetterau" in screen.labels()
    await screen.go(f"/group/{owner.id}/pack-up")
    assert "The Wetterau" in screen.labels()


async def test_a_group_is_never_told_that_it_was_the_last_to_play(start):
    owner = ahead()
    screen = await sharing(start, owner, campaign(name="New"))
    await screen.go(f"/group/{owner.id}/history")
    await screen.tap("Game 2", "More", "Delete this game", "Delete and take them back")
    assert state(screen, owner) == "Put some pieces back first, 4 things to move"
    await screen.go(f"/group/{owner.id}/table")
    screen.sees(
        "no longer part of your campaign", "Deer, Card, objective tile, forest 7", "Into Box 5"
    )
    assert "Last used by" not in screen.text
    assert "See their list" not in screen.text


async def test_a_deleted_groups_pieces_are_put_back_without_its_list(start):
    owner, new = ahead(), campaign(name="New")
    screen = await sharing(start, owner, new)
    await groups.delete_group(screen.app.book, screen.app.book.progress(owner.id).campaign)
    await screen.settle()
    screen.sees("Left by Ahead, a group that was deleted", "Everything that came from Box 4")
    assert "Pack up" not in screen.text
    await screen.go(f"/group/{new.id}/pack-up")
    assert "Ship" not in screen.text
    await screen.tap("All packed")
    assert state(screen, new) == "bare"


async def test_a_swap_describes_the_tiles(start):
    screen = await start(ahead(), at="table")
    screen.sees("5 landscape tiles: 3 flags, a rail end and a river end")


async def test_the_other_groups_list_is_shown_only_after_a_warning(start):
    screen = await sharing(start, ahead(), campaign(400, to=["warehouse"], name="Behind"))
    screen.sees("Deer, with its pieces", "Everything that came from Box 4")
    await screen.tap("See their list")
    screen.sees("This spoils the surprise")
    assert not any(secret in screen.text for secret in ("Ship", "forest 7"))
    await screen.tap("Not now", "See their list", "Show it")
    screen.sees("Deer, Card, objective tile, forest 7", "Into Box 4", "Ship, Card, special tile")


async def test_the_swap_stays_after_its_last_tick_and_its_button_leads_to_the_piles(start):
    screen = await sharing(start, campaign(100, name="Ahead"), campaign(name="New"))
    await screen.tap("Everything that came from Box 1")
    screen.sees("1 of 1 done")
    assert "Play along" not in screen.labels()
    await screen.tap("All in place")
    screen.sees("Game 1", "Shuffle the objective tiles, 25", "Play along")


async def test_a_group_cannot_pack_up_anothers_pieces(start):
    owner = ahead()
    screen = await sharing(start, owner, campaign(100, name="Behind"), at="pack-up")
    screen.sees("Last used by Ahead")
    await screen.tap("Done")
    assert state(screen, owner) == "set up"
