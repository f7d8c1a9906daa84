"""The real screens in a real Flet session, without a browser."""

import asyncio
import contextvars
import dataclasses
import re

import flet as ft
import flet.canvas as cv
import msgpack
from flet.controls.base_control import BaseControl
from flet.controls.context import _context_page
from flet.messaging.connection import Connection
from flet.messaging.protocol import MessageAction, configure_encode_object_for_msgpack
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub

from companion.ui.app import App

_ENCODE = configure_encode_object_for_msgpack(BaseControl)


class _Client(Connection):
    """Encodes every message as the wire would, and answers the calls that a phone answers."""

    def __init__(self, locale):
        super().__init__()
        self.loop, self.pubsubhub = asyncio.get_running_loop(), PubSubHub()
        self.locale, self.page_url = locale, "http://localhost"
        self.calls = []

    def send_message(self, message):
        msgpack.packb([message.action, message.body], default=_ENCODE)
        assert message.action != MessageAction.SESSION_CRASHED, message.body
        if message.action == MessageAction.INVOKE_METHOD:
            self.calls.append((message.body.name, message.body.args))
            self.loop.call_soon(self._answer, message.body)

    def _answer(self, call):
        language, _, country = self.locale.partition("-")
        locales = [{"language_code": language, "country_code": country}]
        result = {
            "get_device_info": {"locales": locales, "browser_name": "chrome"},
            "capture": b"a picture",
        }.get(call.name)
        self.session.handle_invoke_method_results(call.control_id, call.call_id, result, None)


def _walk(node, covered=False):
    """Every control, and whether it is hidden from taps."""
    if isinstance(node, list):
        for item in node:
            yield from _walk(item, covered)
    elif isinstance(node, BaseControl):
        covered = covered or getattr(node, "disabled", False)
        yield node, covered
        for name in ("_b", "controls", "content", "shapes"):
            yield from _walk(getattr(node, name, None), covered)


def _texts(node):
    for control, _ in _walk(node):
        if isinstance(control, ft.Text | cv.Text):
            spans = (span.text for span in control.spans or ())
            yield "".join((control.value, *spans)).replace("\n", " ")
        elif isinstance(control, ft.Semantics | ft.TextField) and control.label:
            yield control.label


@dataclasses.dataclass
class Screen:
    app: App
    client: _Client
    session: Session

    @classmethod
    async def open(cls, app, route="/", locale="en-GB", width=390):
        client = _Client(locale)
        session = client.session = Session(client)
        session.apply_page_patch({"route": route, "web": True, "width": width, "height": 844})
        msgpack.packb(session.get_page_patch(), default=_ENCODE)

        async def main():
            _context_page.set(session.page)
            await app.main(session.page)

        await asyncio.create_task(main(), context=contextvars.Context())
        screen = cls(app, client, session)
        await screen.settle()
        return screen

    @property
    def shell(self):
        return self.session.page.data

    async def settle(self):
        for _ in range(3):
            for _ in range(8):
                await asyncio.sleep(0)
            await asyncio.gather(*self.shell.tasks.pending)

    def controls(self, kind):
        return [c for c, _ in _walk(self.session.page.views) if isinstance(c, kind)]

    def texts(self):
        """All that can be seen or heard, also behind a panel."""
        return list(_texts(self.session.page.views))

    @property
    def text(self):
        return "\n".join(self.texts())

    def sees(self, *texts):
        """Each text must be there in whole words, and not behind a panel."""
        panels = [c for c in self.controls(ft.Container) if str(c.key).startswith("panel ")]
        assert len(panels) == bool(self.shell.panels.current)
        shown = list(_texts(panels or self.session.page.views))
        for text in texts:
            whole_words = rf"(?!\B\w){re.escape(text)}(?<!\w\B)"
            assert re.search(whole_words, "\n".join(shown)), f"{text!r} is not among {shown}"

    def _buttons(self):
        for control, covered in _walk(self.session.page.views):
            if isinstance(control, ft.MergeSemantics) and control.content.on_click and not covered:
                yield control.content.content.label, control.content

    def labels(self):
        return [label for label, _ in self._buttons()]

    def games(self):
        """The numbers of the games whose rows are drawn."""
        return [int(m[1]) for name in self.labels() if (m := re.match(r"Game (\d+),", name))]

    def button(self, name):
        for label, surface in self._buttons():
            if label == name or label.startswith(f"{name},"):
                return surface
        raise AssertionError(f"{name!r} is not among {self.labels()}")

    def is_on(self, name):
        named = self.button(name).content
        return bool(named.selected or named.toggled)

    def send(self, control, event, data=None):
        work = self.session.dispatch_event(control._i, event, data)
        return asyncio.create_task(work, context=contextvars.Context())

    async def tap(self, *names):
        for name in names:
            await self.send(self.button(name), "click")
            await self.settle()

    async def system_back(self):
        """As in a browser, the page's message arrives outside any of Flet's callbacks."""
        contextvars.Context().run(self.shell.link._hear, b'{"back": 1}')
        await self.settle()

    def field(self, label):
        return next(field for field in self.controls(ft.TextField) if field.label == label)

    async def type(self, label, text):
        field = self.field(label)
        self.session.apply_patch(field._i, {"value": text})
        await self.send(field, "change", text)
        await self.settle()

    async def go(self, route):
        """As the browser's address bar would. Flet ignores the same route twice running."""
        await self.send(self.session.page, "route_change", {"route": "/elsewhere"})
        await self.send(self.session.page, "route_change", {"route": route})
        await self.settle()

    async def pick_file(self, name, data):
        if self.shell.navigation.path == "/" and self.app.book:
            await self.go("/import")
        pickers = (c.action.file_picker for _, c in self._buttons() if c.action)
        chosen = {"id": 0, "name": name, "size": len(data), "bytes": data}
        await self.send(next(pickers), "result", {"files": [chosen]})
        await self.settle()

    def saved_file(self):
        arguments = [args for name, args in self.client.calls if name == "save_file"][-1]
        return arguments["file_name"], arguments["src_bytes"]

    async def create_group(self, name, players=""):
        await self.tap("New group")
        await self.type("Group name", name)
        await self.type("Players (optional)", players)
        await self.tap("Create")

    @property
    def main(self):
        """The name of the button at the lower right, or None while it waits for an answer."""
        merged = self.controls(ft.MergeSemantics)[-1].content
        return merged.content.label if merged.on_click else None

    async def follow(self, *answers):
        """Taps the main button up to Done, and returns the names that it had.

        Where it waits, the first button that matches one of the `answers` is tapped.
        """
        names = []
        while names[-1:] != ["Done"]:
            assert len(names) < 100, names
            if name := self.main:
                names.append(name)
                await self.send(self.controls(ft.MergeSemantics)[-1].content, "click")
                await self.settle()
                continue
            offered = [(n, b) for n, b in self._buttons() if not b.content.selected]
            await self.tap(next(n for a in answers for n, _ in offered if re.match(a, n)))
        return names

    async def enter_total(self, total):
        await self.tap("Just the total", *str(total), "OK")

    def progress(self):
        """Of the group that was changed last."""
        return self.app.book.progress_of(self.app.book.groups()[0])
