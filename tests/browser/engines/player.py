"""What phone.py does in Chromium, for a browser that is driven through WebDriver."""

import time

from selenium.common import JavascriptException, TimeoutException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from companion.ui.page.taps import DOUBLE_TAP_SECONDS, SAME_SPOT
from tests.browser.phone import PATIENCE_MS

ELSEWHERE = "data:text/html,Elsewhere"

_SHOWN = """
    const parts = document.querySelectorAll("flt-semantics-host, #cover:not([hidden]) #note");
    const labelled = document.querySelectorAll("flt-semantics-host [aria-label]");
    return [
        ...Array.from(parts, (node) => node.textContent),
        ...Array.from(labelled, (node) => node.ariaLabel),
    ].join("\\n");
"""
# Flutter builds its accessibility tree only on request.
_WAKE = """
    const has = (selector) => Boolean(document.querySelector(selector));
    document.querySelector("flt-semantics-placeholder")?.click();
    if (has("#retry:not([hidden])")) return "halted";
    return has("#cover[hidden]") && has("flt-semantics-host [role=button]") && "started";
"""
# Scrolls to a control, and gives its middle once nothing covers it.
_MIDDLE = """
    const [name] = arguments;
    const nameOf = (node) => (node.ariaLabel ?? node.textContent).trim();
    const controls = [...document.querySelectorAll("[role=button], [role=switch], input")];
    const control = controls.find((node) => `${nameOf(node)},`.startsWith(`${name},`));
    if (!control) return null;
    const { x, y, width, height } = control.getBoundingClientRect();
    const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
    if (control.contains(document.elementFromPoint(...middle))) return middle;
    control.scrollIntoView({ block: "center" });
    return null;
"""
# Tells a browser that has stopped painting from an app that has stopped answering.
_PAINTS = """
    return new Promise((resolve) => {
        requestAnimationFrame(() => resolve("paints"));
        setTimeout(resolve, 3000, "paints no frame");
    });
"""
_IS_EDITING = """
    const frame = () => new Promise(requestAnimationFrame);
    return frame().then(frame).then(() => document.activeElement.matches("input"));
"""


class Player:
    def __init__(self, driver, address):
        self.driver = driver
        self.address = address
        self._last_tap = None

    def wait(self, condition, wanted, patience_ms=PATIENCE_MS):
        # A script fails if its page goes away meanwhile.
        waiting = WebDriverWait(self.driver, patience_ms / 1000, 0.1, [JavascriptException])
        try:
            return waiting.until(lambda _: condition())
        except TimeoutException as error:
            where = f"{self.driver.current_url} {self.driver.execute_script(_PAINTS)}, and"
            raise AssertionError(f"Waited for {wanted}. {where} shows:\n{self.shown()}") from error

    def shown(self):
        return self.driver.execute_script(_SHOWN)

    def open(self, patience_ms=2 * PATIENCE_MS):
        self.driver.get(self.address)
        return self.wake(patience_ms)

    def leave(self):
        self.driver.get(ELSEWHERE)
        return self

    def reload(self):
        """In Firefox, WebDriver's own refresh is a forced one, which skips the service worker."""
        run = self.driver.execute_script
        run("window.isOld = true; setTimeout(() => location.reload())")
        self.wait(lambda: run("return !window.isOld"), "the reload")
        return self.wake()

    def wake(self, patience_ms=2 * PATIENCE_MS):
        state = self.wait(lambda: self.driver.execute_script(_WAKE), "a start", patience_ms)
        assert state == "started", self.shown()
        return self

    def sees(self, *texts, patience_ms=PATIENCE_MS):
        self.wait(lambda: all(text in self.shown() for text in texts), texts, patience_ms)

    def tap(self, *names):
        """With the pointer, so that Flutter's own hit test decides what is tapped."""
        for name in names:
            x, y = self._resting_place(name)
            if self._last_tap:
                then, last_x, last_y = self._last_tap
                if max(abs(x - last_x), abs(y - last_y)) <= SAME_SPOT:
                    time.sleep(max(0, then + DOUBLE_TAP_SECONDS + 0.05 - time.monotonic()))
            actions = ActionChains(self.driver, duration=0)
            actions.w3c_actions.pointer_action.move_to_location(x, y).click()
            actions.perform()
            self._last_tap = time.monotonic(), x, y

    def _resting_place(self, name):
        places = [None]

        def at_rest():
            places.append(self.driver.execute_script(_MIDDLE, name))
            return places[-1] == places[-2] and places[-1]

        return self.wait(at_rest, f"the control {name!r}")

    def create_group(self, name):
        self.tap("New group", "Group name")
        # Flutter connects the field to its editor a few frames after the tap.
        self.wait(lambda: self.driver.execute_script(_IS_EDITING), "the field's focus")
        ActionChains(self.driver).send_keys(name).perform()
        self.tap("Create")
