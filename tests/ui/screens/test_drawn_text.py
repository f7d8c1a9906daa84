"""Text in charts, diagrams and shared pictures, at the usual size and at twice that."""

from dataclasses import replace
from datetime import date
from itertools import combinations

import flet as ft
import flet.canvas as cv
import pytest

from companion.languages import LANGUAGES
from companion.logbook.demo import played
from companion.rules.editions import EDITIONS
from companion.rules.editions.base import BASE
from companion.rules.editions.sakura import SAKURA
from companion.ui.widgets.lettering import text_width
from tests.examples import campaign
from tests.ui.screen import _walk

DAY = date(2026, 11, 3)
# A digit is about this share of the font's size high.
DIGIT = 0.75


async def enlarge(screen, percent):
    look = screen.shell.look
    await screen.shell.tasks.attempt(lambda: look.choose(replace(look.chosen, text_size=percent)))
    await screen.settle()


def box_of(text):
    style = text.style
    width = text_width(text.value, style.size, bool(style.font_family))
    height = style.size * (style.height or DIGIT)
    left = text.x - width * (text.alignment.x + 1) / 2
    top = text.y - height * (text.alignment.y + 1) / 2
    return left, top, left + width, top + height


def checked_texts(canvas):
    """Returns a canvas's texts, of which none may leave it or overlap another."""
    texts = [shape for shape in canvas.shapes if isinstance(shape, cv.Text)]
    for text in texts:
        left, top, right, bottom = box_of(text)
        assert min(left, top, canvas.width - right, canvas.height - bottom) > -0.1, text.value
    for one, other in combinations(texts, 2):
        a, b = box_of(one), box_of(other)
        apart = a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
        assert apart, (one.value, other.value)
    return texts


CHARTED = {
    "one game": lambda: campaign(0),
    "the widest range": lambda: campaign(1, 999, 500),
    "boxes at once": lambda: campaign(400, 400),
    "many games": lambda: campaign(*(99 + n % 40 for n in range(126))),
    "Sakura": lambda: played("Hanami", (), None, DAY, seed=4, edition=SAKURA),
}


@pytest.mark.parametrize("group", CHARTED.values(), ids=CHARTED)
async def test_a_charts_numbers_grow_and_stay_apart(start, group):
    screen = await start(group(), at="stats", width=320)
    for percent in (100, 200):
        await enlarge(screen, percent)
        chart = max(screen.controls(cv.Canvas), key=lambda canvas: canvas.width)
        assert min(text.style.size for text in checked_texts(chart)) == 11 * percent / 100


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("question", ["fail", "objective"])
async def test_diagrams_and_their_numbers_are_larger_in_large_text(start, edition, question):
    screen = await start(at=f"/rules?edition={edition}&question={question}", width=360)
    sizes = []
    for percent in (100, 200):
        await enlarge(screen, percent)
        texts = [text for canvas in screen.controls(cv.Canvas) for text in checked_texts(canvas)]
        sizes.append(min(text.style.size for text in texts))
    assert sizes[1] > 1.5 * sizes[0]


def outline(picture):
    names = ("value", "size", "style", "max_lines", "expand", "width", "height")
    parts = (part for part, _covered in _walk(picture))
    return [(type(part), *(getattr(part, name, None) for name in names)) for part in parts]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_shared_picture_is_the_same_at_every_text_size(start, language):
    sakura = played("Hanami", ("Kenji",), 3, DAY, seed=4, edition=SAKURA)
    crew = played("Crew", ("Ana", "Ben"), 3, DAY, seed=2, edition=BASE)
    screen = await start(sakura, crew, locale=language, width=360)
    for address in (f"/group/{crew.id}/game/{crew.games[-1].id}/share", "/year"):
        await screen.go(address)
        outlines = []
        for percent in (100, 200):
            await enlarge(screen, percent)
            outlines.append(outline(*screen.controls(ft.Screenshot)))
        assert outlines[0] == outlines[1]
