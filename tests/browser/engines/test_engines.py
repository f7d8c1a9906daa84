"""The offline app in Safari's and Firefox's engines."""

import pytest

from companion.logbook.safekeeping.restoring import read_backup
from tests.browser.engines.browsers import WORKER_STACK_KB, WebKit
from tests.browser.engines.conftest import installed_in
from tests.browser.engines.player import ELSEWHERE
from tests.browser.phone import REFERENCE_GAME

_TAP_AND_LEAVE = """
    const marker = [...document.querySelectorAll("[role=button]")].find(
        (node) => (node.ariaLabel ?? node.textContent).trim() === "Forest 4",
    );
    setInterval(() => marker.click(), 50);
    setTimeout(() => location.assign("about:blank"), 1000 + arguments[0]);
"""


def test_the_reference_game_is_scored_kept_and_backed_up(player, engine):
    player.create_group("Solo")
    player.tap("Score game 1", *REFERENCE_GAME)
    player.sees("All counted", "Forest: 15", "Total 113")
    player.tap("Save")
    player.sees("Open Box 1")

    player.leave().open().tap("Solo", "History")
    player.sees("average 113")
    player.tap("Game 1")
    player.sees("113, Fisherwoman, 3 checkmarks", "Forest flag, 9")

    player.tap("Back")
    player.sees("average 113")
    player.tap("Back")
    player.sees("Score game 2")
    player.tap("Back", "Settings", "Save a backup")
    player.sees("Last backup: today.")

    def downloads():
        # Both browsers keep the name with an empty file until the content is whole.
        return [file for file in engine.downloads.glob("*.sqlite") if file.stat().st_size]

    (file,) = player.wait(downloads, "the backup file")
    groups = {group.name: group for group in read_backup(file.read_bytes()).campaigns}
    assert [game.total for game in groups["Solo"].games] == [113]


@pytest.mark.exhaustive
def test_the_browsers_back_does_what_the_arrow_does(player):
    back = player.driver.back
    player.create_group("Crew")
    player.tap("Score game 1", "Forest 5", "Forest flag")
    player.sees("Not closed")
    back()
    player.wait(lambda: "Not closed" not in player.shown(), "the panel to close")
    player.tap("Forest 4")
    player.sees("Total 9,")

    player.reload().sees("Forest flag")
    back()
    player.sees("History", "Map")
    back()
    player.sees("New group")
    back()
    player.wait(lambda: player.driver.current_url == ELSEWHERE, "the page before the app")


@pytest.mark.exhaustive
def test_leaving_in_the_middle_of_a_write_does_not_lock_the_games_away(player):
    """Each tap on a marker is written, so one of these departures meets a write."""
    player.tap("Quick game")
    for delay in (40, 60, 90):
        player.sees("Forest flag")
        player.driver.execute_script(_TAP_AND_LEAVE, delay)
        player.wait(lambda: player.driver.current_url == "about:blank", "the page to leave")
        player.open().tap("Quick game")
    player.sees("Forest flag")


@pytest.mark.exhaustive
def test_python_starts_with_less_stack_than_safari_gives_it(site, tmp_path):
    """The rest is a margin for what differs between the two WebKits."""
    with installed_in(WebKit(stack_kb=WORKER_STACK_KB - 64), site, tmp_path) as player:
        player.create_group("Crew")
        player.sees("Score game 1")


@pytest.mark.exhaustive
def test_the_browser_finds_just_the_pages_that_differ(player):
    found = player.driver.execute_script("""
        return import(new URL("pages.js", location.href)).then(({ changedPages, withPages }) => {
            // Firefox's IndexedDB refuses an array from WebDriver's own sandbox.
            const whole = new window.Uint8Array(64 * 4096).fill(1);
            const now = whole.slice().fill(2, 3 * 4096, 3 * 4096 + 1).fill(255, -1);
            const pages = changedPages(whole, now);
            return [pages.length, withPages(whole, pages).every((byte, at) => byte === now[at])];
        });
    """)
    assert found == [12 + 2 * (12 + 4096), True]
