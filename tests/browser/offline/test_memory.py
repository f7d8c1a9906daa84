"""A backup with photos fits a phone's memory, into the app and out of it. So does a chronicle."""

import asyncio
import re
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

from companion.logbook.host import Host
from companion.logbook.opening import open_logbook
from companion.logbook.safekeeping.backups import make_backup
from companion.logbook.safekeeping.restoring import read_backup
from companion.storage.photos import Photo
from tests.browser.offline.test_backups import choose
from tests.browser.phone import SCREEN, Phone, launch_options
from tests.browser.printing import NOTE_PRINTS, printed, whole
from tests.examples import campaign, game
from tests.fixtures.pictures import jpeg

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Memory is read from /proc.")

A_PHONES_HEAP = ["--js-flags=--max-old-space-size=1024"]
# Notes each notice that has shown, however briefly.
NOTE_NOTICES = """
window.notices = new Set();
new MutationObserver(() => {
    const words = document.querySelector("flt-semantics-host")?.textContent ?? "";
    for (const notice of words.match(/(Reading|Storing|Saving) [^…]*…/g) ?? []) notices.add(notice);
}).observe(document, { subtree: true, childList: true, characterData: true });
"""


def backup_with(count):
    """Each photo has 250 kB. What follows a JPEG's end makes it a photo of its own."""
    picture, thumbnail = jpeg((720, 540)), jpeg((168, 168))
    photos = [Photo(picture + str(number).encode(), thumbnail) for number in range(count)]
    crew = campaign(*(game(100, photo=photo.name) for photo in photos))

    async def write(host):
        book = await open_logbook(host)
        await book.commit((None, crew), new_photos=photos)
        return make_backup(book).data

    # Playwright has this thread's event loop.
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, write(Host(Path(folder)))).result()


def megabytes(process):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{process}/status").read_text())[1]) / 1000


@contextmanager
def watching_memory(phone):
    """Yields the most that the tab and the browser's own process have grown so far, in MB."""
    tools = phone.page.context.browser.new_browser_cdp_session()
    found = tools.send("SystemInfo.getProcessInfo")["processInfo"]
    processes = {
        kind: max((one["id"] for one in found if one["type"] == kind), key=megabytes)
        for kind in ("renderer", "browser")
    }
    phone.page.request_gc()
    before = {kind: megabytes(process) for kind, process in processes.items()}
    growth, done = dict.fromkeys(processes, 0), threading.Event()

    def watch():
        while not done.wait(0.01):
            for kind, process in processes.items():
                growth[kind] = max(growth[kind], round(megabytes(process) - before[kind]))

    with ThreadPoolExecutor() as thread:
        watching = thread.submit(watch)
        try:
            yield growth
        finally:
            done.set()
    watching.result()


@pytest.fixture
def phone(request, chromium, tmp_path):
    if request.param == "offline":
        installed = request.getfixturevalue("installed")
        installed.options = {"args": A_PHONES_HEAP}
        phone, address = installed.launch(), installed.host.address
    else:
        address = request.getfixturevalue("serve")("--lan").address
        context = chromium.launch_persistent_context(
            tmp_path / "profile", args=A_PHONES_HEAP, **launch_options(), **SCREEN
        )
        request.addfinalizer(context.close)
        phone = Phone(context.pages[0])
    phone.page.add_init_script(NOTE_NOTICES)
    return phone.open(f"{address}#/settings")


@pytest.mark.parametrize(
    ("phone", "photos"),
    [
        ("offline", 60),
        pytest.param("served", 60, marks=pytest.mark.exhaustive),
        pytest.param("offline", 600, marks=pytest.mark.exhaustive),
        pytest.param("served", 600, marks=pytest.mark.exhaustive),
    ],
    indirect=["phone"],
)
def test_the_tab_grows_by_five_times_the_file_and_60_mb_at_most(phone, photos, tmp_path):
    size = (file := tmp_path / "backup").write_bytes(backup_with(photos)) / 1e6
    assert size > photos / 4
    with watching_memory(phone) as growth:
        choose(phone, file)
        phone.sees("will be added")
        phone.tap("Restore")
        phone.sees("Restored.")
        phone.tap("Settings")
        with phone.page.expect_download() as download:
            phone.tap("Save a backup")
        saved = download.value.path()
        phone.sees("Last backup: today.")
    print(f"A file of {size:.0f} MB. Growth in MB: {growth}")
    assert growth["renderer"] <= 5 * size + 60
    assert read_backup(saved.read_bytes()).photos == read_backup(file.read_bytes()).photos
    assert {"Reading backup…", "Saving the backup…"} <= set(phone.page.evaluate("[...notices]"))


@pytest.mark.exhaustive
@pytest.mark.parametrize("phone", ["offline", "served"], indirect=True)
def test_a_chronicle_of_200_photos_keeps_within_the_same_bound(phone, tmp_path):
    (file := tmp_path / "backup").write_bytes(backup_with(200))
    choose(phone, file)
    phone.tap("Restore")
    phone.sees("Restored.")
    phone.page.add_init_script(NOTE_PRINTS)
    phone.page.evaluate("location.hash = '/chronicle'")
    phone.sees("200 photos")
    phone.reload()
    with watching_memory(phone) as growth:
        with phone.page.expect_download() as download:
            phone.tap("Save as a file")
            begun = time.monotonic()
        seconds = time.monotonic() - begun
        size, saving = download.value.path().stat().st_size / 1e6, dict(growth)
        phone.tap("Print")
        assert printed(phone) == [whole(games=200, photos=200)]
    print(f"A chronicle of {size:.0f} MB, made in {seconds:.1f} s.")
    print(f"Growth in MB: {saving}, and after Print {growth}")
    assert size > 200 / 4 and growth["renderer"] <= 5 * size + 60


@pytest.mark.exhaustive
def test_a_storage_that_fills_up_takes_no_photo_and_a_second_try_takes_all(installed, tmp_path):
    def photos():
        return {data for path, data in installed.stored_files().items() if "photos/" in path}

    (file := tmp_path / "backup").write_bytes(backup_with(15))
    phone, where = installed.launch(), {"origin": installed.host.origin}
    tools = installed.context.new_cdp_session(phone.page)
    room = tools.send("Storage.getUsageAndQuota", where)["usage"] + 1_500_000
    tools.send("Storage.overrideQuotaForOrigin", where | {"quotaSize": room})
    phone.open(f"{installed.host.address}#/settings")
    choose(phone, file)
    phone.tap("Restore")
    phone.sees("The storage is full.")
    assert photos() == set()
    tools.send("Storage.overrideQuotaForOrigin", where)
    phone.tap("Restore")
    phone.sees("Restored.")
    brought = read_backup(file.read_bytes()).photos
    assert photos() == {data for one in brought for data in (one.picture, one.thumbnail)}
