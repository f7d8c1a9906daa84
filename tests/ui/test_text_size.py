"""Text that grows, and rows that make room for it."""

import random

import flet as ft
import pytest

from companion.logbook import preferences
from companion.ui.page.layout import grown
from companion.ui.widgets.lettering import text_width, widest_word
from companion.ui.widgets.reflow import Fitting, Room, fitted

DOUBLE = Room(300, 2, 1)


def words(text, **more):
    return ft.Text(text, size=15, **more)


def lines_in(row):
    """Returns each line's parts, for a row that may have been broken up."""
    stacked = row.controls[0]
    return [one.controls for one in stacked.controls] if isinstance(stacked, ft.Column) else None


@pytest.mark.parametrize(
    ("size", "scale", "wanted"), [(15, 2, 30), (11, 2, 22), (22, 2, 37), (36, 1.6, 45), (22, 1, 22)]
)
def test_small_text_grows_in_full_and_large_text_by_as_many_pixels(size, scale, wanted):
    assert grown(size, scale) == pytest.approx(wanted)


def test_a_word_ends_at_a_space_or_a_hyphen_but_not_at_a_no_break_space():
    assert widest_word("im Ballon-Startplatz", 20) == text_width("Startplatz", 20)
    assert widest_word("Du fluss\u00a0:", 20) == text_width("fluss :", 20)
    assert text_width("Mühle", 20) == text_width("Muhle", 20) < text_width("Muhle", 20, True)


@pytest.mark.parametrize(("scale", "phone", "sent"), [(2, 1, 30), (2, 2, 15), (1, 1.5, 10)])
def test_what_flutter_enlarges_by_itself_is_taken_off(scale, phone, sent):
    assert fitted(words("Forest"), Room(300, scale, phone)).size == pytest.approx(sent)


def test_a_control_that_is_drawn_again_grows_once():
    text = words("Forest")
    assert fitted(fitted(text, DOUBLE), DOUBLE).size == 30


def test_a_picture_to_share_keeps_its_size():
    text = words("Forest")
    fitted(ft.Screenshot(ft.Column([text])), Room(300, 2, 2))
    assert text.size == 7.5


def test_a_picture_and_a_number_go_above_a_long_word():
    picture, number = ft.Container(width=56), words("48")
    name = words("Landschaftsplättchen", expand=True)
    above, below = lines_in(fitted(ft.Row([picture, name, number]), DOUBLE))
    assert above[0] is picture and above[-1] is number and below[0] is name
    assert name.size > 28


def test_a_row_that_fits_or_must_stay_one_line_is_not_broken():
    assert lines_in(fitted(ft.Row([words("Total", expand=True), words("113")]), DOUBLE)) is None
    tabs = [words(name, expand=1) for name in ("Kampagne", "Landkarte", "Verlauf", "Statistik")]
    assert lines_in(fitted(ft.Row(tabs, spacing=0, data=Fitting.ONE_LINE), DOUBLE)) is None
    sizes = [tab.size for tab in tabs]
    assert min(sizes) > 17 and max(sizes) - min(sizes) < 1


def test_no_word_is_wider_than_its_share_of_any_row():
    made_up = random.Random(30)
    for _row in range(300):
        texts = [
            words(" ".join("n" * made_up.randint(1, 14) for _ in range(3)), expand=1)
            for _part in range(made_up.randint(1, 4))
        ]
        row = fitted(ft.Row(texts, spacing=8), Room(336, made_up.choice((1.3, 1.6, 2)), 1))
        for line in lines_in(row) or [row.controls]:
            free, shares = 336 - 8 * (len(line) - 1), sum(text.expand for text in line)
            for text in line:
                assert text.size > 15
                assert widest_word(text.value, text.size) <= free * text.expand / shares


async def test_settings_enlarge_every_text_and_keep_the_choice(start):
    screen = await start(at="/settings")

    def size_of(value):
        return next(text.size for text in screen.controls(ft.Text) if text.value == value)

    await screen.tap("200%")
    assert size_of("About") == 30 and screen.is_on("200%")
    assert preferences.load(screen.app.book).text_size == 200
    await screen.go("/quick")
    assert size_of("Forest") == 22
    await screen.go("/settings")
    await screen.tap("Text size: As the phone")
    assert size_of("About") == 15


async def test_a_phone_that_asks_for_more_than_200_percent_gets_200(start):
    screen = await start(at="/settings")
    gauge = next(box for box in screen.controls(ft.Container) if box.on_size_change)
    await screen.send(gauge, "size_change", {"w": 0, "h": 1800})
    await screen.settle()
    assert next(text.size for text in screen.controls(ft.Text) if text.value == "About") == 10
