"""The fields for a new group's name and players."""

from dataclasses import dataclass

import flet as ft

from companion.rules.edition.edition import Edition
from companion.rules.records.naming import unused_name
from companion.ui.editions import words_of
from companion.ui.page.notices import Action
from companion.ui.shell import Shell
from companion.ui.text import _, said
from companion.ui.widgets.fields import Typed, split_names, text_field
from companion.ui.widgets.texts import muted


@dataclass(frozen=True)
class Naming:
    name: Typed
    players: Typed
    proposed_name: str

    @property
    def names(self) -> list[str]:
        return split_names(self.players.text)

    def is_changed(self) -> bool:
        return self.name.text != self.proposed_name or bool(self.players.text.strip())

    def fields(
        self, edition: Edition, submit: Action, changed: Action | None = None
    ) -> list[ft.Control | None]:
        caveat = words_of(edition).caveat
        return [
            text_field(_("Group name"), self.name, submit, changed),
            text_field(_("Players (optional)"), self.players, submit, changed),
            muted(_("Separate the players’ names with commas.")),
            muted(said(caveat)) if caveat else None,
        ]


def use_naming(shell: Shell) -> Naming:
    """Proposes a name, and keeps what is typed as long as the screen, even if a panel closes."""

    def proposed() -> Naming:
        taken = (group.name for group in shell.book.groups())
        # Translators: the name that is proposed for a new group.
        name = unused_name(_("Village Builders"), taken)
        return Naming(Typed(name), Typed(""), name)

    return ft.use_memo(proposed, [])
