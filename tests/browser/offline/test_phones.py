"""Chromium made to behave as phones are reported to."""

import pytest
from playwright.sync_api import expect

from tests.browser.offline.games import database_of, stored, with_group
from tests.browser.offline.installation import DATABASE, python_worker, wait_until
from tests.browser.phone import PATIENCE_MS, SAVE_AS_IT_IS, Phone
from tests.examples import campaign

LOSE_INDEXED_DB = """() => {
    IDBDatabase.prototype.transaction = () => {
        throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
    };
}"""
ANOTHER_WRITER = """(name) => new Promise((resolve) => {
    indexedDB.open(name).onsuccess = ({ target }) => {
        const transaction = target.result.transaction("files", "readwrite");
        transaction.objectStore("files").put(new Uint8Array([1]), ".writer");
        transaction.oncomplete = () => resolve(target.result.close());
    };
})"""
BUSY_AFTER_ASKING_FOR_THE_LOCK = """() => {
    const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = (...given) => {
        queueMicrotask(() => {
            for (const start = Date.now(); Date.now() - start < 3000; );
        });
        return request(...given);
    };
}"""
OLD_BROWSERS = {
    "Safari 16.3": "WebAssembly.validate = (bytes) => !bytes.includes(123)",
    "Firefox 113": "window.Worker = class { terminate() {} }",
    "no WebAssembly": "delete window.WebAssembly",
}


@pytest.mark.exhaustive
def test_the_newest_window_takes_over_and_the_old_one_reloads_when_shown(installed):
    first = installed.start(with_group(installed))
    first.tap("Forest 5")
    wait_until(first.page, lambda: stored(installed, "SELECT key FROM drafts"))
    second = Phone(installed.context.new_page()).open(installed.host.address)
    first.sees("now open in another window")
    second.tap("Crew", "Score game 1", "Forest 4", *SAVE_AS_IT_IS, "Done")

    with first.page.expect_event("load"):
        first.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    first.wake().sees("Game 2")
    expect(second.control("Continue here")).to_be_visible(timeout=PATIENCE_MS)
    assert stored(installed, "SELECT sum(points) FROM entries") == [9]


@pytest.mark.exhaustive
def test_games_left_under_an_earlier_address_of_the_site_are_offered(installed):
    installed.store_files({DATABASE: database_of(campaign(113, 141))}, "/old-name/")
    phone = installed.start()
    phone.sees("This browser has used the app at /old-name/")
    phone.tap("Bring your games over")
    phone.sees("2 games")
    phone.tap("Restore")
    wait_until(phone.page, lambda: stored(installed, "SELECT sum(points) FROM entries") == [254])


def test_a_window_that_has_not_heard_of_its_successor_writes_nothing(installed):
    phone = installed.start(with_group(installed))
    installed.wait_for_chores()
    phone.page.evaluate(ANOTHER_WRITER, f"dorfromantik-companion:{installed.host.base}")
    before = installed.stored_files()
    phone.tap("Forest 5")
    phone.sees("now open in another window", "not stored yet")
    assert installed.stored_files() == before


def test_lost_storage_offers_a_restart_that_keeps_the_sheet(installed):
    phone = installed.start(with_group(installed))
    installed.wait_for_chores()
    python_worker(phone).evaluate(LOSE_INDEXED_DB)
    phone.tap("Forest 5", "Forest 4", *SAVE_AS_IT_IS)
    phone.sees("Not saved. The browser cannot reach")
    with phone.page.expect_event("load"):
        phone.tap("Restart")
    phone.wake().sees("Total 9,")
    phone.tap(*SAVE_AS_IT_IS, "Done")
    assert stored(installed, "SELECT sum(points) FROM entries") == [9]
    assert not [key for key in phone.page.evaluate("Object.keys(localStorage)") if "sheets" in key]


def test_an_interpreter_that_does_not_arrive_offers_another_try(installed, new_phone):
    installed.host.broken = {"pyodide/pyodide.asm.wasm"}
    installed.host.start()
    phone = new_phone(service_workers="block")
    phone.page.goto(installed.host.address)
    phone.sees("The app could not start")
    installed.host.broken = set()
    with phone.page.expect_event("load"):
        phone.tap("Try again")
    phone.wake().sees("New group")


def test_a_compiler_whose_interpreter_does_not_arrive_gives_up(installed, new_phone):
    installed.host.broken = {"pyodide/pyodide.asm.wasm"}
    installed.host.start()
    page = new_phone(service_workers="block").page
    page.add_init_script(OLD_BROWSERS["no WebAssembly"])
    page.goto(installed.host.address)
    page.evaluate(
        """() => {
            const compiler = new Worker("compile-worker.js", { type: "module" });
            compiler.postMessage(JSON.parse(settings.textContent).archives);
            compiler.onmessage = ({ data }) => (window.answer = data);
        }"""
    )
    wait_until(page, lambda: page.evaluate("window.answer") == "finished")
    assert "pyodide/pyodide.asm.wasm" in installed.host.sent


@pytest.mark.parametrize("script", OLD_BROWSERS.values(), ids=OLD_BROWSERS)
def test_an_old_browser_is_told_the_version_before_any_download(installed, new_phone, script):
    installed.host.start()
    phone = new_phone()
    phone.page.add_init_script(script)
    phone.page.goto(installed.host.address)
    phone.sees("Safari 16.4, Firefox 114")
    assert not [name for name in installed.host.sent if name.endswith((".wasm", ".zip"))]


@pytest.mark.exhaustive
def test_a_window_of_the_first_release_is_not_robbed_as_it_would_go_on_writing(installed):
    with_group(installed)
    old = installed.launch().page
    old.goto(f"{installed.host.address}manifest.json")
    hold = "name => new Promise((held) => navigator.locks.request(name, () => new Promise(held)))"
    old.evaluate(hold, f"dorfromantik-companion:{installed.host.base}")
    new = Phone(installed.context.new_page()).open(installed.host.address)
    new.sees("open in another tab")
    old.close()
    new.tap("Try again", "Crew")
    new.sees("Score game 1")


@pytest.mark.exhaustive
def test_a_slow_phone_does_not_take_itself_for_a_second_window(installed):
    route = with_group(installed)
    phone = installed.launch()
    with phone.page.expect_worker() as worker:
        phone.page.goto(f"{installed.host.address}#{route}", wait_until="commit")
    worker.value.evaluate(BUSY_AFTER_ASKING_FOR_THE_LOCK)
    phone.wake().sees("Total 0,")
