"""Files between the screens and the page's scripts, which a stand-in plays here."""

import asyncio
import json
from dataclasses import replace

import flet as ft
import pytest

from companion.logbook.safekeeping import backups, restoring
from companion.storage.photos import Photo
from tests.examples import campaign, game
from tests.fixtures.pictures import photo
from tests.ui import screen as screens


class Page:
    """Answers as assets/web/files.js does, and notes each progress bar that it sees."""

    def __init__(self):
        self.files, self.downloads, self.requests, self.bars = {}, [], [], {}
        self.screen, self.is_silent = None, False

    def on_bytes(self, hear):
        self._hear = hear

    def tell(self, data=None, /, **news):
        self._hear(json.dumps(news).encode() + (b"" if data is None else b"\n" + data))

    def send(self, message):
        words, _, data = message.partition(b"\n")
        news = json.loads(words)
        if "hello" in news:
            self.tell(browser={})
        elif (request := news.get("request")) and not self.is_silent:
            self.requests.append(request["kind"])
            asyncio.get_running_loop().call_soon(self._answer, request, data)

    def _answer(self, request, data):
        key, value, piece = request.get("key"), None, None
        match request["kind"]:
            case "add":
                self.files[key], value = self.files.get(key, b"") + data, True
            case "read" if key in self.files:
                piece = self.files[key][request["start"] : request["end"]]
            case "address" if key in self.files:
                value = f"blob:{key}"
            case "shared" if "shared" in self.files:
                self.files["held"] = self.files.pop("shared")
                file = {"name": "Solo.csv", "key": "held", "size": len(self.files["held"])}
                return self.tell(answer={"id": request["id"], "value": file})
            case "download":
                self.downloads.append(value := self.files[key])
        return self.tell(piece, answer={"id": request["id"], "value": value and str(value)[:60]})

    async def pick(self, name, data, size=None):
        await self.screen.tap("Restore a backup or import games")
        if data is not None:
            self.files["picked"] = data
        self.tell(file={"name": name, "key": "picked", "size": size or len(data)})
        await self.screen.settle()


@pytest.fixture
def open_page(start, monkeypatch):
    async def open_page(*campaigns, at="/settings", **options):
        page = Page()
        monkeypatch.setattr(screens._Client, "data_channel_for", lambda *_: page)
        screen = page.screen = await start(*campaigns, **options)
        screen.shell.navigation.go(at)
        await screen.settle()
        notices, tell = screen.shell.notices, screen.shell.notices.tell

        def note(notice):
            tell(notice)
            if notices.current and notices.current.share is not None:
                page.bars.setdefault(notices.current.text, []).append(notices.current.share)

        notices.tell = note
        return page

    return open_page


async def with_photos(book, count):
    one = photo(size=(400, 300))
    photos = [Photo(one.picture + bytes([number]), one.thumbnail) for number in range(count)]
    crew = campaign(*(game(100, photo=each.name) for each in photos))
    await book.commit((None, crew), new_photos=photos)
    return crew, photos


def rises(shares):
    return len(shares) >= 4 and shares == sorted(set(shares))


async def test_a_backup_leaves_and_returns_in_pieces_under_a_rising_bar(open_page):
    page = await open_page()
    screen = page.screen
    crew, photos = await with_photos(screen.app.book, 25)
    await screen.tap("Save a backup")
    [file] = page.downloads
    assert set(restoring.read_backup(file).photos) == set(photos)
    assert page.requests.count("add") == 4
    assert rises(page.bars["Saving the backup…"])
    assert not screen.controls(ft.ProgressBar)

    await page.pick("all.sqlite", file)
    assert screen.shell.navigation.carried.campaigns == (crew,)
    assert rises(page.bars["Reading all.sqlite…"])
    assert {name for name, _ in screen.client.calls} == {"get_device_info"}


async def test_restoring_many_photos_shows_a_rising_bar(open_page, book, host, tmp_path):
    crew, _photos = await with_photos(book, 45)
    page = await open_page(on=replace(host, data_dir=tmp_path / "other"))
    await page.pick("all.sqlite", backups.make_backup(book).data)
    await page.screen.tap("Restore")
    assert page.bars["Unpacking the photos…"] == [0.225, 0.45, 0.675, 0.9]
    assert page.screen.progress().campaign == crew


async def test_a_small_backup_shows_no_bar(open_page):
    page = await open_page(campaign(113))
    await page.screen.tap("Save a backup")
    assert (len(page.downloads), page.bars) == (1, {})


async def test_a_file_that_is_too_large_is_refused_by_its_first_bytes(open_page):
    page = await open_page()
    await page.pick("film.mp4", bytes(100), size=4 * 2**30)
    page.screen.sees("A file can have 20 MB")
    assert page.requests == ["read"]


@pytest.mark.parametrize("left", [None, b"total\n1"])
async def test_a_file_that_is_gone_or_cut_short_is_asked_for_again(open_page, left):
    page = await open_page()
    await page.pick("scores.csv", left, size=10)
    page.screen.sees("Please choose it again.")
    assert not page.screen.controls(ft.ProgressBar)


@pytest.mark.parametrize(
    ("shared", "words"),
    [
        ({"shared": b"total\n113\n"}, "Import 1 game"),
        ({"shared": b""}, "empty"),
        ({"shared": b"SQLite format 3\0 and no more"}, "damaged"),
        ({}, "No file or campaign link has arrived."),
    ],
)
async def test_a_shared_file_is_asked_for_once_and_stores_nothing(open_page, shared, words):
    page = await open_page()
    screen, page.files = page.screen, dict(shared)
    page.tell(address="/import?shared=1")
    await screen.settle()
    screen.shell.drawing.refresh()
    await screen.settle()
    screen.sees(words)
    assert (page.requests.count("shared"), screen.shell.navigation.route) == (1, "/import")
    assert screen.app.book.groups() == []


async def test_a_phone_that_leaves_midway_ends_the_work_and_has_no_backup(open_page):
    page = await open_page(campaign(113))
    screen, page.is_silent = page.screen, True
    saving = screen.send(screen.button("Save a backup"), "click")
    await screen.settle()
    assert not saving.done()
    await screen.send(screen.session.page, "disconnect")
    await asyncio.wait([saving])
    assert backups.backup_state(screen.app.book) == backups.BackupState(None, 1)


async def test_a_photo_goes_to_the_page_once_and_is_shown_by_its_address(open_page):
    page = await open_page()
    crew, [taken] = await with_photos(page.screen.app.book, 1)
    for route in (f"/group/{crew.id}/game/{crew.games[0].id}", "/settings") * 2:
        page.screen.shell.navigation.go(route)
        await page.screen.settle()
        sources = [image.src for image in page.screen.controls(ft.Image)]
        assert (f"blob:{taken.name} False" in sources) is (route != "/settings")
    assert (list(page.files.values()), page.requests.count("add")) == ([taken.picture], 1)


@pytest.mark.parametrize("answer", [(b"a picture", None), (None, "It is gone.")])
async def test_an_answer_for_a_control_that_has_left_stops_nothing(start, monkeypatch, answer):
    crew, late = campaign(113), []
    screen = await start(crew, at=f"game/{crew.games[0].id}/share")
    route = screen.shell.navigation.route
    with monkeypatch.context() as slow:
        slow.setattr(screen.client, "_answer", late.append)
        sharing = screen.send(screen.button("Share the picture"), "click")
        await screen.settle()
    await screen.tap("Back")
    [call] = late
    assert call.control_id not in screen.session.index
    screen.session.handle_invoke_method_results(call.control_id, call.call_id, *answer)
    await sharing
    assert screen.shell.notices.current is None
    await screen.go(route)
    await screen.tap("Share the picture")
    assert [name for name, _ in screen.client.calls].count("save_file") == 1
