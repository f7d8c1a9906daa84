"""What the screens need from a host, under its content policy: offline, and served."""

import pytest

from tests.browser.offline.games import stored, with_group
from tests.browser.offline.installation import wait_until
from tests.browser.phone import SAVE_AS_IT_IS
from tests.browser.test_phones import HOME_SCREEN, IPHONE
from tests.fixtures.workbooks import workbook

# A headless browser has no screen to keep awake, and no motor.
DEVICE = """
window.calls = [];
navigator.vibrate = () => calls.push("vibrate") > 0;
navigator.wakeLock.request = async () => {
    calls.push("awake");
    const release = async () => void calls.push("asleep");
    return (window.lock = Object.assign(new EventTarget(), { release }));
};
"""
SWITCH_APPS = """
lock.dispatchEvent(new Event("release"));
document.dispatchEvent(new Event("visibilitychange"));
"""


@pytest.fixture(params=["served", "offline"])
def start(request):
    def start(script, route, **options):
        if request.param == "served":
            phone = request.getfixturevalue("new_phone")(**options)
            address = request.getfixturevalue("serve")("--lan").address
        else:
            installed = request.getfixturevalue("installed")
            phone, address = installed.launch(**options), installed.host.address
        phone.page.add_init_script(script)
        return phone.open(f"{address}#{route}")

    return start


def choose(phone, file, data):
    file.write_bytes(data)
    with phone.page.expect_file_chooser() as dialog:
        phone.tap("Restore a backup or import games")
    dialog.value.set_files(file)


def test_the_app_buzzes_stays_awake_and_takes_and_gives_files(start, tmp_path):
    def has_called(*calls):
        wait_until(phone.page, lambda: phone.page.evaluate("calls") == list(calls))

    phone = start(DEVICE, "/quick")
    has_called("awake")
    phone.tap("Forest 5")
    has_called("awake", "vibrate")
    phone.page.evaluate(SWITCH_APPS)
    has_called("awake", "vibrate", "awake")
    phone.tap("Back")
    has_called("awake", "vibrate", "awake", "asleep")

    phone.tap("Bring in your games")
    # Over the app's limit, which only the app can explain.
    choose(phone, tmp_path / "large.csv", bytes(30_000_000))
    phone.sees("A file can have 20 MB")
    choose(phone, tmp_path / "Solo.xlsx", workbook(Games=[["total"], [113], [141]]))
    phone.tap("Import 2 games", "Settings")
    with phone.page.expect_download() as download:
        phone.tap("Export a spreadsheet")
    rows = download.value.path().read_text("utf-8-sig").splitlines()
    assert [row.split(",")[-3] for row in rows] == ["total", "113", "141"]


def test_the_app_shares_a_file_from_an_iphones_home_screen(start):
    phone = start(f"{HOME_SCREEN} window.refusals = [];", "/settings", user_agent=IPHONE)
    phone.tap("Export a spreadsheet")
    phone.sees("Saved as dorfromantik-")
    assert bytes(phone.page.evaluate("shared")).decode("utf-8-sig").startswith("group,game,")


def test_the_offline_app_stores_all_changes_or_none(installed):
    def copies(folder):
        return {path for path in installed.stored_files() if path.startswith(folder)}

    home = with_group(installed).removesuffix("/score")
    phone = installed.launch()
    browser, origin = installed.context.new_cdp_session(phone.page), installed.host.origin
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    phone.open(f"{installed.host.address}#{home}").tap("More", "Delete group", "Delete")
    phone.sees("could not save a safety copy")
    phone.tap("Keep it", "Back", "Settings", "Earlier versions")
    phone.sees("The first one is kept")
    assert (stored(installed, "SELECT name FROM campaigns"), copies("snapshots/")) == (
        ["Crew"],
        set(),
    )

    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    phone.tap("Back", "Back", "Crew", "Score game 1", "Forest 5", *SAVE_AS_IT_IS, "Done")
    wait_until(phone.page, lambda: copies("latest/"))
    earlier = copies("latest/")
    phone.tap("More", "Delete group", "Delete")
    wait_until(phone.page, lambda: copies("latest/").isdisjoint(earlier))
    assert (stored(installed, "SELECT name FROM campaigns"), len(copies("latest/"))) == ([], 1)
