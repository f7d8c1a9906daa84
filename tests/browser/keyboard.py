"""The app by keyboard alone, and what a screen reader would say meanwhile."""

from contextlib import suppress

from playwright.sync_api import Error

# Notes each heading that gets the focus, and each text that reaches a live element.
_LISTEN = """
    window.heard = [];
    window.nameOf = (node) => (node.ariaLabel ?? node.textContent).trim();
    addEventListener("focus", ({ target }) => {
        if (target.matches?.("h1")) heard.push(`# ${nameOf(target)}`);
    }, true);
    new MutationObserver((changes) => {
        for (const { target, addedNodes } of changes) {
            if (!target.closest?.("[aria-live=polite], [aria-live=assertive]")) continue;
            heard.push(...Array.from(addedNodes, (node) => node.textContent));
        }
    }).observe(document, { subtree: true, childList: true });
"""
_IS_ON = "(name) => `${nameOf(document.activeElement)},`.startsWith(`${name},`)"
# Longer than the page waits before it announces.
_SILENCE_MS = 300


class Keyboard:
    def __init__(self, phone):
        self.phone, self.page = phone, phone.page
        self.page.add_init_script(_LISTEN)

    def open(self, address):
        self.page.goto(address)
        self.page.locator("#cover[hidden]").wait_for(state="attached")
        return self

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def is_on(self, name):
        self.page.wait_for_function(_IS_ON, arg=name)

    def tab_to(self, name, key="Tab"):
        """Returns the names of the stops on the way, with the last."""
        self.phone.control(name).or_(self.page.get_by_label(name)).first.wait_for(state="attached")
        stops = []
        while not self.page.evaluate(_IS_ON, name):
            assert len(stops) < 80, stops
            self.press(key)
            stops.append(self.page.evaluate("nameOf(document.activeElement)"))
        return stops

    def use(self, name):
        self.tab_to(name)
        self.press("Enter")

    def hears(self, *starts):
        """Since the last call, one text came for each of the `starts`. A # marks a heading."""
        with suppress(Error):
            self.page.wait_for_function("(count) => heard.length >= count", arg=len(starts))
        self.page.wait_for_timeout(_SILENCE_MS)
        heard = self.page.evaluate("heard.splice(0)")
        assert len(heard) == len(starts), heard
        assert all(map(str.startswith, heard, starts)), heard

    def forget(self):
        self.page.wait_for_timeout(_SILENCE_MS)
        self.page.evaluate("heard.length = 0")
