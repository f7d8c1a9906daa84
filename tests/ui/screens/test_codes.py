"""Showing a code and scanning one. The camera's news is made up; a browser test has a real one."""

import asyncio
from dataclasses import replace

import flet as ft
import pytest

from companion.exchange import campaign_codes
from companion.logbook.safekeeping import backups, other_phone, sending
from companion.rules.merge import edits
from companion.ui.page.link import Browser
from companion.ui.screens.phones import changing_code
from tests.examples import campaign, game
from tests.fixtures.campaigns import stored, totals, varied_campaign

HOME = "https://example.org/dorf/"
CREW, LONG = campaign(113, 141), varied_campaign(1, games=8)
CODES = sending.codes_for([LONG], HOME)


@pytest.fixture
def phone(start):
    """Starts a phone that can scan. Its `camera` lists each switching on and off."""

    async def started(*campaigns, at="/", **browser):
        screen = await start(*campaigns)
        link, screen.camera = screen.shell.link, []
        link.browser = Browser(**{"can_scan": True, "home": HOME, **browser})
        link.tell = lambda **news: screen.camera.extend(v for k, v in news.items() if k == "camera")
        await screen.go(at)
        return screen

    return started


async def hear(screen, *codes, **news):
    listener = screen.shell.link.listeners["camera"]
    for one in [{"code": code} for code in codes] or [news]:
        listener(one)
    await screen.settle()


def code_on(screen):
    return next(image.src for image in screen.controls(ft.Image) if image.gapless_playback)


async def test_the_code_goes_through_all_parts_and_stops_with_its_screen(phone, monkeypatch):
    monkeypatch.setattr(changing_code, "SECONDS_PER_CODE", 0.004)
    screen, before = await phone(LONG), asyncio.all_tasks()
    await screen.tap("Show a code")
    screen.sees("8 games", "The code keeps changing. Photos stay here.")
    unseen = set(map(changing_code.picture_of, CODES))
    async with asyncio.timeout(20):
        while unseen:
            unseen.discard(code_on(screen))
            await asyncio.sleep(0.001)
    await screen.tap("Back")
    assert not [task for task in asyncio.all_tasks() - before if "turn" in repr(task)]


async def test_without_an_address_for_others_the_code_says_what_to_do(phone):
    screen = await phone(CREW, home="http://127.0.0.1:8550/")
    screen.app.device.is_shared = True
    await screen.tap("Show a code")
    [code] = sending.codes_for([CREW], "Tap “Scan another phone” in Dorfromantik Companion. ")
    assert code_on(screen) == changing_code.picture_of(code)


async def test_the_code_holds_all_groups_or_those_that_were_asked_for(phone):
    third = campaign(99, name="Third")
    screen = await phone(CREW, LONG, third, at="/code")
    screen.sees("3 groups · 11 games", "Now scan theirs")
    await screen.go(f"/code?groups={CREW.id},{third.id}&reply=1")
    screen.sees("2 groups · 3 games", "On the other phone, tap “Now scan theirs”.")
    # A file would hold the third group too.
    assert screen.labels()[1:] == ["They have it", "Now scan theirs"]


async def test_sideways_the_code_stands_beside_a_notice_and_keeps_its_size(phone):
    screen = await phone(CREW)
    screen.session.apply_page_patch({"width": 568, "height": 320})
    await screen.go("/code?reply=1")
    screen.shell.notices.tell("Updated.")
    await screen.settle()
    screen.sees("Updated.", "They have it")
    [code] = (image for image in screen.controls(ft.Image) if image.gapless_playback)
    assert 260 < code.width < 568 / 2


async def test_a_campaign_that_is_too_long_goes_as_a_file(phone, monkeypatch):
    monkeypatch.setattr(campaign_codes, "MAX_PARTS", 1)
    screen = await phone(LONG, at=f"/group/{LONG.id}/code")
    screen.sees("This campaign is too long for a code")
    await screen.tap("Send a file")
    assert screen.saved_file()[0].endswith(".sqlite")


@pytest.mark.parametrize(
    ("taps", "lacks"),
    [
        (["Back"], 0),
        (["They have it"], 1),
        (["Send a link", "Copy the link"], 1),
        (["Send a file"], 1),
    ],
)
async def test_a_group_counts_as_exchanged_once_it_has_left(phone, taps, lacks):
    screen = await phone(CREW, at=f"/group/{CREW.id}/code")
    await screen.tap(*taps)
    further = replace(CREW, games=(*CREW.games, game(150)))
    assert other_phone.games_not_there(screen.app.book, further) == lacks


async def test_a_scan_shows_its_progress_and_ends_in_the_preview(phone):
    screen = await phone()
    await screen.tap("Scan another phone")
    await hear(screen, CODES[2], CODES[0], CODES[2])
    screen.sees(f"2 of {len(CODES)} parts")
    await hear(screen, "https://example.org/menu")
    screen.sees("That code holds no campaign.", f"2 of {len(CODES)} parts")
    assert screen.camera == [True]
    await hear(screen, *CODES, *CODES)
    screen.sees("8 games · will be added")
    assert (screen.camera[-1], stored(screen.app.book)) == (False, [])
    await screen.tap("Add")
    assert stored(screen.app.book) == [LONG]


async def test_a_scan_is_no_backup(phone):
    screen = await phone(at="/scan")
    await hear(screen, *CODES)
    await screen.tap("Add")
    assert backups.backup_state(screen.app.book).games_only_here == 8


async def test_back_steps_through_the_questions_and_then_leads_to_the_group(phone):
    def scored(*totals):
        pairs = zip(CREW.games, totals, strict=True)
        games = tuple(replace(one, entries=game(total).entries) for one, total in pairs)
        return edits.recorded(CREW, replace(CREW, games=games))

    screen = await phone(scored(114, 142), LONG, at=f"/group/{CREW.id}/code")
    await screen.tap("Now scan theirs")
    await hear(screen, *sending.codes_for([scored(115, 143)], HOME))
    await screen.tap("As on this phone", "As on this phone")
    screen.sees("Your answers", f"Not in that code: {LONG.name}")
    for question in ("Question 2 of 2", "Question 1 of 2"):
        await screen.tap("Back")
        screen.sees(question)
    await screen.tap("Back")
    assert screen.shell.navigation.route == f"/group/{CREW.id}"


async def test_the_camera_stops_with_its_screen(phone):
    screen = await phone(CREW, at=f"/group/{CREW.id}/code")
    await screen.tap("Now scan theirs", "Back")
    screen.sees("To another phone")
    assert screen.camera == [True, False]


@pytest.mark.parametrize(
    ("codes", "trouble", "said"),
    [
        ((), "refused", "may not use the camera"),
        ((), "missing", "found no camera"),
        ((), "busy", "does not answer"),
        ((), "decoder", "could not be loaded"),
        ((CODES[0], *sending.codes_for([CREW], HOME)), "", "the codes of two campaigns"),
        ((f"{CODES[0]}{'a' * 500}",), "", "more than the app can scan"),
        (campaign_codes.cut(["9.abc.0123abcd"]), "", "a newer version"),
    ],
)
async def test_a_trouble_is_named_changes_nothing_and_can_be_tried_again(
    phone, codes, trouble, said
):
    screen = await phone(CREW, at="/scan")
    await hear(screen, *codes, trouble=trouble)
    screen.sees(said, "Nothing has been changed or erased.")
    assert (screen.camera[-1], totals(screen.app.book)) == (False, {"Crew": [113, 141]})
    await screen.tap("Scan again")
    await hear(screen, *CODES)
    screen.sees("will be added")


async def test_scanning_is_offered_only_where_it_works(phone):
    screen = await phone(CREW, can_scan=False)
    for address in ("/", "/settings", "/import", f"/group/{CREW.id}/code", "/scan"):
        await screen.go(address)
        assert not [name for name in screen.labels() if name.startswith(("Scan", "Now scan"))]
    screen.sees("The app cannot scan here.")
    assert screen.camera == []


@pytest.mark.parametrize("is_ios", [False, True])
async def test_a_part_that_the_phones_own_camera_opens_says_what_to_do(phone, is_ios):
    screen = await phone(at=CODES[1].removeprefix(f"{HOME}#"), is_ios=is_ios)
    screen.sees("Tap “Scan another phone”.")
    assert ("Open the app from your Home Screen." in screen.texts()) == is_ios
    assert screen.camera == []
    await screen.tap("Scan another phone")
    assert screen.camera == [True]


@pytest.mark.parametrize(
    ("home", "lan", "offered"),
    [
        (HOME, None, HOME),
        ("http://127.0.0.1:8550/", None, None),
        ("http://localhost:8550/", None, None),
        ("http://127.0.0.1:8550/", "http://192.168.1.7:8550/?k=1", "http://192.168.1.7:8550/"),
    ],
)
async def test_a_friend_is_offered_only_an_address_that_opens(phone, home, lan, offered):
    screen = await phone(home=home)
    screen.app.device.lan_address = lan
    await screen.go("/settings")
    offers = [name for name in screen.labels() if name.startswith("Give the app")]
    assert offers == ([f"Give the app to a friend, {offered}"] if offered else [])
