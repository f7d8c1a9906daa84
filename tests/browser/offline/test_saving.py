from datetime import UTC, datetime, timedelta

import pytest

from companion.logbook.safekeeping.restoring import read_backup
from companion.rules.editions.base import BASE
from companion.rules.records.campaign import Campaign, new_id
from tests.browser.offline.games import database_of, long_campaign, stored, with_group
from tests.browser.offline.installation import DATABASE, latest_copies, python_worker, wait_until
from tests.browser.phone import REFERENCE_GAME, SAVE_AS_IT_IS

REPORT_FAILURES = """() => {
    self.isFailing = true;
    Object.defineProperty(IDBTransaction.prototype, "oncomplete", {
        set(done) {
            this.addEventListener("complete", () => (self.isFailing ? this.onabort() : done()));
        },
    });
}"""


def test_a_first_visit_asks_only_its_own_host_and_downloads_no_large_file_twice(first_visit):
    own = (first_visit.host.address, f"blob:{first_visit.host.origin}/")
    assert [address for address in first_visit.requests if not address.startswith(own)] == []
    assert first_visit.missing == []
    large = [name for name in first_visit.downloads if name.endswith((".wasm", ".pack"))]
    assert "app.pack" in large
    assert len(large) == len(set(large))


def test_a_game_and_a_draft_outlive_a_killed_browser_with_no_server(installed):
    phone = installed.start()
    phone.create_group("Crew 😀 村")
    phone.tap("Score game 1", *REFERENCE_GAME, "Save")
    phone.sees("Fisherwoman")
    phone.control("Open Box 1").wait_for()
    installed.kill()

    phone = installed.start()
    phone.tap("Crew 😀 村", "Score game 2", "Forest 5")
    phone.sees("Total 5,")
    wait_until(phone.page, lambda: stored(installed, "SELECT key FROM drafts"))
    route = phone.page.url.partition("#")[2]
    installed.kill()

    phone = installed.start(route)
    phone.sees("Game 2", "Total 5,")
    phone.tap("Back")
    phone.sees("113")
    # Flutter would ask for a font for 村 without end.
    assert sum(".ttf" in address or ".woff2" in address for address in installed.requests) < 20


def with_large_file(installed):
    crew = Campaign(new_id(), "Crew", edition_key=BASE.key)
    installed.store_files({DATABASE: database_of(long_campaign(), crew)})
    return f"/group/{crew.id}/score"


def test_a_marker_stores_only_its_pages_and_save_the_whole_file(installed):
    phone = installed.start(route := with_large_file(installed))
    installed.wait_for_chores()
    whole = installed.stored_files()[DATABASE]
    phone.tap("Forest 5", "Rail 4")
    wait_until(phone.page, lambda: "rail" in str(stored(installed, "SELECT sheet FROM drafts")))
    files = installed.stored_files()
    assert files[DATABASE] == whole
    assert len(files[".pages"]) < 17_000
    installed.kill()

    phone = installed.start(route)
    phone.sees("Total 9,")
    phone.tap(*SAVE_AS_IT_IS)
    phone.control("Done").wait_for()
    saved = read_backup(installed.stored_files()[DATABASE]).campaigns[0]
    assert (saved.name, saved.games[0].total) == ("Crew", 9)
    assert stored(installed, "SELECT key FROM drafts") == []


# Counts the flips outside the pages' own bytes, and those after which a changed page is missing.
_FLIPS = """async () => {
    const { changedPages, withPages } = await import("./pages.js");
    const whole = new Uint8Array(40 * 4096);
    whole[27] = whole[95] = 7;
    const now = whole.slice().fill(8, 0, 100).fill(9, 5 * 4096, 6 * 4096);
    const pages = changedPages(whole, now);
    const isWhole = () => withPages(whole, pages).every((byte, at) => byte === now[at]);
    let [flips, losses] = [0, 0];
    for (const [bytes, from, to] of [[pages, 0, 24], [pages, 4120, 4132], [whole, 0, 100]]) {
        for (let bit = from * 8; bit < to * 8; bit++, flips++) {
            bytes[bit >> 3] ^= 1 << (bit & 7);
            losses += !isWhole();
            bytes[bit >> 3] ^= 1 << (bit & 7);
        }
    }
    whole[27] = whole[95] = 8;
    return { flips, losses, isLaidOverAnother: withPages(whole, pages) !== whole };
}"""


def test_no_flipped_bit_in_their_numbers_loses_the_changed_pages(installed):
    page = installed.launch().page
    page.goto(f"{installed.host.address}manifest.json")
    assert page.evaluate(_FLIPS) == {"flips": 1088, "losses": 0, "isLaidOverAnother": False}


@pytest.mark.exhaustive
def test_a_marker_is_kept_after_a_write_that_only_seemed_to_fail(installed):
    phone = installed.start(route := with_large_file(installed))
    installed.wait_for_chores()
    phone.tap("Forest 5")
    wait_until(phone.page, lambda: stored(installed, "SELECT key FROM drafts"))
    python_worker(phone).evaluate(REPORT_FAILURES)
    phone.tap(*SAVE_AS_IT_IS)
    phone.sees("Not saved.")
    python_worker(phone).evaluate("() => { self.isFailing = false; }")
    phone.tap("Close", "Rail 4")
    wait_until(phone.page, lambda: "rail" in str(stored(installed, "SELECT sheet FROM drafts")))
    installed.kill()
    installed.start(route).sees("Total 9,")


def test_a_full_storage_says_so_keeps_the_sheet_and_saves_once_there_is_room(installed):
    route = with_group(installed)
    phone = installed.launch()
    browser = installed.context.new_cdp_session(phone.page)
    browser.send(
        "Storage.overrideQuotaForOrigin", {"origin": installed.host.origin, "quotaSize": 1}
    )
    phone.open(f"{installed.host.address}#{route}")
    phone.tap("Forest 5")
    phone.sees("not stored yet. The storage is full")
    phone.tap(*SAVE_AS_IT_IS)
    phone.sees("Not saved. The storage is full", "Total 5")
    assert stored(installed, "SELECT id FROM games") == []

    browser.send("Storage.overrideQuotaForOrigin", {"origin": installed.host.origin})
    phone.tap("Close", "Forest 4", *SAVE_AS_IT_IS)
    phone.control("Done").wait_for()
    assert stored(installed, "SELECT sum(points) FROM entries") == [9]
    assert len(stored(installed, "SELECT id FROM games")) == 1


def test_storage_that_cannot_be_read_never_starts_an_empty_app(installed):
    phone = installed.launch()
    phone.page.goto(f"{installed.host.address}manifest.json")
    phone.page.evaluate(
        """(name) => new Promise((resolve) => {
            indexedDB.open(name, 2).onsuccess = (event) => resolve(event.target.result.close());
        })""",
        f"dorfromantik-companion:{installed.host.base}",
    )
    phone.open(installed.host.address).sees("will not open the app’s storage")
    assert phone.control("New group").count() == 0


def test_twenty_quick_taps_all_count_and_the_game_has_the_phones_date(installed):
    # At any hour, one of these zones has another date than Greenwich.
    zone, hours = ("Etc/GMT-14", 14) if datetime.now(UTC).hour >= 11 else ("Etc/GMT+12", -12)
    days = {(datetime.now(UTC) + timedelta(hours=hours)).date().isoformat()}
    phone = installed.start(with_group(installed), timezone_id=zone)
    boxes = [
        phone.control(f"{terrain} {marker}").bounding_box()
        for terrain in ("Forest", "Grain", "Village", "Rail", "River")
        for marker in ("4", "5", "second 5", "6")
    ]
    for box in boxes:
        phone.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    phone.sees("Total 100,")
    phone.tap(*SAVE_AS_IT_IS)
    phone.control("Open Box 1").wait_for()
    days.add((datetime.now(UTC) + timedelta(hours=hours)).date().isoformat())
    assert stored(installed, "SELECT sum(points) FROM entries") == [100]
    assert stored(installed, "SELECT played_on FROM games")[0] in days


def test_a_cut_file_costs_no_game_of_the_last_evening(installed):
    phone = installed.start(with_group(installed))
    phone.tap(
        "All rail", *SAVE_AS_IT_IS, "Done", "Score game 2", "Forest 5", *SAVE_AS_IT_IS, "Later"
    )
    wait_until(phone.page, lambda: games_in_the_latest_copy(installed) == [2])
    files = installed.stored_files()
    installed.kill()
    installed.store_files({**files, DATABASE: files[DATABASE][:30_000]})

    phone = installed.start()
    phone.sees("Your games cannot be opened", "Crew, 2 games")
    phone.tap("Bring them back", "Crew")
    phone.sees("Score game 3")
    assert stored(installed, "SELECT sum(points) FROM entries") == [31]


def games_in_the_latest_copy(installed):
    files = installed.stored_files()
    copies = (files[path] for path in latest_copies(files))
    return [len(read_backup(data).campaigns[0].games) for data in copies]
