"""Exporting a spreadsheet from Settings: of one group, unless all are chosen."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.logbook.book import Group
from companion.ui.guard import component
from companion.ui.sharing import backup
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets.basics import column
from companion.ui.widgets.buttons import button, option, tile
from companion.ui.widgets.choices import all_groups_option
from companion.ui.widgets.frame import panel

# Any further group is exported from its own menu.
_MOST_GROUPS = 30


def export_tile(shell: Shell) -> ft.Control:
    groups = shell.book.groups()
    only = partial(backup.save_spreadsheet, groups[0].id if groups else None)
    ask = partial(shell.panels.open, partial(_WhichGroup, groups[:_MOST_GROUPS]))
    return tile(
        _("Export a spreadsheet"),
        _("A group’s games as CSV"),
        ask if len(groups) > 1 else only,
        leading="paper",
    )


@component
def _WhichGroup(groups: Sequence[Group]) -> ft.Control:
    """Asks which group to export. The one that was changed last is preset."""
    first: str | None = groups[0].id
    chosen, choose = ft.use_state(first)
    each = (option(one.name, "", one.id == chosen, partial(choose, one.id)) for one in groups)
    everyone = all_groups_option(chosen is None, partial(choose, None))
    return panel(
        _("Export a spreadsheet"),
        column(*each, everyone, spacing=2),
        button(_("Export"), partial(backup.save_spreadsheet, chosen)),
    )
