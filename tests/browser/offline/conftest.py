import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.offline.installation import Installation, wait_until_ready
from tests.browser.offline.web_host import WebHost
from tests.browser.phone import FEW_PIXELS, QUICK_START
from tests.hosts.checkout import copy_of_project
from tests.sites import BASE


@pytest.fixture(scope="session")
def first_visit(site, tmp_path_factory):
    """One real first visit, with a browser of its own. Each test gets a copy of the profile."""
    folder = tmp_path_factory.mktemp("offline")
    visit = Installation(None, folder / "profile", WebHost(site, BASE), **QUICK_START, **FEW_PIXELS)

    def visit_once():
        with sync_playwright() as playwright:
            visit.chromium = playwright.chromium
            wait_until_ready(visit.start())
            visit.close()

    # A thread can have only one Playwright, and this thread's may be running already.
    with ThreadPoolExecutor() as thread:
        thread.submit(visit_once).result()
    visit.downloads, visit.missing = list(visit.host.sent), list(visit.host.missing)
    yield visit
    visit.host.stop()


@pytest.fixture
def installed(first_visit, site, chromium, tmp_path):
    """The installed app, with no games yet and its web host stopped."""
    app = first_visit.copy(tmp_path / "profile")
    app.chromium = chromium
    host = app.host
    host.stop()
    host.folder, host.broken, host.sent = site, set(), []
    yield app
    app.close()
    own = (host.address, f"blob:{host.origin}/", "data:")
    assert [address for address in app.requests if not address.startswith(own)] == []


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    """Builds a later release: the project with texts appended to some files, old or new."""

    def build(additions):
        project = copy_of_project(tmp_path_factory.mktemp("release"))
        for name, text in additions.items():
            with (project / name).open("a", encoding="utf-8") as file:
                file.write(text)
        command = [sys.executable, "-m", "companion", "build-web", "site", "--base-url", BASE]
        subprocess.run(command, cwd=project, check=True)
        return project / "site"

    return build
