"""Components that cannot freeze the screen."""

from collections.abc import Callable
from functools import partial, wraps
from typing import ParamSpec

import flet as ft

from companion.logbook.opening import Unopenable
from companion.messages import Refusal
from companion.ui.page.tasks import log
from companion.ui.shell import current
from companion.ui.text import _, said
from companion.ui.widgets.basics import body, button, card

P = ParamSpec("P")


def component(draw: Callable[P, ft.Control]) -> Callable[P, ft.Control]:
    """Shows a failure as a card, as in Flet an exception silently stops all further drawing."""

    @wraps(draw)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> ft.Control:
        try:
            return draw(*args, **kwargs)
        except Refusal as refusal:
            reason = said(refusal.message)
            if isinstance(refusal, Unopenable) and current().app.book:
                current().tasks.later(partial(current().app.close, refusal))
        except Exception:
            log.exception("A screen could not be drawn")
            reason = _("Something went wrong. Your saved games are safe.")
        return ft.Column(
            [card(body(reason), button(_("All groups"), lambda: current().navigation.go("/")))]
        )

    return ft.component(guarded)


def memo(draw: Callable[P, ft.Control]) -> Callable[P, ft.Control]:
    """Makes a component that is drawn again only when an argument differs."""
    remembered: Callable[P, ft.Control] = ft.memo(component(draw))  # type: ignore[no-untyped-call]
    return remembered


def keyed(key: str, control: ft.Control) -> ft.Control:
    """In a list, a control whose key changes is replaced, with its state and scroll position."""
    return ft.Container(control, key=key)
