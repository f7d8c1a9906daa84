import pytest

from companion.storage import schema
from tests.browser.offline.games import stored, with_group
from tests.browser.offline.installation import (
    DATABASE,
    Installation,
    update_is_waiting,
    wait_until,
    wait_until_ready,
)
from tests.browser.offline.web_host import WebHost
from tests.browser.phone import QUICK_START, SAVE_AS_IT_IS
from tests.sites import BASE

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Mobile Safari/604.1"
BYTECODE = "caches.open(`dorfromantik-companion:${location.pathname}:bytecode`)"

NOTES = """window.notes = [];
new MutationObserver(() => {
    const note = document.getElementById("note")?.textContent;
    if (note && note !== notes.at(-1)) notes.push(note);
}).observe(document, { subtree: true, childList: true });"""

HEAD = schema.revisions()[-1]
MIGRATION = f"""
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9999", "{HEAD}"

def upgrade():
    with op.batch_alter_table("campaigns", recreate="always") as table:
        table.add_column(sa.Column("motto", sa.Text))
"""


@pytest.fixture(scope="module")
def next_release(release):
    return release({"migrations/versions/9999_mottoes.py": MIGRATION})


def revision(installed):
    return stored(installed, "SELECT version_num FROM alembic_version")[0]


def compiled_archives(page):
    return page.evaluate(f"{BYTECODE}.then((cache) => cache.keys()).then((keys) => keys.length)")


def test_an_update_waits_for_the_sheet_and_then_migrates_the_games(installed, next_release):
    route = with_group(installed)
    installed.host.folder = next_release
    installed.host.start()
    phone = installed.start(route)
    phone.page.evaluate("window.undisturbed = true")
    phone.tap("Forest 5")
    wait_until(phone.page, lambda: update_is_waiting(phone.page))
    assert set(installed.host.sent) == {"service-worker.js", "index.html", "app.pack"}
    installed.host.stop()
    phone.tap("Forest 4")
    phone.sees("Total 9,")
    assert phone.control("An update is ready").count() == 0
    phone.tap(*SAVE_AS_IT_IS, "Done", "Back")
    assert phone.page.evaluate("window.undisturbed")
    assert revision(installed) == HEAD

    with phone.page.expect_event("load"):
        phone.tap("An update is ready")
    phone.wake().tap("Crew")
    phone.sees("Score game 2")
    assert revision(installed) == "9999"
    assert stored(installed, "SELECT sum(points) FROM entries") == [9]
    assert any(path.startswith("snapshots/") for path in installed.stored_files())


@pytest.mark.exhaustive
def test_a_broken_off_update_leaves_the_old_version_and_a_later_one_applies_itself(
    installed, next_release
):
    with_group(installed)
    host = installed.host
    host.folder, host.broken = next_release, {"app.pack"}
    host.start()
    phone = installed.start()
    wait_until(phone.page, lambda: "app.pack" in host.sent)
    host.stop()
    installed.kill()

    phone = installed.start()
    phone.sees("Crew")
    wait_until_ready(phone)
    assert revision(installed) == HEAD
    host.broken = set()
    host.start()
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.sees("Restart to update")
    host.stop()
    installed.close()

    installed.start().sees("Crew")
    assert revision(installed) == "9999"


@pytest.mark.exhaustive
def test_damaged_bytecode_and_an_interrupted_compile_leave_a_source_build_working(
    chromium, source_site, tmp_path, request
):
    installed = Installation(
        chromium, tmp_path / "profile", WebHost(source_site, BASE), **QUICK_START
    )
    request.addfinalizer(installed.close)
    wait_until_ready(installed.start())
    installed.close()
    installed.host.stop()
    with_group(installed)
    phone = installed.launch()
    phone.page.goto(f"{installed.host.address}manifest.json")
    damaged = phone.page.evaluate(
        """async (base) => {
            const cache = await caches.open(`dorfromantik-companion:${base}:bytecode`);
            const keys = await cache.keys();
            await cache.put(keys.at(-1), new Response("damaged"));
            return keys.length;
        }""",
        installed.host.base,
    )
    assert damaged == 3
    with phone.page.expect_worker(lambda worker: "compile-worker" in worker.url):
        phone.page.goto(installed.host.address)
    assert compiled_archives(phone.page) < 3
    installed.kill()
    installed.start().sees("Crew")


def test_an_iphone_outside_the_home_screen_is_told_to_install_first(installed):
    phone = installed.launch(user_agent=IPHONE)
    phone.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    phone.open(installed.host.address).sees("add this app to your Home Screen")
    wait_until(phone.page, lambda: phone.page.evaluate("window.asked"))
    assert DATABASE in installed.stored_files()

    phone.page.add_init_script("navigator.standalone = true")
    phone.reload().sees("New group")
    assert phone.page.get_by_text("Home Screen").count() == 0


def test_safari_on_a_mac_is_told_to_add_the_app_to_the_dock(installed):
    mac = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605.1.15"
    installed.start(user_agent=mac, has_touch=False).sees("add this app to your Dock")


@pytest.mark.exhaustive
def test_the_kept_renderer_is_used_even_when_the_browser_would_now_prefer_another(installed):
    phone = installed.launch()
    # Gets the renderer that Safari and Firefox get.
    phone.page.add_init_script("Object.defineProperty(navigator, 'vendor', { value: '' })")
    installed.host.start()
    phone.open(installed.host.address)
    wait_until(phone.page, lambda: update_is_waiting(phone.page))
    assert "canvaskit/canvaskit.wasm" in installed.host.sent
    installed.close()
    installed.host.stop()

    installed.requests.clear()
    installed.start().sees("New group")
    assert f"{installed.host.address}canvaskit/canvaskit.wasm" in installed.requests


def test_a_first_visit_that_breaks_off_says_so_and_offers_another_try(installed, new_phone):
    installed.host.broken = {"packages.pack"}
    installed.host.start()
    phone = new_phone(service_workers="block")
    phone.page.goto(installed.host.address)
    phone.page.get_by_role("progressbar").wait_for()
    phone.sees("The app could not start")
    phone.control("Try again").wait_for()


@pytest.mark.exhaustive
def test_another_projects_worker_at_the_root_does_not_count_as_ours(
    installed, new_phone, site, tmp_path
):
    host, root = installed.host, tmp_path / "root"
    root.mkdir()
    (root / "index.html").write_text("<title>Another project</title>")
    (root / "service-worker.js").write_text("self.onfetch = () => {};")
    host.folder, host.base = root, "/"
    host.start()
    phone = new_phone()
    page = phone.page
    try:
        page.goto(host.address)
        page.evaluate("navigator.serviceWorker.register('service-worker.js')")
        page.evaluate("navigator.serviceWorker.ready")
    finally:
        host.folder, host.base = site, BASE

    # Only our service worker asks for this file.
    host.broken = {"fonts/Quicksand-OFL.txt"}
    phone.open(host.address).sees("Getting ready to work offline")
    controller = page.evaluate("navigator.serviceWorker.controller.scriptURL")
    assert controller == f"{host.origin}/service-worker.js"
    # The browser drops a registration whose first download fails, which leaves only the root's.
    count = "navigator.serviceWorker.getRegistrations().then((all) => all.length)"
    wait_until(page, lambda: host.broken <= set(host.sent))
    wait_until(page, lambda: page.evaluate(count) == 1)

    host.broken = set()
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_until_ready(phone)
    host.stop()
    phone.reload().sees("Ready to work offline")


def test_a_first_sheet_needs_no_later_module_and_the_cover_says_what_it_does(installed, new_phone):
    installed.host.broken = {"later.pack"}
    installed.host.start()
    phone = new_phone(service_workers="block")
    phone.page.add_init_script(NOTES)
    phone.open(installed.host.address).create_group("Crew")
    phone.tap("Score game 1", "Forest 5")
    phone.sees("Total 5,")
    assert phone.page.evaluate("notes")[-2:] == [
        "Downloading the app. This is needed only once.",
        "Starting…",
    ]

    # Its download in the background has failed, so the import fetches it.
    installed.host.broken = set()
    phone.tap("Back", "Map")
    phone.sees("Heading for Box 1")
