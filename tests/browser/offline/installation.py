"""A browser profile that outlives its browser, as a phone's does."""

import os
import shutil
import signal
from base64 import b64decode, b64encode
from contextlib import suppress

from playwright.sync_api import Error

from tests.browser.phone import PATIENCE_MS, SCREEN, Phone, launch_options

# A first visit compiles Python's library, which is slow on a busy computer.
INSTALL_PATIENCE_MS = 240_000
DATABASE = "companion.sqlite"

# The stored layout, spelt out: phones hold their games in it, so it must not change.
_WITH_FILES = """async ([name, files]) => {
    const done = (it, event) => new Promise((resolve) => (it[event] = () => resolve(it.result)));
    const opening = indexedDB.open(`dorfromantik-companion:${name}`, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    const database = await done(opening, "onsuccess");
    const transaction = database.transaction("files", "readwrite");
    const store = transaction.objectStore("files");
    if (files) store.clear();
    for (const [path, text] of files ?? []) {
        store.put(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)), path);
    }
    const [paths, contents] = [store.getAllKeys(), store.getAll()];
    await done(transaction, "oncomplete");
    database.close();
    const encoded = (bytes) => btoa(Array.from(bytes, (b) => String.fromCharCode(b)).join(""));
    return files ? [] : paths.result.map((path, at) => [path, encoded(contents.result[at])]);
}"""


class Installation:
    def __init__(self, chromium, profile, host, **options):
        self.chromium = chromium
        self.profile = profile
        self.host = host
        self.options = options
        self.context = None
        self.requests = []

    def copy(self, profile):
        shutil.copytree(self.profile, profile, ignore=shutil.ignore_patterns("Singleton*"))
        return Installation(self.chromium, profile, self.host, **self.options)

    def launch(self, **options):
        # The browser's ordinary cache would hide a file that the app has failed to keep.
        shutil.rmtree(self.profile / "Default" / "Cache", ignore_errors=True)
        self.context = self.chromium.launch_persistent_context(
            self.profile, **launch_options(), **{**SCREEN, **self.options, **options}
        )
        self.context.on("request", lambda request: self.requests.append(request.url))
        return Phone(self.context.pages[0])

    def start(self, route="", **options):
        return self.launch(**options).open(self.host.address + (route and f"#{route}"))

    def processes(self):
        session = self.context.browser.new_browser_cdp_session()
        return session.send("SystemInfo.getProcessInfo")["processInfo"]

    def kill(self):
        """Gives the browser no time to write anything."""
        for process in self.processes():
            with suppress(ProcessLookupError):
                os.kill(process["id"], getattr(signal, "SIGKILL", signal.SIGTERM))
        self.close()

    def close(self):
        if self.context:
            with suppress(Error):
                self.context.close()
            self.context = None

    def stored_files(self):
        pairs = self.context.pages[0].evaluate(_WITH_FILES, [self.host.base, None])
        return {path: b64decode(text) for path, text in pairs if path != ".writer"}

    def wait_for_chores(self):
        """A start writes a snapshot and the latest copy, which would meet a fault before a tap."""
        wait_until(self.context.pages[0], lambda: latest_copies(self.stored_files()))

    def store_files(self, files, base=None):
        """Replaces the stored data folder while the app is not running."""
        page = self.launch().page
        page.goto(f"{self.host.address}manifest.json")
        pairs = [[path, b64encode(content).decode()] for path, content in files.items()]
        page.evaluate(_WITH_FILES, [base or self.host.base, pairs])
        self.close()


def latest_copies(paths):
    return {path for path in paths if path.startswith("latest/")}


def wait_until(page, condition, patience_ms=PATIENCE_MS):
    """Unlike Playwright's own waits, this takes a Python condition, which may await in the page."""
    for _ in range(patience_ms // 200):
        if condition():
            return
        page.wait_for_timeout(200)
    raise AssertionError("The condition never held.")


def wait_until_ready(phone):
    ready = phone.page.get_by_text("Ready to work offline", exact=True)
    ready.wait_for(state="attached", timeout=INSTALL_PATIENCE_MS)


def update_is_waiting(page):
    return page.evaluate("navigator.serviceWorker.ready.then((it) => Boolean(it.waiting))")


def python_worker(phone):
    return next(worker for worker in phone.page.workers if "python-worker" in worker.url)
