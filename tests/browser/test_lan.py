"""Phones in the home network, played by browsers on loopback."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import PATIENCE_MS, SAVE_AS_IT_IS

KEEP_SOCKET = """
window.WebSocket = class extends WebSocket {
    constructor(...address) { window.socket = super(...address); }
};
"""


def test_a_phone_needs_the_secret_once_and_asks_no_other_host(serve, new_phone):
    server = serve("--lan")
    plain = f"http://127.0.0.1:{server.port}/"
    phone, requests = new_phone(), []
    phone.page.on("request", lambda request: requests.append(request.url))
    assert phone.page.goto(plain).status == 403
    phone.sees("scan the QR code")

    phone.open(server.address).create_group("Crew 😀 村 ★")
    phone.sees("Score game 1")
    assert "key=" not in phone.page.url
    server.kill()
    serve("--lan", port=server.port)
    phone.page.goto("about:blank")
    phone.open(plain).tap("Crew 😀 村 ★")
    phone.sees("Score game 1")
    assert [url for url in requests if not url.startswith((plain, f"blob:{plain}"))] == []
    # Flutter would ask for a font for 村 without end.
    assert sum(".ttf" in url or ".woff2" in url for url in requests) < 15


@pytest.mark.exhaustive
def test_a_phone_that_sleeps_and_wakes_carries_on_with_its_draft(serve, new_phone):
    server = serve("--lan")
    phone = new_phone()
    phone.page.add_init_script(KEEP_SOCKET)
    phone.open(server.address).create_group("Crew")
    phone.tap("Score game 1", "Forest 5")
    phone.sees("Total 5,")
    waiting = phone.page.get_by_text("Looking for the computer")

    with phone.page.expect_websocket():
        phone.page.evaluate("socket.close()")
    expect(waiting).to_be_hidden(timeout=PATIENCE_MS)
    phone.tap("Forest 4")
    phone.sees("Total 9,")
    phone.tap("Back", "Score game 1")
    phone.sees("Total 9,")

    server.kill()
    expect(waiting).to_be_visible(timeout=PATIENCE_MS)
    serve("--lan", port=server.port)
    expect(waiting).to_be_hidden(timeout=PATIENCE_MS)
    phone.tap("Forest 6")
    phone.sees("Total 15,")


def test_two_phones_fill_in_one_sheet_and_save_one_game(serve, new_phone):
    server = serve("--lan")
    ana, ben = new_phone().open(server.address), new_phone().open(server.address)
    ana.create_group("Crew")
    ben.tap("Crew", "Score game 1")
    ana.tap("Score game 1", "Forest 5")
    ben.tap("Grain 6")
    ana.sees("Total 11,")
    ben.sees("Total 11,")

    ana.tap(*SAVE_AS_IT_IS, "Done")
    ben.sees("Vagabond", "saved on another phone")
    ben.tap("Done", "Score game 2", "Forest 4")
    ana.tap("Score game 2")
    ana.sees("Total 4,")


@pytest.mark.exhaustive
def test_each_phone_keeps_its_own_language(serve, new_phone):
    server = serve("--lan")
    ana, ben = new_phone().open(server.address), new_phone().open(server.address)
    ana.tap("Settings", "Deutsch")
    ana.sees("Einstellungen")
    ben.tap("Settings")
    ben.sees("Language")
    ben.reload().sees("Language")
    ana.reload().sees("Sprache")


@pytest.mark.exhaustive
def test_a_phone_that_slept_through_the_save_is_shown_the_result(serve, new_phone):
    server = serve("--lan")
    ana, ben = new_phone().open(server.address), new_phone()
    ben.page.add_init_script(KEEP_SOCKET)
    ana.create_group("Crew")
    ana.tap("Score game 1", "Forest 5")
    ben.open(server.address).tap("Crew", "Score game 1")
    ben.sees("Total 5,")
    ben.page.context.set_offline(True)
    ben.page.evaluate("socket.close()")
    ana.tap(*SAVE_AS_IT_IS, "Done")
    ben.page.context.set_offline(False)
    ben.sees("saved on another phone")
    ben.tap("Done", "Score game 2")
    ben.sees("Total 0,")
