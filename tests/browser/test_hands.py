"""Typing key by key, tapping twice, and the system's Back."""

import signal

import pytest
from playwright.sync_api import expect

from tests.browser.offline.games import database_of
from tests.browser.offline.installation import wait_until
from tests.browser.phone import PATIENCE_MS, SAVE_AS_IT_IS
from tests.examples import campaign, game
from tests.fixtures.campaigns import query
from tests.fixtures.children import needs_fork
from tests.ui.test_double_taps import with_four_hearts


@pytest.fixture
def database(tmp_path):
    (tmp_path / "data").mkdir()
    return tmp_path / "data" / "companion.sqlite"


@pytest.fixture
def start(new_phone, serve, database):
    def start(*campaigns, at=""):
        database.write_bytes(database_of(*campaigns))
        at = f"#/group/{campaigns[-1].id}/{at}" if at else ""
        return new_phone(has_touch=True).open(serve().address + at)

    return start


def shows(phone, title):
    heading = phone.page.get_by_role("heading", name=title, exact=True)
    expect(heading.first).to_be_attached(timeout=PATIENCE_MS)


def back_to(phone, *titles):
    for title in titles:
        phone.page.go_back()
        shows(phone, title)


def test_text_is_stored_as_it_was_typed(start, database):
    phone = start()
    phone.tap("New group")
    phone.type("Group name", "Les amis du jeudi", key_by_key=True)
    phone.type("Players (optional)", "Jan de Vries, bo", key_by_key=True)
    phone.tap("Create", "Score game 1", "Forest 5", "Note")
    phone.type("Note", "rain, e.g. all day", key_by_key=True)
    phone.tap("Done", *SAVE_AS_IT_IS, "Done")
    assert query(database, "SELECT name, games.players, note FROM games, campaigns") == [
        ("Les amis du jeudi", '["Jan de Vries", "bo"]', "rain, e.g. all day")
    ]


def test_back_does_what_the_arrow_does_and_then_leaves(start):
    phone = start(campaign())
    phone.tap("Crew", "Score game 1", "Forest 5", *SAVE_AS_IT_IS, "Done", "Map", "Stats", "History")
    phone.tap("Game 1", "Edit", "Forest flag")
    shows(phone, "Flags")
    back_to(phone, "Edit game 1", "Game 1")
    phone.tap("More")
    phone.control("Delete this game").wait_for()
    phone.reload()
    phone.page.wait_for_function("history.state.depth === 3")
    back_to(phone, "History", "Crew", "Dorfromantik")
    phone.page.go_back()
    assert phone.page.url == "about:blank"


def test_back_from_a_bookmark_goes_up_too(start):
    back_to(start(campaign(113), at="stats"), "Crew", "Dorfromantik")


def test_a_filter_outlasts_a_reload_and_a_look_at_a_game(start):
    player = "Mum & C+D 100% #1?"
    phone = start(campaign(*[90] * 10, name="Other"), campaign(game(113, players=(player,))))
    phone.tap("All games", player)
    phone.page.wait_for_url("**player=*")
    phone.reload().sees("1 of 11 games")
    phone.tap("Game 1")
    shows(phone, "Game 1")
    back_to(phone.reload(), "All games")
    phone.sees("1 of 11 games")
    phone.control(player).wait_for()


@pytest.mark.parametrize("gap", [0.05, 0.3])
def test_a_double_tap_scores_one_line_and_saves_nothing(start, database, gap):
    phone = start(campaign(), at="score")
    phone.tap_twice("Forest flag", gap)
    phone.tap_twice("9", gap)
    phone.sees("Forest flag, 9")
    phone.is_on("Grain flag, empty")
    phone.tap("Close")
    phone.sees("Total 9,")
    phone.tap("Just the total")
    phone.tap_twice("1", gap)
    phone.sees("Entered: 11")
    phone.tap_twice("OK", gap)
    phone.tap("Enter the details")
    phone.tap_twice("Forest 5", gap)
    phone.tap("Forest 4")
    phone.sees("Total 13,")
    assert query(database, "SELECT id FROM games") == []


@pytest.mark.parametrize("gap", [pytest.param(0.05, marks=pytest.mark.exhaustive), 0.2])
def test_a_double_tap_counts_two_hearts_and_one_undo(start, gap):
    phone = start(with_four_hearts(), at="score")
    phone.tap("Red Hearts")
    phone.tap_twice("5", gap)
    phone.sees("Red heart 2, 5")
    phone.tap("Close")
    phone.tap_twice("Undo last tap", gap)
    phone.sees("Total 5,")


@pytest.mark.exhaustive
@pytest.mark.parametrize("gap", [0.05, 0.2])
def test_a_double_tap_on_the_maps_undo_frees_one_circle(start, gap):
    phone = start(campaign(400), at="track")
    phone.tap("Path from Box 2 to Circus", "Circle 1", "Circle 2", "Close")
    phone.tap_twice("Undo", gap)
    phone.rest()
    expect(phone.control("Undo")).to_be_enabled()


def test_a_double_tap_skips_no_step_and_hides_no_undo(start):
    phone = start(campaign(), at="paper?step=2")
    phone.tap_twice("Next", 0.3)
    shows(phone, "Check and finish")
    assert phone.page.get_by_text("enter the games so far").count() == 0
    phone.tap("Back", "More", "Delete group")
    phone.tap_twice("Delete", 0.3)
    phone.tap("Undo", "Crew")
    phone.sees("Score game 1")


@pytest.mark.exhaustive
def test_the_same_holds_without_a_screen_reader(start, database):
    """Flutter then takes the finger itself, and the page has no names to find."""
    phone = start(campaign(), at="score")
    marker, save, flag = (
        phone.spot_of(phone.control(n)) for n in ("Rail 5", "Save", "Forest flag")
    )
    phone.tap("Forest flag")
    nine = phone.spot_of(phone.control("9"))
    phone.tap("Close", "Forest 4", "Save")
    accept = phone.spot_of(phone.control(SAVE_AS_IT_IS[1]))
    phone.tap("Close", "Undo last tap")
    wait_until(phone.page, lambda: not query(database, "SELECT key FROM drafts"))
    page = phone.page
    # The page would remember the screen reader.
    page.evaluate("localStorage.clear()")
    page.reload()
    page.wait_for_function("history.state.depth === 2 && cover.hidden")
    phone.rest()
    assert not page.get_by_role("heading").count()
    phone.touch(flag, 0.15)
    page.wait_for_function("history.state.depth === 3")
    phone.rest()
    phone.touch(nine, 0.15)
    wait_until(page, lambda: query(database, "SELECT key FROM drafts"))
    page.go_back()
    phone.rest()
    phone.touch(marker, 0.1, 0.1)
    phone.touch(save, 0.3)
    page.wait_for_function("history.state.depth === 3")
    phone.rest()
    assert query(database, "SELECT id FROM games") == []
    phone.touch(accept, 0.3)
    page.wait_for_url("**/result")
    phone.wake().sees("Vagabond")
    assert query(database, "SELECT sum(points) FROM entries") == [(14,)]


@needs_fork
def test_taps_that_wait_for_a_busy_python_are_each_judged_by_their_own_time(new_phone, serve):
    server = serve()
    phone = new_phone(has_touch=True).open(f"{server.address}#/quick")

    def while_busy(*taps):
        spots = [phone.spot_of(phone.control(name)) for name, *_gaps in taps]
        server.process.send_signal(signal.SIGSTOP)
        for spot, (_name, *gaps) in zip(spots, taps, strict=True):
            phone.touch(spot, *gaps)
        phone.rest()
        server.process.send_signal(signal.SIGCONT)

    phone.tap("Forest flag")
    while_busy(("9", 0.2), ("2",))
    phone.sees("Total 11")
    phone.tap("Close", "Just the total")
    while_busy(("3", 0.2))
    phone.sees("Entered: 33")


def test_a_note_outlasts_turning_the_phone_there_and_back(new_phone, serve):
    phone = new_phone().open(serve().address)
    phone.create_group("Crew")
    phone.tap("Score game 1", "Note")
    phone.type("Note", "Rain all day")
    for width, height in ((844, 390), (390, 844)):
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.rest()
    phone.tap("Close")
    phone.sees("Note, Rain all day")
