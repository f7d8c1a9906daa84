"""The chronicle on paper, and Print in the app that a computer serves."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date

import pytest

from companion.cli import main
from companion.logbook import demo
from companion.logbook.host import Host
from companion.logbook.opening import open_logbook
from companion.rules.editions.base import BASE
from companion.rules.editions.sakura import SAKURA
from companion.rules.records import limits
from tests.browser.printing import CLOSE_DIALOG, NOTE_PRINTS, printed, whole
from tests.chronicles import parsed
from tests.examples import campaign, game
from tests.fixtures.pictures import photo

PORTRAIT = photo(size=(300, 400))
# What the margins leave of each paper, in pixels.
ROOM = {"A4": (688, 1016), "Letter": (710, 950)}
NOTES = (
    ("We closed the big forest with the very last tile. " * 40)[: limits.MAX_NOTE].strip(),
    "W" * limits.MAX_NOTE,
    "\n".join("x" * (limits.MAX_NOTE // 2)),
    "\n".join(["Mia: 12 tiles"] * 140),
    "\n\n".join(["Two phones wrote this, and both notes were kept. " * 40] * 3).strip(),
)
HEIGHTS = """(parts) => [...document.querySelectorAll(parts)].map((part) => ({
    height: part.getBoundingClientRect().height,
    is_whole: getComputedStyle(part).breakInside === "avoid"
        && part.scrollWidth <= part.offsetWidth && part.scrollHeight <= part.offsetHeight + 4,
}))"""


def in_a_thread(work, *given):
    """Playwright has this thread's event loop."""
    with ThreadPoolExecutor() as thread:
        return thread.submit(work, *given).result()


def store(folder, crew):
    async def write():
        await (await open_logbook(Host(folder))).commit((None, crew), new_photos=[PORTRAIT])

    in_a_thread(asyncio.run, write())


@pytest.mark.parametrize("edition", [BASE, SAKURA], ids=["base", "sakura"])
def test_the_fullest_game_fits_one_page_of_either_paper(browser, tmp_path, edition):
    players = tuple(f"{letter}ohanna " * 9 + "Meier" for letter in "ABCDEFGHIJKL")
    crew = demo.played("W" * limits.MAX_NAME, players, None, date(2026, 1, 1), 3, edition)
    every_line = dict.fromkeys(edition.pad.lines, 20)
    full = (
        game(edition=edition, **every_line, note=note, photo=PORTRAIT.name, players=players)
        for note in NOTES
    )
    store(tmp_path / "data", replace(crew, games=(*crew.games, *full)))
    file, page = tmp_path / "book.html", browser.new_page()
    in_a_thread(
        main, ["export", str(file), "--language", "de", "--data-dir", str(tmp_path / "data")]
    )
    page.goto(file.as_uri())
    page.emulate_media(media="print")
    for paper, (width, height) in ROOM.items():
        page.set_viewport_size({"width": width, "height": height})
        parts = page.evaluate(HEIGHTS, ".cover, .standing, .achievements, article")
        assert len(parts) == 3 + len(crew.games) + len(NOTES)
        assert all(part["is_whole"] and part["height"] <= height for part in parts), parts
        pages = len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))
        assert pages <= 4 + len(crew.games) / 2 + len(NOTES)
    page.close()


def test_print_has_the_whole_book_and_frees_it_and_a_file_is_saved(new_phone, serve, tmp_path):
    store(tmp_path / "data", crew := campaign(game(113, photo=PORTRAIT.name), 120))
    phone = new_phone()
    phone.page.add_init_script(NOTE_PRINTS)
    phone.open(f"{serve().address}#/group/{crew.id}/chronicle")
    phone.tap("Print")
    assert printed(phone) == [whole(games=2, photos=1)]
    phone.tap("Print")
    assert len(printed(phone, 2)) == 2 and len(phone.page.frames) == 2
    address = phone.page.frames[1].url
    phone.page.evaluate(CLOSE_DIALOG)
    phone.page.locator("iframe").wait_for(state="detached")
    assert (
        phone.page.evaluate("(it) => fetch(it).then(() => 'kept', () => 'freed')", address)
        == "freed"
    )
    with phone.page.expect_download() as download:
        phone.tap("Save as a file")
    assert download.value.suggested_filename.endswith(".html")
    assert len(parsed(download.value.path().read_bytes()).findall(".//article")) == 2
