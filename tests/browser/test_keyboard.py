"""A keyboard and a screen reader: the order of the focus, and what is announced."""

import pytest
from playwright.sync_api import expect

from companion.hosts.client.texts import cover_texts
from tests.browser.keyboard import Keyboard
from tests.browser.offline.games import database_of
from tests.browser.phone import PATIENCE_MS
from tests.browser.test_playing import status
from tests.examples import campaign

ANDROID = "Mozilla/5.0 (Linux; Android 14; Pixel 8) Chrome/130.0.0.0 Mobile Safari/537.36"


@pytest.fixture
def crew_at(serve, tmp_path):
    """Serves a group at its first fork, and returns the address of one of its screens."""

    def address(screen):
        crew = campaign(190)
        (tmp_path / "data").mkdir()
        (tmp_path / "data" / "companion.sqlite").write_bytes(database_of(crew))
        return f"{serve().address}#/group/{crew.id}/{screen}"

    return address


def picture_of(phone, name):
    return phone.page.screenshot(clip=phone.control(name).bounding_box())


def test_a_game_is_scored_and_its_checkmarks_are_placed_by_keyboard(new_phone, crew_at, tmp_path):
    phone = new_phone(viewport={"width": 360, "height": 640})
    keys = Keyboard(phone).open(crew_at("score"))
    keys.press("Tab")
    keys.hears("# Game 2", "Total 0,")
    unfocused = picture_of(phone, "Forest 4")
    assert keys.tab_to("Forest 4")[-3:] == ["All markers", "All forest", "Forest 4"]
    assert picture_of(phone, "Forest 4") != unfocused
    keys.press("Space")
    keys.hears("Total 4,")
    assert keys.tab_to("Forest 6")[-3:] == ["Forest 5", "Forest second 5", "Forest 6"]
    keys.tab_to("All markers", "Shift+Tab")
    keys.press("Enter")
    keys.hears("Total 150,")

    keys.use("Longest river")
    keys.hears("# Longest river", "Step 3 of", "Total 150,")
    keys.press("Escape")
    keys.is_on("Longest river")
    keys.hears()
    expect(phone.control("Longest river")).to_be_in_viewport()

    keys.use("Count the rest")
    keys.hears("# Flags", "Step 1 of", "Total 150,")
    assert keys.tab_to("Forest flag") == ["Close", "Forest flag, empty"]
    keys.use("9")
    keys.hears("Forest flag 2", "Total 159,")
    keys.is_on("9")
    for number, flag in enumerate(("Grain flag", "Grain flag 2", "Village flag", "Village flag 2")):
        keys.press("Enter")
        keys.hears(flag, f"Total {168 + 9 * number},")
    keys.press("Enter")
    keys.hears("# Longest rail", "Step 2 of", "Total 204,")
    keys.use("A larger number")
    keys.hears("# Longest rail", "Nothing entered")
    keys.press("1", "6", "Backspace", "5")
    phone.sees("Entered: 15")
    keys.forget()
    keys.press("Enter")
    keys.hears("# Longest river", "Step 3 of")
    keys.use("1")
    keys.hears("# Red Hearts", "Step 4 of", "Total 220,")
    keys.use("1")
    keys.hears("# All counted", "Total 221")

    keys.use("Save")
    keys.hears("# 221", "Station", "8 checkmarks")
    keys.use("Open Box 5")
    keys.hears("# Box 5")
    keys.use("Look inside")
    keys.hears("# Box 5", "Take from Box 5")
    keys.use("Place 8 checkmarks")
    keys.hears("# Where do your 8")
    keys.use("Circus")
    keys.use("Place 4: Circus")
    keys.hears("# Circus")
    keys.use("Place 4 checkmarks")
    keys.hears("# Where do your 4")
    keys.use("Place 4: Warehouse")
    keys.hears("# Warehouse")
    (crew,) = status(tmp_path)
    assert (crew["games"][-1]["total"], crew["checkmarks_to_place"]) == (221, 0)
    assert {"circus", "warehouse"} <= {*crew["unlocked"]}


def test_a_phones_screen_reader_is_met_in_its_language_and_remembered(new_phone, serve):
    phone = new_phone(locale="de-DE", user_agent=ANDROID, is_mobile=True, has_touch=True)
    keys, page = Keyboard(phone).open(serve().address), phone.page
    page.get_by_role("button", name=cover_texts()["de"]["reader"]).wait_for(state="attached")
    assert not page.get_by_role("heading").count()
    phone.wake()
    keys.hears("# Dorfromantik")
    phone.tap("Einstellungen", "Français")
    expect(page.locator("html")).to_have_attribute("lang", "fr", timeout=PATIENCE_MS)
    page.reload()
    keys.hears("# Réglages")
    expect(page.locator("html")).to_have_attribute("lang", "fr")


def test_a_notice_is_announced_once_and_fields_are_left_by_tab(new_phone, serve):
    phone = new_phone(viewport={"width": 1280, "height": 800})
    keys = Keyboard(phone).open(serve().address)
    keys.press("Tab")
    keys.use("New group")
    keys.is_on("Group name")
    keys.hears("# Dorfromantik", "# New group")
    keys.use("Create")
    keys.hears("Please enter a name")
    keys.is_on("Create")
    keys.tab_to("Group name", "Shift+Tab")
    phone.settle()
    phone.page.keyboard.type("Desk 1")
    assert keys.tab_to("Sakura") == ["Players (optional)", "Dorfromantik", "Sakura"]
    keys.use("Create")
    keys.hears("# Desk 1")


@pytest.mark.exhaustive
def test_a_first_tab_within_a_field_moves_on(new_phone, serve, tmp_path):
    """Flutter keeps the keys then, and the tree stays off."""
    phone = new_phone()
    keys, page = Keyboard(phone).open(f"{serve().address}#/new"), phone.page
    page.locator("input:focus").wait_for(state="attached")
    page.keyboard.type("Crew")
    keys.press("Tab")
    expect(page.locator("input:focus")).to_have_value("")
    page.keyboard.type("Ann")
    keys.press("Enter")
    page.wait_for_url("**/group/*")
    assert [crew["name"] for crew in status(tmp_path)] == ["Crew"]
