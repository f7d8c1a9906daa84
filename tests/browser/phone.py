"""The app in a real browser, driven by accessible names as a player with a screen reader would."""

import os
import re
import shutil
import subprocess
import sys

from playwright.sync_api import expect

SCREEN = {"viewport": {"width": 390, "height": 844}, "locale": "en-GB"}
PATIENCE_MS = 60_000

REFERENCE_GAME = (
    *("Forest 4", "Forest 5", "Forest 6"),
    *("Grain 5", "Grain second 5", "Grain 6"),
    *("Village 4", "Village 6", "Village second 6"),
    *("Rail 5", "Rail 6"),
    *("All river", "River second 6"),
    *("Forest flag", "9", "Not closed", "7", "8", "11"),
)


def launch_options():
    """The system's Chromium or Chrome if there is one, or else Playwright's own."""
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    return {"executable_path": next(filter(None, map(shutil.which, names)), None)}


class Phone:
    def __init__(self, page):
        self.page = page
        self.taps = 0
        page.set_default_timeout(PATIENCE_MS)

    def open(self, address):
        self.page.goto(address)
        return self.wake()

    def reload(self):
        self.page.reload()
        return self.wake()

    def wake(self):
        """Flutter builds its accessibility tree only on request."""
        self.page.locator("flt-semantics-placeholder").dispatch_event("click")
        self.page.get_by_role("heading").first.wait_for()
        return self

    def control(self, name):
        """A control by its name, which its value or a second line may follow."""
        pattern = re.compile(rf"^{re.escape(name)}(,.*)?$", re.DOTALL)
        by_role = self.page.get_by_role
        return by_role("button", name=pattern).or_(by_role("switch", name=pattern)).first

    def tap(self, *names):
        for name in names:
            self.control(name).click()
            self.taps += 1

    def type(self, label, text):
        field = self.page.get_by_role("textbox", name=label).first
        field.click()
        # Flutter connects the field to its editor a few frames after the click.
        self.page.wait_for_timeout(400)
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)
        expect(field).to_have_value(text)
        self.page.wait_for_timeout(200)

    def sees(self, *texts):
        for text in texts:
            shown = self.page.get_by_text(text).or_(self.page.get_by_label(text))
            expect(shown.first).to_be_attached(timeout=PATIENCE_MS)

    def create_group(self, name):
        self.tap("New group")
        self.type("Group name", name)
        self.tap("Create")


class Server:
    """`serve` in a process of its own."""

    def __init__(self, data_dir, *flags, port=0, command=(sys.executable, "-m", "companion")):
        arguments = ["serve", "--no-browser", "--port", str(port), "--data-dir", str(data_dir)]
        self.process = subprocess.Popen(
            [*command, *arguments, *flags], stdout=subprocess.PIPE, encoding="utf-8"
        )
        line = self.process.stdout.readline()
        found = re.search(r"http://127\.0\.0\.1:(\d+)/\S*", line)
        assert found, f"The server did not start: {line!r}"
        self.address, self.port = found[0], int(found[1])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
