"""The evening's path on a small phone, by the main button and the players' answers alone."""

from companion.rules.editions import base
from tests.browser.offline.games import database_of
from tests.browser.phone import LATE_SAKURA_GAME
from tests.browser.test_playing import status
from tests.sakura_examples import late_campaign

SMALL = {"viewport": {"width": 360, "height": 640}}


def count_a_fine_game(phone):
    phone.tap("All markers", "Count the rest")
    while True:
        phone.box_of("Close")
        names = phone.page.get_by_role("button").all_text_contents()
        if "Save" in names:
            return
        phone.tap_exactly(next(key for key in ("23", "6", "3", "Yes", "None") if key in names))


def test_a_whole_base_campaign_is_played_by_the_main_button(new_phone, serve, tmp_path):
    server = serve()
    phone = new_phone(**SMALL).open(server.address)
    phone.create_group("Crew")
    tapped, number = [], 0
    while "See your keepsake" not in tapped:
        number += 1
        assert number < 12, tapped
        phone.tap(f"Score game {number}")
        # Two games with lines meet the goals: one opens Box 4, and one has all that they ask for.
        if number in (2, 7):
            count_a_fine_game(phone)
        else:
            phone.tap("More", "Just the total", *"456", "OK")
        phone.tap("Save")
        phone.sees(f"Game {number} · Crew")
        if number == 1:
            tapped += phone.follow(until="Open Box 2")
            phone.sees("Fetch the box")
            server.kill()
            phone = new_phone(**SMALL).open(serve().address)
            phone.tap("Crew", "Open Box 2")
            phone.sees("Fetch the box")
        tapped += phone.follow("Yes")

    assert tapped.count("Look inside") == 4
    assert tapped[-3:] == ["See your keepsake", "Play on", "Done"]
    phone.sees("Everything is unlocked")
    (crew,) = status(tmp_path)
    assert (crew["boxes_open"], set(crew["unlocked"])) == ([1, 2, 3, 4, 5], {*base.ACHIEVEMENTS})


def test_a_sakura_evening_is_played_by_the_main_button(new_phone, serve, tmp_path):
    crew = late_campaign()
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "companion.sqlite").write_bytes(database_of(crew))
    server = serve()
    phone = new_phone(**SMALL).open(f"{server.address}#/group/{crew.id}/score")
    phone.tap(*LATE_SAKURA_GAME, "Save")
    phone.sees("295", "Seaweed Farmer", "11 checkmarks")
    tapped = phone.follow("Yes, Calligrapher", "No, (?!Calligrapher)", until="Spend blossoms")
    assert "Open Box 6" in tapped
    phone.sees("23 blossoms left to spend")
    server.kill()

    phone = new_phone(**SMALL).open(serve().address)
    phone.tap("Crew", "Spend blossoms")
    phone.sees("23 blossoms left to spend")
    tapped = phone.follow("Pay 10 blossoms for a further checkmark", "Spend no more")
    assert tapped.count("Pay 10 blossoms") == 2
    phone.sees("Start game 11")
    (stored,) = status(tmp_path)
    assert (stored["games"][-1]["checkmarks"], stored["checkmarks_to_place"]) == (14, 0)
