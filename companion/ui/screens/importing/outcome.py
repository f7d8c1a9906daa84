"""What an import would bring, and to which groups."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from companion.importing.appending import Addition
from companion.importing.choices import Choices
from companion.importing.plan import FileGroup, Plan
from companion.logbook.book import Group
from companion.rules.records import limits
from companion.ui import text, theme
from companion.ui.guard import component
from companion.ui.screens.importing.columns import Choose
from companion.ui.screens.importing.row_sizes import arrow_down
from companion.ui.shell import current
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import card, column, row
from companion.ui.widgets.buttons import chip, chips, soft_button, tappable, tile
from companion.ui.widgets.fields import text_field, use_typed
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import clipped, heading, muted, strong

# How many groups the card names.
_LEADING = 3
# How many groups a panel lists.
_LISTED = 60
_MOST_SUGGESTED = 20


def outcome(plan: Plan, stored: Sequence[Group], choose: Choose) -> ft.Control:
    """Draws a row for each group that the file's games go to, those with new games first."""
    additions = {one.campaign.name: one for one in plan.additions if one.games}
    sources: dict[str, list[FileGroup]] = {}
    for group in sorted(plan.groups, key=lambda one: one.name not in additions):
        sources.setdefault(group.name, []).append(group)
    names, more = list(sources), text.and_more(len(sources) - _LEADING)
    known = ngettext("{n} is here already", "{n} are here already", plan.known)

    def line(name: str) -> ft.Control:
        addition = additions.get(name)
        title = name
        if addition:
            title = _("{games} for {name}", games=text.games(len(addition.games)), name=name)
        detail = text.dotted(
            "" if any(one.name == name for one in stored) else _("New group"),
            text.first_words(text.listed(one.key for one in sources[name] if one.key != name)),
            # While a question is open, the boxes would rest on a guess.
            _boxes(addition) if addition and not plan.questions else "",
            known if plan.known and len(names) == 1 else "",
        )
        size = 19 if addition and len(names) == 1 else 16
        return _line(title, size, detail, partial(_where_to, plan, sources[name], stored, choose))

    def all_groups() -> ft.Control:
        return panel(_("Where to?"), *map(line, names[:_LISTED]))

    return card(
        None if plan.games else heading(_title_without_games(plan), 19),
        *map(line, names[:_LEADING]),
        _line(more, 16, "", all_groups) if more else None,
        muted(known) if plan.known and len(names) > 1 else None,
        spacing=0,
        padding=ft.Padding(14, 8 if plan.games else 14, 14, 8 if names else 14),
    )


def _title_without_games(plan: Plan) -> str:
    if plan.questions:
        return _("One question first")
    return _("Nothing new.") if plan.groups else _("No games were found in this file.")


def _boxes(addition: Addition) -> str:
    boxes, numbers = len(addition.boxes), text.listed(map(str, addition.boxes))
    opened = ngettext("Box {boxes} opens", "Boxes {boxes} open", boxes, boxes=numbers)
    return opened if boxes else ""


def _line(title: str, size: float, detail: str, ask: Callable[[], ft.Control]) -> ft.Control:
    name = strong(title, size, expand=True, expand_loose=True, **clipped(3))
    face = column(
        row(name, arrow_down(theme.GREEN, 16), spacing=6),
        muted(detail) if detail else None,
        spacing=1,
    )
    opening = partial(current().panels.open, ask)
    padding = ft.Padding.symmetric(vertical=5 if detail else 14)
    return tappable(text.listed((title, detail)), opening, face, padding=padding, border_radius=8)


def _where_to(
    plan: Plan, groups: Sequence[FileGroup], stored: Sequence[Group], choose: Choose
) -> ft.Control:
    """Asks for a group's name. Where several of the file's are merged, it first asks for which."""
    own = (one.name for one in stored if one.edition_key == plan.source.edition.key)
    others = tuple(dict.fromkeys((*own, *(one.name for one in plan.groups))))[:_MOST_SUGGESTED]

    def ask(group: FileGroup) -> ft.Control:
        def rename(name: str) -> None:
            choose(Choices(names={group.key: limits.clean_name(name)}))

        return _GroupName(group, others, rename)

    def one(group: FileGroup) -> ft.Control:
        opening = partial(current().panels.open, partial(ask, group))
        return tile(group.key or plan.file.name, text.games(group.games), opening, fill=theme.PAPER)

    return panel(_("Where to?"), *map(one, groups[:_LISTED])) if groups[1:] else ask(groups[0])


@component
def _GroupName(
    group: FileGroup, others: tuple[str, ...], rename: Callable[[str], None]
) -> ft.Control:
    typed = use_typed(group.name)
    return panel(
        _("Which group played these?"),
        text_field(_("Group name"), typed, lambda: rename(typed.text)),
        chips([chip(name, False, partial(rename, name)) for name in others if name != group.name]),
        soft_button(_("Use this name"), lambda: rename(typed.text)),
    )
