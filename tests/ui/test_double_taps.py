"""A quick second tap counts for a further heart, and never for an Undo."""

from datetime import date

import pytest

from companion.logbook.demo import played
from companion.rules.editions.base import BASE
from companion.ui.page.notices import Notice
from tests.examples import campaign
from tests.ui.test_hands import clock, touch  # noqa: F401 (a fixture)

pytestmark = pytest.mark.usefixtures("clock")


def with_four_hearts():
    return played("Veterans", (), None, date(2026, 1, 1), seed=3, edition=BASE)


async def test_equal_hearts_count_each_but_a_further_tap_answers_no_other_step(start):
    screen = await start(with_four_hearts(), at="score")
    await screen.tap("Red Hearts")
    await touch(screen, *"5555")
    # The circus is asked for next, and one of its keys may lie under the finger.
    await touch(screen, "Yes", "Yes")
    await screen.tap("Close")
    screen.sees("Total 20", "Red Hearts, 5+5+5+5")


async def test_a_double_tap_that_corrects_a_heart_leaves_the_next_as_it_is(start):
    screen = await start(with_four_hearts(), at="score")
    await screen.tap("Red Hearts", "6", "3", "Close", "Red Hearts", "Red heart 1")
    await touch(screen, "5", "5")
    await screen.tap("Close")
    screen.sees("Total 8")


@pytest.mark.parametrize(
    ("at", "taps", "undo", "left"),
    [
        ("score", ("Forest 4", "Forest 5"), "Undo last tap", "Total 4"),
        ("paper?step=1", ("Forest Tunnel", "Hill"), "Undo", "Forest Tunnel: "),
    ],
)
async def test_a_double_tap_on_undo_takes_back_one_tap(start, at, taps, undo, left):
    screen = await start(campaign(), at=at)
    await screen.tap(*taps)
    await touch(screen, undo, undo)
    screen.sees(left)


async def test_a_double_tap_on_the_maps_undo_frees_one_circle(start):
    screen = await start(campaign(400), at="track")
    before = len(screen.progress().checked)
    await screen.tap("Path from Box 2 to Circus", "Circle 1", "Circle 2", "Close")
    await touch(screen, "Undo", "Undo")
    assert len(screen.progress().checked) == before + 1


async def test_a_double_tap_on_the_evenings_undo_takes_back_one_step(start):
    screen = await start(campaign(), at="score")
    await screen.enter_total(200)
    await screen.tap("Save", "Open Box 1", "Look inside", "Open Box 2", "Look inside")
    await screen.tap(screen.main)
    await touch(screen, "Undo", "Undo")
    screen.sees("Box 2")
    assert "Box 1" not in screen.text


async def test_a_double_tap_on_a_notices_undo_leaves_the_offer_that_follows(start):
    screen, undone = await start(campaign()), []

    def offer():
        screen.shell.notices.tell(Notice("Done.", undo=lambda: (undone.append(1), offer())))

    offer()
    await screen.settle()
    await touch(screen, "Undo", "Undo")
    assert undone == [1]


async def test_a_double_tap_on_a_circle_leaves_it_checked(start):
    screen = await start(campaign(400), at="track")
    before = len(screen.progress().checked)
    await screen.tap("Path from Box 2 to Circus")
    await touch(screen, "Circle 1", "Circle 1")
    assert len(screen.progress().checked) == before + 1
