"""What the screens need from a host, under its content policy: offline, and served."""

import sys
from pathlib import Path

import pytest

from tests.browser.offline import probe
from tests.browser.offline.installation import update_is_waiting, wait_until

# A headless browser has no screen to keep awake, no motor and no share sheet.
DEVICE = """
window.calls = [];
navigator.vibrate = () => calls.push("vibrate") > 0;
navigator.canShare = () => true;
navigator.share = async ({ files }) => void calls.push(`share ${await files[0].text()}`);
navigator.wakeLock.request = async () => {
    calls.push("awake");
    return (window.lock = Object.assign(new EventTarget(), { release: async () => {} }));
};
"""
SWITCH_APPS = """
lock.dispatchEvent(new Event("release"));
document.dispatchEvent(new Event("visibilitychange"));
"""


@pytest.fixture(scope="module")
def probe_release(release):
    return release(
        {
            "companion/ui/probe.py": Path(probe.__file__).read_text("utf-8"),
            "companion/ui/app.py": "from companion.ui import probe\nApp.main = probe.main\n",
        }
    )


def use_services(phone, tmp_path):
    page = phone.page
    phone.tap("Buzz", "Stay awake")
    phone.sees("Stay awake gave")
    page.evaluate(SWITCH_APPS)
    phone.tap("Share")
    phone.sees("Share gave")
    assert page.evaluate("calls") == ["vibrate", "awake", "awake", "share 113"]
    with page.expect_download() as download:
        phone.tap("Download")
    assert download.value.path().read_bytes() == b"total\n113\n"
    # Over the app's limit, which only the app can explain.
    (tmp_path / "large.csv").write_bytes(bytes(30_000_000))
    with page.expect_file_chooser() as chooser:
        phone.tap("Pick")
    chooser.value.set_files(tmp_path / "large.csv")
    phone.sees("Pick gave 30000000")
    phone.tap("Workbook")
    phone.sees("Workbook gave 2")


def test_the_served_app_has_every_service(serve, new_phone, tmp_path):
    server = serve("--lan", command=(sys.executable, "-m", probe.__name__))
    phone = new_phone()
    phone.page.add_init_script(DEVICE)
    use_services(phone.open(server.address), tmp_path)


def test_the_offline_app_has_every_service_and_stores_all_changes_or_none(
    installed, probe_release, tmp_path
):
    def kept():
        files = installed.stored_files().items()
        return {path: content for path, content in files if path.startswith("kept/")}

    host = installed.host
    host.folder = probe_release
    host.start()
    phone = installed.start()
    wait_until(phone.page, lambda: update_is_waiting(phone.page))
    host.stop()
    installed.close()
    phone = installed.launch()
    phone.page.add_init_script(DEVICE)
    use_services(phone.open(host.address), tmp_path)
    phone.tap("Write")
    phone.sees("Write gave")
    installed.close()

    phone = installed.launch()
    browser = installed.context.new_cdp_session(phone.page)
    browser.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 1})
    phone.open(host.address).tap("Change")
    phone.sees("refused changed=2 deleted=2")
    assert kept() == {"kept/changed": b"2", "kept/deleted": b"2"}
    browser.send("Storage.overrideQuotaForOrigin", {"origin": host.origin})
    phone.tap("Change")
    phone.sees("stored changed=3 new=4")
    assert kept() == {"kept/changed": b"3", "kept/new": b"4"}
