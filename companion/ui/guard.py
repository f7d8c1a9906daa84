"""Components that cannot freeze the screen."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any, ParamSpec, cast

import flet as ft

from companion.logbook.opening import Unopenable
from companion.messages import Refusal
from companion.ui.page.tasks import log
from companion.ui.shell import current
from companion.ui.text import _, said
from companion.ui.widgets.basics import card
from companion.ui.widgets.buttons import button
from companion.ui.widgets.reflow import Room, fitted
from companion.ui.widgets.texts import body

P = ParamSpec("P")


def component(draw: Callable[P, ft.Control]) -> Callable[P, ft.Control]:
    """Makes a component that is fitted to the text size, and shows a failure as a card.

    In Flet, an exception silently stops all further drawing.
    """

    @wraps(draw)
    def guarded(*args: Any, room: Room | None = None, **kwargs: Any) -> ft.Control:
        try:
            return fitted(draw(*args, **kwargs), room)
        except Refusal as refusal:
            reason = said(refusal.message)
            if isinstance(refusal, Unopenable) and current().app.book:
                current().tasks.later(partial(current().app.close, refusal))
        except Exception:
            log.exception("A screen could not be drawn")
            reason = _("Something went wrong. Your saved games are safe.")
        way_out = button(_("All groups"), lambda: current().navigation.go("/"))
        return fitted(ft.Column([card(body(reason), way_out)]), room)

    return cast(Callable[P, ft.Control], ft.component(guarded))


def memo(draw: Callable[P, ft.Control]) -> Callable[P, ft.Control]:
    """Makes a component that is drawn again only when an argument differs."""
    remembered: Callable[P, ft.Control] = ft.memo(component(draw))  # type: ignore[no-untyped-call]
    return remembered


def keyed(key: str, control: ft.Control) -> ft.Control:
    """Gives a control a key. In a list, a new key replaces it, with its state and scrolling."""
    return ft.Container(control, key=key)


def keyed_screen(key: str, content: ft.Control) -> ft.Control:
    """Shows a whole screen that is replaced, with its state, whenever the key changes."""
    return ft.Stack([keyed(key, content)], fit=ft.StackFit.EXPAND)
