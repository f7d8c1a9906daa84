"""Chromium made to behave as an iPhone or an in-app browser is reported to."""

import pytest

from companion.exchange import campaign_link
from companion.logbook.safekeeping.restoring import read_backup
from tests.browser.offline.games import database_of
from tests.browser.offline.installation import wait_until
from tests.browser.tour import go
from tests.examples import campaign
from tests.fixtures.campaigns import query

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Mobile Safari/604.1"
IN_APP = ("(Linux; Android 15; wv) Chrome/140", f"{IPHONE} Instagram 300", f"{IPHONE} [FBAN/FBIOS]")
HOME_SCREEN = """
navigator.standalone = true;
navigator.canShare = () => true;
navigator.share = async ({ files }) => {
    const refusal = window.refusals.shift();
    if (refusal) throw new DOMException("Not now", refusal);
    window.shared = [...new Uint8Array(await files[0].arrayBuffer())];
};
"""
ANDROID = "Mozilla/5.0 (Linux; Android 15) Chrome/140.0 Mobile Safari/537.36"
CHOOSY_SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file], text }) => {
    if (!/[.](png|csv|txt)$/.test(file.name)) throw new DOMException("Denied", "NotAllowedError");
    window.shared = { text, type: file.type, bytes: [...new Uint8Array(await file.arrayBuffer())] };
};
"""
SHY_WAKE_LOCK = """
window.requests = [];
addEventListener("pointerup", () => (window.tapped = true), true);
navigator.wakeLock.request = async () => {
    requests.push(Boolean(window.tapped));
    if (!window.tapped) throw new DOMException("No tap", "NotAllowedError");
    return Object.assign(new EventTarget(), { release: async () => {} });
};
"""
NOTE_FOCUS = """
addEventListener("focusin", (to) => (window.fieldHadFocus ||= to.target.matches("input")), true);
"""
NOTED_SHARES = """
window.shares = [];
navigator.canShare = () => true;
navigator.share = async ({ url, text, files }) => {
    shares.push({ url, text: text ?? "", files: files?.length });
};
"""
FILE_INPUTS = "document.querySelectorAll('input[type=file]').length"


@pytest.fixture
def database(tmp_path):
    (tmp_path / "data").mkdir()
    (path := tmp_path / "data" / "companion.sqlite").write_bytes(database_of(campaign(113)))
    return path


@pytest.fixture
def start(new_phone, serve, database):
    def start(route, script="", **options):
        phone = new_phone(**options)
        phone.page.add_init_script(script)
        return phone.open(f"{serve().address}#{route}")

    return start


def is_recorded(database):
    return query(database, "SELECT backed_up FROM games") == [(1,)]


def test_a_home_screen_app_shares_its_backup_and_records_only_a_success(start, database):
    phone = start("/settings", HOME_SCREEN, user_agent=IPHONE)
    phone.page.evaluate("window.refusals = ['AbortError', 'NotAllowedError']")
    phone.tap("Save a backup")
    wait_until(phone.page, lambda: phone.page.evaluate("refusals.length") == 1)
    phone.tap("Save a backup")
    phone.sees("The file is ready")
    assert not is_recorded(database)
    phone.tap("Save it")
    phone.sees("Last backup: today.")
    [crew] = read_backup(bytes(phone.page.evaluate("shared"))).campaigns
    assert (crew.games[0].total, is_recorded(database)) == (113, True)


def test_android_downloads_a_backup_before_it_counts_and_shares_a_picture(start, database):
    phone = start("/settings", CHOOSY_SHARE_SHEET, user_agent=ANDROID)
    with phone.page.expect_download() as download:
        phone.tap("Save a backup")
    phone.sees("The backup is on this phone")
    assert (phone.page.evaluate("window.shared"), is_recorded(database)) == (None, True)
    phone.tap("Send it there")
    phone.sees("Sent to the app that you chose.")
    assert bytes(phone.page.evaluate("shared.bytes")) == download.value.path().read_bytes()
    [crew] = read_backup(download.value.path().read_bytes()).campaigns
    go(phone, f"/group/{crew.id}/game/{crew.games[0].id}/")
    with phone.page.expect_file_chooser() as dialog:
        phone.tap("Photo")
    assert dialog.value.element.get_attribute("accept") == "image/*,android/allowCamera"
    dialog.value.element.dispatch_event("cancel")
    go(phone, f"/group/{crew.id}/game/{crew.games[0].id}/share")
    phone.tap("Share the picture")
    wait_until(phone.page, lambda: phone.page.evaluate("shared.type") == "image/png")
    shared = phone.page.evaluate("shared")
    assert (shared["type"], bytes(shared["bytes"][1:4])) == ("image/png", b"PNG")
    assert shared["text"].startswith("Crew scored 113 points in Dorfromantik")


def test_an_iphone_gets_a_link_as_an_address_and_a_picture_without_text(start, database):
    phone = start("/", NOTED_SHARES, user_agent=IPHONE)
    phone.tap("Crew", "More", "Send to another phone", "Send the link")
    wait_until(phone.page, lambda: phone.page.evaluate("shares.length") == 1)
    phone.tap("Close", "Game 1", "Share", "Share the picture")
    wait_until(phone.page, lambda: phone.page.evaluate("shares.length") == 2)
    link, picture = phone.page.evaluate("shares")
    assert ("#/import?campaign=2." in link["url"], picture["files"], picture["text"]) == (
        True,
        1,
        "",
    )


def test_without_a_clipboard_no_link_is_said_to_be_copied(start):
    phone = start("/", "delete Navigator.prototype.clipboard; delete Navigator.prototype.share")
    phone.tap("Crew", "More", "Send to another phone")
    phone.sees("Send as a file")
    assert phone.control("Copy the link").count() == 0


def test_the_paste_button_opens_the_link_on_the_clipboard(start):
    link = campaign_link.write(campaign(141, name="Next door"))
    phone = start("/settings", f"navigator.clipboard.readText = async () => {link!r}")
    phone.tap("Paste a link", "Paste")
    phone.sees("Best score 141")


def test_bars_and_panels_keep_clear_of_the_home_indicator(start):
    phone = start("/quick", HOME_SCREEN, user_agent=IPHONE)
    for opener, lowest in (("Forest 5", "Clear"), ("Forest flag", "Skip")):
        phone.tap(opener)
        box = phone.control(lowest).bounding_box()
        assert box["y"] + box["height"] <= 844 - 34


@pytest.mark.parametrize(("options", "focused"), [({"user_agent": IPHONE}, False), ({}, True)])
def test_only_ios_leaves_the_first_field_for_the_player_to_tap(start, options, focused):
    phone = start("/", NOTE_FOCUS, **options)
    phone.tap("New group", "Add-ons", "The Wetterau")
    phone.page.get_by_role("switch", checked=True).wait_for()
    assert phone.page.evaluate("Boolean(window.fieldHadFocus)") is focused


@pytest.mark.parametrize("agent", IN_APP)
def test_an_in_app_browser_is_told_to_leave_and_records_no_backup(start, database, agent):
    phone = start("/", user_agent=agent)
    phone.sees("Open this in your browser")
    phone.tap("Settings", "Save a backup")
    phone.sees("no file can be saved inside another app")
    assert not is_recorded(database)


def test_the_file_input_stays_in_the_page_until_a_file_is_chosen(start, tmp_path):
    (file := tmp_path / "Solo.csv").write_text("total\n96\n")
    phone = start("/settings")
    for ending in ("cancel", "change"):
        with phone.page.expect_file_chooser() as dialog:
            phone.tap("Restore a backup or import games")
        assert dialog.value.element.evaluate("input => input.isConnected")
        if ending == "cancel":
            dialog.value.element.dispatch_event("cancel")
        else:
            dialog.value.set_files(file)
            phone.sees("Import 1 game")
        assert phone.page.evaluate(FILE_INPUTS) == 0


def test_a_refused_wake_lock_is_asked_for_again_at_the_next_tap(start):
    phone = start("/quick", SHY_WAKE_LOCK)
    wait_until(phone.page, lambda: phone.page.evaluate("requests.length"))
    phone.tap("Forest 5", "Forest 4")
    phone.sees("Total 9,")
    assert phone.page.evaluate("requests") == [False, True]
