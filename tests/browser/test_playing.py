"""The main flows in Chromium at 390 by 844, served from a computer."""

import json
import subprocess
import sys
from datetime import date

import pytest

from companion.logbook.demo import played
from companion.rules.editions.base import BASE
from tests.browser.offline.games import database_of
from tests.browser.offline.installation import wait_until
from tests.browser.phone import LATE_REFERENCE_GAME, REFERENCE_GAME


def status(tmp_path):
    command = [
        sys.executable,
        "-m",
        "companion",
        "status",
        "--json",
        "--data-dir",
        tmp_path / "data",
    ]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["campaigns"]


def test_the_reference_game_takes_few_taps_and_survives_a_restart(new_phone, serve, tmp_path):
    server, phone = serve(), new_phone()
    hosts = phone.watch_hosts()
    phone.open(server.address).create_group("Solo")
    phone.tap("Score game 1")
    phone.taps = 0
    phone.tap(*REFERENCE_GAME[:6])
    phone.sees("Total 104")
    phone.reload().tap(*REFERENCE_GAME[6:])
    phone.sees("All counted", "Forest: 15", "Total 113")
    phone.control("Save").dblclick(delay=60)
    assert phone.taps + 1 <= 18
    phone.sees("113", "Fisherwoman", "3 checkmarks", "Open Box 1")
    phone.follow()
    phone.open_tab("History")
    phone.tap("Game 1", "More")
    phone.sees("Delete this game")
    phone.page.go_back()
    phone.control("Edit").wait_for()
    phone.page.go_back()
    phone.control("Game 1").wait_for()
    phone.page.wait_for_url("**/history")
    phone.page.go_back()
    phone.sees("Score game 2")
    assert hosts == {"127.0.0.1"}
    # The watch does see an attempt that gets nowhere: this server, under another name.
    phone.page.evaluate(
        "port => { fetch(`http://localhost:${port}/`).catch(() => {}) }", server.port
    )
    wait_until(phone.page, lambda: "localhost" in hosts)

    server.kill()
    again = new_phone().open(serve().address)
    again.tap("Solo")
    again.open_tab("History")
    again.tap("Game 1")
    again.sees("113, Fisherwoman, 3 checkmarks", "Forest flag, 9")
    (solo,) = status(tmp_path)
    assert ([game["total"] for game in solo["games"]], solo["boxes_open"]) == ([113], [1])


@pytest.mark.exhaustive
def test_the_late_reference_game_takes_few_taps_and_no_scrolling(new_phone, serve, tmp_path):
    veterans = played("Veterans", (), None, date(2026, 1, 1), seed=3, edition=BASE)
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "companion.sqlite").write_bytes(database_of(veterans))
    phone = new_phone().open(f"{serve().address}#/group/{veterans.id}/score")
    for name in (*LATE_REFERENCE_GAME, "Save"):
        box = phone.box_of(name)
        # A control that is scrolled partly out of view reports only what is left of it.
        assert box["height"] >= 43.5 and 0 <= box["y"] <= 844 - box["height"], name
        phone.tap(name)
    assert phone.taps <= 35
    phone.sees("331", "Councilor")
    saved = status(tmp_path)[0]["games"][-1]
    assert (saved["total"], saved["checkmarks"]) == (331, 14)


def test_a_terrain_and_its_seven_markers_share_a_row_at_360_px(new_phone, serve, tmp_path):
    veterans = played("Veterans", (), None, date(2026, 1, 1), seed=3, edition=BASE)
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "companion.sqlite").write_bytes(database_of(veterans))
    phone = new_phone(viewport={"width": 360, "height": 640})
    phone.open(f"{serve().address}#/group/{veterans.id}/score")
    terrain, last = (phone.control(name).bounding_box() for name in ("All forest", "Forest 7"))
    assert abs(terrain["y"] - last["y"]) < 10
    assert terrain["x"] >= 0 and last["x"] + last["width"] <= 360 and last["width"] >= 44


def test_a_small_phones_map_opens_where_the_group_is(new_phone, serve):
    phone = new_phone(viewport={"width": 320, "height": 568}).open(serve().address)
    phone.create_group("Crew")
    phone.tap("Map")
    box = phone.control("Box 1")
    wait_until(phone.page, lambda: (at := box.bounding_box()) and at["y"] + at["height"] < 450)
    assert box.bounding_box()["height"] >= 44


@pytest.mark.exhaustive
def test_a_paper_campaign_is_continued_and_a_typo_corrected(new_phone, serve, tmp_path):
    phone = new_phone().open(serve().address)
    phone.create_group("Crew")
    phone.tap("Continue a paper campaign", "Games so far", "3", "OK", "Next", "Circus")
    phone.sees("Circus, reached")
    phone.tap("Next", "Heart’s Desire", "Next", "Finish", "Score game 4")
    phone.tap("Just the total", "1", "7", "0", "OK", "Save", "Place 6 checkmarks", "Deer")
    phone.tap("Place 6: Deer")
    phone.sees("1 card, Deer")
    phone.follow()

    phone.open_tab("History")
    phone.tap("Game 4", "Edit", "Just the total", "1", "0", "7", "OK", "Save")
    phone.sees("You would lose", "4 circles between Circus and Deer")
    phone.tap("Save and take them back")
    phone.sees("Game 4 is corrected.")
    assert "deer" not in status(tmp_path)[0]["unlocked"]
    phone.tap("Undo")
    phone.sees("Undone.")
    phone.tap(
        "Edit", "Just the total", "1", "0", "7", "OK", "Save", "Save, keep our unlocks", "Back"
    )
    phone.sees("Unlocks you kept", "Copied from paper")
    (crew,) = status(tmp_path)
    assert [game["total"] for game in crew["games"]] == [None, None, None, 107]
    assert crew["unlocked"] == ["circus", "deer", "hearts_desire", "red_hearts"]


def test_a_whole_game_is_played_along_with_a_restart(new_phone, serve, tmp_path):
    def play(phone, markers):
        for marker in markers:
            phone.tap(marker, f"Completed: {marker.replace(' second', '')}")

    server = serve()
    phone = new_phone().open(server.address)
    phone.create_group("Solo")
    phone.tap("Start game 1", "Play along", "Grain 4", "Rail 4")
    play(phone, ("Forest 4", "Forest 5", "Forest 6", "Grain 5", "Grain second 5", "Grain 6"))
    phone.tap("Failed: Grain 4", "Village 4")
    phone.sees("Total 31, so far", "Draw an objective tile")
    phone.page.wait_for_timeout(1000)
    server.kill()

    phone = new_phone().open(serve().address)
    phone.tap("Solo", "Continue game 1", "Completed: Village 4")
    play(phone, ("Village 6", "Village second 6", "Rail 5", "Rail 6"))
    play(phone, ("River 4", "River 5", "River second 5", "River 6"))
    phone.sees("Open: Rail 4", "Grain 4, Failed")
    phone.tap("Count the score", "9", "Not closed", "7", "8", "11", "Save")
    phone.sees("Fisherwoman", "Open Box 1")
    assert [game["total"] for game in status(tmp_path)[0]["games"]] == [113]
