"""What the screens say is true, and in a family's words."""

import re
from datetime import date

import pytest
from flet.controls.context import _context_page

from companion.logbook.demo import played as played_through
from companion.rules.edition import contents
from companion.rules.editions.base import BASE
from companion.rules.editions.sakura import SAKURA
from companion.ui.cards.unlocks import goal_words
from tests import translations
from tests.examples import campaign, game, played

GETS, GOALS = "You get your checkmarks.", "Most goals need the details."


def promised(screen):
    return [words for words in (GETS, GOALS) if words in screen.text]


def test_no_text_says_line_which_is_a_railway_here():
    texts = (re.sub(r"\{\w+}", "", str(one.id)) for one in translations.template())
    assert [text for text in texts if re.search(r"(?i)\blines?\b", text)] == []


async def test_a_quick_games_total_promises_nothing(start):
    screen = await start(at="/quick")
    await screen.enter_total(150)
    assert promised(screen) == []


@pytest.mark.parametrize(("earlier", "expected"), [((), [GETS]), ((113,), [GETS, GOALS])])
async def test_a_total_promises_checkmarks_only_while_it_counts(start, earlier, expected):
    screen = await start(campaign(*earlier), at="score")
    await screen.enter_total(150)
    assert promised(screen) == expected and "Earns no checkmarks" not in screen.text
    await screen.tap("Does not count")
    assert promised(screen) == [] and "Earns no checkmarks" in screen.text


async def test_a_total_promises_nothing_once_everything_is_unlocked(start):
    done = played_through("Done", ("Greta",), None, date(2026, 1, 1), seed=3, edition=BASE)
    screen = await start(done, at="score")
    await screen.enter_total(150)
    assert promised(screen) == []


async def test_a_task_that_counts_markers_says_how_many_were_managed(start):
    _context_page.set((await start()).session.page)
    progress = played(200, 200, 200, game(forest=[4, 5], rail=[6]), to=("deer",))
    assert goal_words.task("construction_site", progress.kit) == "Complete every marker"
    assert goal_words.best_so_far(progress, "construction_site") == "you managed 3 of 31"


def test_blossoms_are_no_pieces_of_box_3():
    assert contents.of_box(3, SAKURA) == contents.of_card("cherry_blossoms", SAKURA) == ()
