"""Which edition a page shows, and so which colours it has."""

from contextlib import suppress

import flet as ft

from companion.messages import Refusal
from companion.rules.edition.edition import Edition
from companion.rules.editions import DEFAULT, EDITIONS
from companion.ui import theme
from companion.ui.editions import pictures_of
from companion.ui.shell import Shell


def quick_edition(shell: Shell) -> Edition:
    """Returns the edition in the address, or else that of the group changed last."""
    keys = (
        shell.navigation.query.get("edition"),
        *(g.edition_key for g in shell.book.groups()[:1]),
    )
    return next((EDITIONS[key] for key in keys if key in EDITIONS), DEFAULT)


def _edition_shown(shell: Shell) -> Edition | None:
    with suppress(Refusal):
        match shell.navigation.path.split("/") if shell.app.book else ():
            case ["", "group", group_id, *_rest] if progress := shell.book.progress(group_id):
                return progress.edition
            case ["", "quick" | "play" | "rules" | "start"]:
                return quick_edition(shell)
    return None


def use_accent(shell: Shell, content: ft.Control) -> ft.Control:
    """Wraps the page's content in the colours of the edition that it shows."""
    edition = ft.use_memo(lambda: _edition_shown(shell), [shell.navigation.route])
    accent = pictures_of(edition).accent if edition else None
    light, dark = ft.use_memo(
        lambda: [accent and theme.build(is_dark, accent) for is_dark in (False, True)], [edition]
    )
    if not (light and dark):
        return content
    # A control's own colours come from the theme above it.
    paper = ft.Container(content, bgcolor=theme.PAPER)
    return ft.Container(
        paper, theme=light, dark_theme=dark, theme_mode=shell.page.theme_mode, expand=True
    )
