"""What WebKit allows only within the tap itself, and the picture that its renderer encodes."""

import pytest
from PIL import Image

from tests.browser.engines.browsers import WebKit
from tests.browser.engines.conftest import do_without
from tests.browser.engines.player import Player
from tests.browser.offline.games import database_of
from tests.browser.phone import SCREEN
from tests.examples import campaign

# The length of the longest message from Flet's client. Ours begin with a 1.
NOTE_MESSAGES = """
window.longest = 0;
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (bytes) {
    if (bytes[0] === 0) longest = Math.max(longest, bytes.length);
    send.call(this, bytes);
};
"""


@pytest.fixture
def webkit():
    engine = WebKit()
    if missing := [name for name, found in engine.needs.items() if not found]:
        do_without(f"Not tested in WebKit. Missing: {', '.join(missing)}.")
    return engine


def test_webkit_pastes_a_link_and_shares_a_picture(webkit, serve, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "companion.sqlite").write_bytes(database_of(campaign(113)))
    with webkit.started(tmp_path) as driver:
        driver.set_window_size(**SCREEN["viewport"])
        player = Player(driver, serve().address).open()
        player.tap("Crew", "More", "Send to another phone", "Copy the link")
        player.sees("The link is copied.")
        player.tap("Close", "Back", "Settings", "Paste a link", "Paste")
        player.sees("is here already")

        driver.execute_script(NOTE_MESSAGES)
        player.tap("Back", "Back", "Crew", "Game 1", "Share", "Share the picture")
        [file] = player.wait(lambda: list(webkit.downloads.rglob("*.png")), "the picture")
        with Image.open(file) as picture:
            assert picture.width == 1080
        assert 0 < driver.execute_script("return longest") < 1000
