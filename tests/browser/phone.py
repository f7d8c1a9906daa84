"""The app in a real browser, driven by accessible names as a player with a screen reader would."""

import math
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from itertools import accumulate
from urllib.parse import urlsplit

from playwright.sync_api import Error, expect

from companion.ui.page.taps import DOUBLE_TAP_SECONDS, SAME_SPOT

SCREEN = {"viewport": {"width": 390, "height": 844}, "locale": "en-GB"}
PATIENCE_MS = 60_000
# A test ends before optimised code has repaid its compiling, and without a graphics card each pixel
# is costly. These two halve the work. What measures time or memory does without them.
QUICK_START = {"args": ["--js-flags=--liftoff-only --no-turbofan"]}
FEW_PIXELS = {"device_scale_factor": 0.5}

_MIDDLE = """(node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""

# On a phone the hidden button listens only in its very middle. A page that remembers it has none.
_WAKE = """() => {
    const button = document.querySelector("flt-semantics-placeholder");
    if (!button) return document.querySelector("flt-semantics");
    const { x, y, width, height } = button.getBoundingClientRect();
    const middle = { clientX: x + width / 2, clientY: y + height / 2 };
    button.dispatchEvent(new MouseEvent("click", middle));
    return true;
}"""

_SETTLED = """async () => {
    const read = () => document.querySelector("flt-semantics-host").innerHTML;
    for (let calm = 0; calm < 10; ) {
        const before = read();
        await new Promise(requestAnimationFrame);
        calm = read() === before ? calm + 1 : 0;
    }
}"""

# Where a tap changes no word, the wait for its answer ends after this long.
_ANSWER_MS = 2000
_WORDS = """() => {
    const host = document.querySelector("flt-semantics-host");
    const states = ["aria-label", "aria-current", "aria-checked"];
    const nodes = [...(host?.querySelectorAll(states.map((name) => `[${name}]`).join()) ?? [])];
    return host?.textContent + nodes.map((node) => states.map((name) => node.getAttribute(name)));
}"""
_ANSWERED = f"""async ([before, ms]) => {{
    const end = performance.now() + ms;
    while (({_WORDS})() === before && performance.now() < end) {{
        await new Promise((resolve) => setTimeout(resolve, 15));
    }}
}}"""

_BUTTON_AT = """([x, y]) => {
    const button = document.elementFromPoint(x, y)?.closest("[role=button]");
    if (!button) throw new Error("No button is at the lower right");
    return button.ariaDisabled === "true" ? null : (button.ariaLabel ?? button.textContent);
}"""

# Each up to its Save.
REFERENCE_GAME = (
    *("All markers", "Forest second 5", "Forest second 6", "Grain 4", "Grain second 6"),
    *("Village 5", "Village second 5", "Rail 4", "Rail second 5", "Rail second 6"),
    *("River second 6", "Count the rest", "9", "Not closed", "7", "8", "11"),
)
LATE_REFERENCE_GAME = (
    *("All markers", "Forest 6", "Grain 7", "Village 4", "Rail 5", "Count the rest"),
    *("9", "9", "8", "Not closed", "7", "Not closed", "11", "13", *"6564", "Yes", *"374245"),
    *("Forest Cabin 4", "Forest Cabin 5", "Harvest Festival 6", "Watchtower 5", "Locomotive 4"),
    *("Ship 6", "Next", "Same as longest rail (11)", "Not closed"),
)
SAKURA_GAME = (
    *("All markers", "Cherry second 4", "Cherry second 5", "Cherry second 6", "Rice second 4"),
    *("Rice second 6", "Village 5", "Village second 5", "Village second 6", "Road 4"),
    *("Road second 4", "Road second 5", "River second 4", "River second 5", "River second 6"),
    *("Count the rest", "9", "7", "Not closed", "9", "11"),
)
LATE_SAKURA_GAME = (
    *("All markers", "Rice second 4", "Road second 6", "Wraparound second 4"),
    *(
        "Wraparound second 5",
        "Count the rest",
        "14",
        "Not closed",
        "18",
        "Not closed",
        "8",
        "Not closed",
    ),
    *("13", "9", "3", "23", *"22125"),
)
SAVE_AS_IT_IS = ("Save", "Save with 0 for these")


def launch_options():
    """The system's Chromium or Chrome if there is one, or else Playwright's own."""
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    return {"executable_path": next(filter(None, map(shutil.which, names)), None)}


class Phone:
    def __init__(self, page):
        self.page = page
        self.taps = 0
        self._spot, self._tapped_at, self._words = (0, 0), 0, None
        page.set_default_timeout(PATIENCE_MS)

    def watch_hosts(self):
        """Every host that the page tries, also when the policy or a missing network stops it."""
        hosts = set()

        def note(address):
            hosts.update(filter(None, [urlsplit(address).hostname]))

        self.page.context.on("request", lambda request: note(request.url))
        self.page.on("websocket", lambda socket: note(socket.url))
        self.page.expose_function("noteBlocked", note)
        self.page.add_init_script(
            "addEventListener('securitypolicyviolation', (event) => noteBlocked(event.blockedURI))"
        )
        return hosts

    def open(self, address):
        self.page.goto(address)
        return self.wake()

    def reload(self):
        self.page.reload()
        return self.wake()

    def wake(self):
        """Flutter builds its accessibility tree only on request."""
        self.page.wait_for_function(_WAKE)
        self.page.get_by_role("heading").first.wait_for()
        return self

    def control(self, name):
        """A control by its name, which its value or a second line may follow."""
        pattern = re.compile(rf"^{re.escape(name)}(,.*)?$", re.DOTALL)
        by_role = self.page.get_by_role
        return by_role("button", name=pattern).or_(by_role("switch", name=pattern)).first

    def tap(self, *names):
        for name in names:
            self._click(self.control(name))

    def open_tab(self, name):
        """The campaign's screen, which is drawn in steps, names its last game as History does."""
        self.tap(name)
        self.page.get_by_role("heading", name=name).first.wait_for()

    def tap_exactly(self, name):
        """Where another control's name begins the same."""
        self._click(self.page.get_by_role("button", name=name, exact=True).last)

    def _click(self, control):
        self._wait_for_answer()
        self._aim_at(control)
        self._words = self.page.evaluate(_WORDS)
        control.click()
        self.taps += 1
        self._tapped_at = time.monotonic()

    def _wait_for_answer(self):
        """To the last tap. The screen that it leaves may have a control of the next one's name."""
        left_ms = _ANSWER_MS - 1000 * (time.monotonic() - self._tapped_at)
        # The tap may have reloaded the page.
        with suppress(Error):
            self.page.evaluate(_ANSWERED, [self._words, left_ms])

    def tap_main(self):
        """Touches the lower right corner, where the main button is, and returns that one's name.

        While the button waits for an answer, nothing is touched and the name is None.
        """
        self._wait_for_answer()
        size = self.page.viewport_size
        # Two spots in turn, so that no touch is half of a double tap.
        x = size["width"] - (30 if self._spot[0] < size["width"] - 100 else 130)
        self._spot = (x, size["height"] - 34)
        name = self.page.evaluate(_BUTTON_AT, self._spot)
        if name:
            self._words = self.page.evaluate(_WORDS)
            self.page.mouse.click(*self._spot)
            self.taps += 1
            self._tapped_at = time.monotonic()
        return name

    def follow(self, *answers, until="Done"):
        """Taps the main button up to one of that name, and returns the names that it had.

        Where it waits, the first control that begins with one of the `answers` is tapped.
        """
        names = []
        while names[-1:] != [until]:
            assert len(names) < 100, names
            if name := self.tap_main():
                names.append(name)
            else:
                buttons = self.page.get_by_role(
                    "button", name=re.compile(f"^({'|'.join(answers)})")
                )
                self._click(buttons.and_(self.page.locator(":not([aria-current=true])")).first)
        return names

    def tap_twice(self, name, gap):
        self._aim_at(self.control(name))
        self.touch(self._spot, gap)

    def touch(self, spot, *gaps):
        """Once, and again after each gap. The touches carry their own times, as a phone's do."""
        device, (x, y) = self.page.context.new_cdp_session(self.page), spot
        for at in accumulate(gaps, initial=time.time()):
            time.sleep(max(0, at - time.time()))
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points, "timestamp": at}
                device.send("Input.dispatchTouchEvent", touch)
        self._tapped_at = time.monotonic()

    def rest(self):
        """Until the picture has stopped changing."""
        before = None
        while (now := self.page.screenshot()) != before:
            before = now
            self.page.wait_for_timeout(250)

    def _aim_at(self, control):
        """Scrolls to a control, and pauses if a tap there would be half of a double tap."""
        control.hover()
        last, self._spot = self._spot, self.spot_of(control)
        if math.dist(last, self._spot) <= 2 * SAME_SPOT:
            time.sleep(max(0, self._tapped_at + DOUBLE_TAP_SECONDS + 0.05 - time.monotonic()))

    def box_of(self, name):
        """After the last tap's answer, which may replace a control while it is measured."""
        self._wait_for_answer()
        self.settle()
        return self.control(name).bounding_box() or self.control(name).bounding_box()

    def spot_of(self, control):
        return control.evaluate(_MIDDLE)

    def type(self, label, text, key_by_key=False):
        field = self.page.get_by_role("textbox", name=label).first
        field.click()
        # Flutter connects the field to its editor a few frames after the click.
        expect(field).to_be_focused()
        self.settle()
        self.page.keyboard.press("ControlOrMeta+a")
        if key_by_key:
            self.page.keyboard.type(text, delay=30)
        else:
            self.page.keyboard.insert_text(text)
        expect(field).to_have_value(text)
        self.settle()

    def settle(self):
        """Until the controls have kept their names and places for some frames."""
        self.page.evaluate(_SETTLED)

    def sees(self, *texts):
        for text in texts:
            shown = self.page.get_by_text(text).or_(self.page.get_by_label(text))
            # An announcement outlasts what it tells of.
            shown = shown.and_(self.page.locator(":not([aria-live], [aria-live] *)"))
            expect(shown.first).to_be_attached(timeout=PATIENCE_MS)

    def is_on(self, name):
        expect(self.control(name)).to_have_attribute("aria-current", "true", timeout=PATIENCE_MS)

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
