"""After an update, this phone says what the other one lacks, and remembers it."""

from dataclasses import replace
from datetime import date

import pytest

from companion.exchange import campaign_link
from companion.logbook.safekeeping import other_phone
from companion.logbook.safekeeping.comparing import Contents
from companion.logbook.safekeeping.restoring import read_scanned
from companion.rules.merge import edits
from companion.rules.records.campaign import Origin
from companion.ui import links
from companion.ui.page.link import Browser
from tests.examples import campaign, game
from tests.fixtures.campaigns import stored, totals

CREW = campaign(113, 141)
MINE, THEIRS = game(20, played_on=date(2026, 3, 1)), game(30, played_on=date(2026, 3, 9))
REPLY, HOME = links.code([CREW.id], is_reply=True), links.group_by_id(CREW.id)
SAME = "This group is the same on both phones. On the other phone, tap “They have it”."


def changed(copy=CREW, **fields):
    return edits.recorded(copy, replace(copy, **fields))


def plus(*games):
    return changed(games=(*CREW.games, *games))


def with_first_game(**fields):
    return changed(games=(replace(CREW.games[0], **fields), CREW.games[1]))


async def show(screen, contents):
    screen.shell.navigation.go("/import", carrying=contents)
    await screen.settle()


async def scan(screen, *sent):
    await show(screen, read_scanned(map(campaign_link.write, sent)))


def outcome(screen):
    return screen.shell.navigation.route, screen.shell.notices.current.text


def not_there(screen):
    return other_phone.games_not_there(screen.app.book, screen.app.book.progress(CREW.id).campaign)


async def test_a_scan_leads_to_the_reply_and_undo_forgets_nothing_of_the_other_phone(start):
    screen = await start(plus(MINE))
    await scan(screen, plus(THEIRS))
    screen.sees("1 new game", "Photos stay on the phone that took them.")
    await screen.tap("Update")
    assert outcome(screen) == (REPLY, "Updated. Not on the other phone yet: 1 game.")
    await screen.tap("Undo")
    assert totals(screen.app.book) == {"Crew": [113, 141, 20]}
    await screen.go(HOME)
    await screen.tap("1 game is not on the other phone yet")
    assert screen.shell.navigation.route == links.code([CREW.id])


@pytest.mark.parametrize(
    ("here", "lack"),
    [
        (plus(MINE, THEIRS), "2 games"),
        (with_first_game(note="Rain"), "1 correction"),
        (changed(players=("Oma",)), "changes to the group"),
        (changed(name="Lake House"), "changes to the group"),
    ],
)
async def test_a_scan_that_brings_nothing_offers_the_code(start, here, lack):
    screen = await start(here)
    await scan(screen, CREW)
    screen.sees("brings nothing new", lack)
    await screen.tap("Show a code")
    assert outcome(screen) == (REPLY, f"Not on the other phone yet: {lack}.")
    assert (stored(screen.app.book), not_there(screen)) == ([here], len(here.games) - 2)


async def test_the_map_is_a_lack(start):
    crew = campaign(113, 400, to=["circus"])
    before = replace(crew, circles=(), destination=None)
    screen = await start(edits.recorded(before, crew))
    await scan(screen, before)
    await screen.tap("Show a code")
    screen.sees("Not on the other phone yet: changes on the map.")


ROW = Origin(source_id="7", played_on=date(2026, 3, 1), total=20)
ONE_ROW = [replace(MINE, id=letter * 32, origin=ROW) for letter in "ab"]


@pytest.mark.parametrize(
    ("here", "there"),
    [
        (CREW, CREW),
        (CREW, plus(THEIRS)),
        (with_first_game(photo="a" * 32), plus(THEIRS)),
        (replace(CREW, name="Crew (2)"), plus(THEIRS)),
        (CREW, replace(plus(THEIRS), name="Crew (2)")),
        (plus(ONE_ROW[0]), plus(ONE_ROW[1])),
        (plus(ONE_ROW[1]), plus(ONE_ROW[0])),
    ],
)
async def test_photos_numbered_names_and_second_ids_are_no_lack(start, here, there):
    screen = await start(*[campaign()] * (here.name != "Crew"), here)
    await scan(screen, there)
    await screen.tap(screen.main)
    route, said = outcome(screen)
    assert (route, said.removeprefix("Updated. "), not_there(screen)) == (HOME, SAME, 0)


async def test_an_answer_is_a_lack_until_the_other_phone_has_heard_it(start):
    mine, theirs = (with_first_game(entries=game(total).entries) for total in (115, 118))
    screen = await start(mine)
    await scan(screen, theirs)
    await screen.tap("As on the other phone", "Update")
    assert outcome(screen) == (REPLY, "Updated. Not on the other phone yet: your answers.")
    [answered] = stored(screen.app.book)
    await screen.app.book.commit((answered, None))
    await screen.app.book.commit((None, theirs))
    await scan(screen, answered)
    await screen.tap("Done")
    assert outcome(screen) == (HOME, SAME)
    assert stored(screen.app.book)[0].edits == answered.edits != theirs.edits


async def test_several_groups_are_one_tap_and_the_reply_holds_those_that_lack(start):
    attic, new = campaign(90, name="Attic"), campaign(80, name="New")
    screen = await start(plus(MINE), attic)
    await scan(screen, CREW, changed(attic, games=(*attic.games, THEIRS)), new)
    await screen.tap("Update")
    assert screen.shell.navigation.route == REPLY
    assert totals(screen.app.book) == {"Crew": [113, 141, 20], "Attic": [90, 30], "New": [80]}
    assert other_phone.games_not_there(screen.app.book, replace(new, games=(*new.games, MINE))) == 1


@pytest.mark.parametrize(
    ("taps", "said", "counted"),
    [
        (["Update"], "Updated. Not on the other phone yet: 1 game.", 1),
        (["Other options", "Keep both", "Restore"], "Restored.", 0),
    ],
)
async def test_a_file_is_another_phones_only_in_an_update(start, taps, said, counted):
    screen = await start(plus(MINE))
    await show(screen, Contents((plus(THEIRS),)))
    assert "Photos stay" not in screen.text
    await screen.tap(*taps)
    assert (outcome(screen)[1], not_there(screen)) == (said, counted)
    assert screen.shell.navigation.route != REPLY


async def test_a_backup_that_only_adds_a_group_speaks_of_no_other_phone(start):
    screen = await start(plus(MINE))
    await show(screen, Contents((CREW, campaign(90, name="Attic"))))
    await screen.tap("Restore")
    assert (outcome(screen), not_there(screen)) == (("/", "Restored."), 0)


async def test_an_older_backup_speaks_of_another_phone_only_if_there_was_one(start):
    screen = await start(plus(MINE))
    await show(screen, Contents((CREW,)))
    await screen.tap("Done")
    assert screen.shell.notices.current is None
    await other_phone.note_sent(screen.app.book, [CREW])
    await show(screen, Contents((CREW,)))
    await screen.tap("Done")
    screen.sees("Not on the other phone yet: 1 game.")


async def test_a_deleted_game_with_a_photo_here_is_asked_about(start):
    screen = await start(with_first_game(photo="a" * 32))
    await scan(screen, changed(games=CREW.games[1:]))
    screen.sees("Game 1 was deleted on the other phone", "with a photo of its own")


async def test_a_group_that_is_left_is_not_called_the_same(start):
    screen = await start(CREW)
    await scan(screen, plus(THEIRS))
    await screen.tap("Other options", "Leave as it is", "Done")
    assert (screen.shell.notices.current, stored(screen.app.book)) == (None, [CREW])


async def test_the_menu_offers_to_scan_only_where_the_phone_can(start):
    screen = await start(CREW)
    assert "other phone yet" not in screen.text
    await screen.tap("More")
    assert screen.labels()[2:4] == ["Show a code", "Send to another phone"]
    screen.shell.link.browser = Browser(can_scan=True)
    await screen.go(HOME)
    await screen.tap("More", "Scan another phone")
    assert screen.shell.navigation.path == "/scan"
