"""Uses the offline app in a real browser, through its screens, and reads what it has stored."""

from playwright.sync_api import sync_playwright

from companion.hosts.web_build import build_web
from tests.browser.offline.games import database_of, long_campaign, stored
from tests.browser.offline.installation import DATABASE, Installation, wait_until, wait_until_ready
from tests.browser.offline.web_host import WebHost
from tests.browser.phone import REFERENCE_GAME

GROUP = "Crew 😀 村"
_BASE = "/games/dorf/"
_OTHER_STORAGE = """async () => ({
    databases: (await indexedDB.databases()).map(({name, version}) => [name, version]),
    local: {...localStorage},
    cookies: document.cookie,
})"""


def use(folder):
    """Saves the reference game, begins a second one with Forest 5, and returns the files."""
    build_web(folder / "site", _BASE)
    host = WebHost(folder / "site", _BASE)
    try:
        with sync_playwright() as playwright:
            app = Installation(playwright.chromium, folder / "profile", host)
            app.store_files({DATABASE: database_of(long_campaign())})
            phone = app.start()
            wait_until_ready(phone)
            phone.create_group(GROUP)
            phone.tap("Score game 1", *REFERENCE_GAME, "Save", "Later", "Score game 2", "Forest 5")
            phone.sees("Total 5,")
            wait_until(phone.page, lambda: stored(app, "SELECT key FROM drafts"))
            files, other = app.stored_files(), phone.page.evaluate(_OTHER_STORAGE)
            app.close()
    finally:
        host.stop()
    # A release that stores anything else needs that frozen too.
    only = [[f"dorfromantik-companion:{_BASE}", 1]]
    # The test drives the app as a screen reader does, which the page remembers.
    local = {f"dorfromantik-companion:{_BASE}:reader": "true"}
    assert other == {"databases": only, "local": local, "cookies": ""}, other
    assert ".pages" in files
    return files
