"""Play along in large text, sideways and on a tablet."""

from dataclasses import replace

import flet as ft
import pytest

from companion.languages import LANGUAGES
from companion.rules.editions.sakura import SAKURA
from companion.rules.sheet import play_along
from companion.ui.widgets.lettering import line_count, widest_word
from tests.examples import campaign
from tests.ui.screen import _texts, _walk
from tests.ui.screens.test_drawn_text import enlarge
from tests.ui.screens.test_play_along import holding


async def resize(screen, width, height):
    screen.session.apply_page_patch({"width": width, "height": height})
    screen.shell.drawing.refresh()
    await screen.settle()


def columns(screen):
    return [column for column in screen.controls(ft.Column) if column.scroll]


def sizes(screen):
    return {text.value: text.size for text in screen.controls(ft.Text) if text.value.strip()}


@pytest.mark.parametrize("language", LANGUAGES)
async def test_all_text_grows_and_no_word_is_wider_than_its_box(start, language):
    group = replace(holding("signalman", "forest_cabin"), name="Duel", add_ons=frozenset({"duel"}))
    sakura = holding(SAKURA.pad.further_slot, "tea_master", edition=SAKURA)
    screen = await start(group, sakura, locale=language, width=360)
    for one in (group, sakura):
        await screen.go(f"/group/{one.id}/play")
        seen = []
        for percent in (100, 200):
            await enlarge(screen, percent)
            seen.append(sizes(screen))
            for box in (box for box in screen.controls(ft.Container) if box.width):
                for text in (part for part, _ in _walk(box) if isinstance(part, ft.Text)):
                    assert widest_word(text.value, text.size, bool(text.font_family)) <= box.width
        usual, large = seen
        assert [words for words, size in usual.items() if large[words] < size + 8] == []


async def test_in_large_text_the_slots_keep_their_size_and_every_key(start):
    screen = await start(holding("forest_cabin"), at="play", width=360)
    await enlarge(screen, 200)

    def slots():
        row = next(row for row in screen.controls(ft.Row) if row.wrap)
        boxes = (next(c for c, _ in _walk(s) if isinstance(c, ft.Container)) for s in row.controls)
        return [(box.width, box.height) for box in boxes]

    before = slots()
    assert len(before) == play_along.SLOTS
    await screen.tap("Forest 4", "Grain 5", "Rail 6")
    assert slots() == before
    await screen.tap("Failed: Rail 6", "Completed: Grain 5", "On its building (Forest Cabin)")
    screen.sees("Total 13")


async def test_sideways_the_advice_leads_a_column_without_markers(start):
    screen = await start(campaign(200), at="play")
    await resize(screen, 844, 390)
    left, right = (list(_texts(column)) for column in columns(screen))
    assert left[0].startswith("Draw an objective tile")
    assert ("Forest 4" in left, "Forest 4" in right) == (False, True)


@pytest.mark.parametrize(("width", "height"), [(768, 1024), (820, 1180)])
async def test_an_upright_tablet_is_filled_by_one_large_column(start, width, height):
    screen = await start(campaign(), at="play")
    on_a_phone = sizes(screen)
    await resize(screen, width, height)
    (column,) = columns(screen)
    assert column.controls[0].width > 0.95 * width
    for words in ("4", "Draw an objective tile"):
        assert sizes(screen)[words] > 1.4 * on_a_phone[words]


def test_a_sentence_takes_a_further_line_only_when_a_word_does_not_fit():
    assert [line_count("one one one", 10, width) for width in (20, 45, 70)] == [3, 2, 1]
