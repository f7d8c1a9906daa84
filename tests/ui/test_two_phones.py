"""Phones that one computer serves."""

import flet as ft

from tests.browser.phone import SAVE_AS_IT_IS
from tests.examples import campaign, game
from tests.fixtures.campaigns import totals
from tests.ui.screen import Screen


async def both(start, *campaigns, **options):
    one = await start(*campaigns, **options)
    return one, await Screen.open(one.app, one.shell.navigation.route)


async def test_the_other_phone_is_shown_the_result_and_follows_an_undo(start):
    one, two = await both(start, campaign(), at="score")
    await one.tap("All rail")
    await two.tap("Longest rail")
    await one.tap(*SAVE_AS_IT_IS)
    two.sees("26", "Vagabond", "saved on another phone")
    assert "another phone" not in one.text
    assert two.shell.navigation.route == one.shell.navigation.route
    await one.tap("Undo")
    await two.settle()
    two.sees("Total 26")


async def test_taps_that_cross_the_other_phones_save_begin_no_second_game(start):
    one, two = await both(start, campaign(), at="score")
    await one.tap("All rail")
    late = [two.button(name) for name in ("Forest 5", "Save")]
    await one.tap("Save")
    await one.send(one.button("Save with 0 for these"), "click")
    for button in late:
        await two.send(button, "click")
    await two.settle()
    assert "Not saved" not in two.text
    assert (totals(one.app.book), one.app.book.drafts.all()) == ({"Crew": [26]}, {})


async def test_the_other_phone_is_shown_an_inserted_game(start):
    crew = campaign(game(200))
    one, two = await both(start, crew, at=f"game/{crew.games[0].id}/insert")
    await one.tap("All rail", *SAVE_AS_IT_IS)
    two.sees("26, Vagabond", "saved on another phone")


async def test_language_and_theme_belong_to_each_phone(start):
    one, two = await both(start, at="/settings")
    await one.tap("Dark", "Deutsch")
    one.sees("Einstellungen")
    two.sees("Settings")
    assert two.session.page.theme_mode is ft.ThemeMode.SYSTEM
