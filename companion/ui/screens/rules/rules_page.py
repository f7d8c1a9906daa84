"""How a game is played and scored, as far as a group has come: one open question at a time."""

from collections.abc import Iterator
from functools import partial
from math import pi

import flet as ft

from companion.rules.campaign.progress import Progress
from companion.rules.edition.lines import Section
from companion.rules.editions import EDITIONS
from companion.rules.sheet.kit import Kit
from companion.ui import explanations, links, theme
from companion.ui.accent import quick_edition
from companion.ui.editions import words_of
from companion.ui.screens.rules import answers, questions
from companion.ui.screens.rules.questions import RulesQuestion
from companion.ui.sheet.cards import help_lines
from companion.ui.shell import Shell
from companion.ui.text import _, dotted, said
from companion.ui.widgets.basics import apart, bullets, card, chevron, column, row
from companion.ui.widgets.buttons import soft_button, tappable, tile
from companion.ui.widgets.choices import edition_chips
from companion.ui.widgets.columns import anchor
from companion.ui.widgets.frame import screen
from companion.ui.widgets.texts import heading, muted, strong


def set_up_card(kit: Kit, picture: ft.Control | None = None, title_size: float = 17) -> ft.Control:
    steps = [*map(said, words_of(kit.edition).rules.set_up_for(kit))]
    return card(heading(_("Set-up"), title_size), bullets(steps, numbered=True), picture)


def rules_page(shell: Shell, progress: Progress) -> ft.Control:
    return _page(shell, progress.kit, progress)


def rules_without_group(shell: Shell) -> ft.Control:
    return _page(shell, Kit(quick_edition(shell)), None)


def _page(shell: Shell, kit: Kit, progress: Progress | None) -> ft.Control:
    edition, navigation = kit.edition, shell.navigation
    opened = navigation.query.get("question", "")
    chips = edition_chips(
        () if progress else EDITIONS.values(),
        edition,
        lambda chosen: navigation.set_query(edition=chosen.key),
    )
    # A question moves up when the one above it closes, and could leave the screen.
    spot = anchor(opened)
    start = partial(navigation.visit, links.with_or_without_group(progress, edition, "start"))
    return screen(
        _("Rules"),
        [chips, *_questions(shell, kit, opened, spot)],
        [
            set_up_card(kit),
            _scoring(kit, progress.campaign.add_ons if progress else frozenset()),
            soft_button(_("Never played? Start here"), start),
        ],
        subtitle=dotted(_("Questions at the table"), progress.campaign.name if progress else ""),
        opens_at=spot,
    )


def _questions(shell: Shell, kit: Kit, opened: str, spot: ft.Control) -> Iterator[ft.Control]:
    for title, chapter in questions.chapters(kit):
        yield ft.Container(heading(said(title)), padding=ft.Padding(6, 4, 6, 0))
        yield from (
            _question(shell, kit, one, spot if one.key == opened else None) for one in chapter
        )


def _question(
    shell: Shell, kit: Kit, question: RulesQuestion, spot: ft.Control | None
) -> ft.Control:
    """Draws a question, and its answer if it has the `spot` that the page scrolls to."""
    asks, side, is_open = said(question.asks), answers.SIDE, spot is not None
    arrow = ft.Container(chevron(), rotate=pi / 2 if is_open else 0)
    header = tappable(
        asks,
        partial(shell.navigation.set_query, question="" if is_open else question.key),
        row(strong(asks, 15, expand=True), arrow),
        selected=is_open,
        padding=ft.Padding.symmetric(vertical=13, horizontal=side),
        border_radius=18,
    )
    inside = None
    if is_open:
        padding = ft.Padding(side, 0, side, 14)
        inside = ft.Container(answers.answer(question, kit.edition), padding=padding)
    return ft.Container(
        column(apart(spot), header, inside, spacing=0), bgcolor=theme.CARD, border_radius=18
    )


def _scoring(kit: Kit, add_ons: frozenset[str]) -> ft.Control:
    edition, words = kit.edition, words_of(kit.edition)
    markers = explanations.line_help(kit.lines_in(Section.OBJECTIVES)[0], edition)
    lines = (*kit.lines_in(Section.LENGTHS, Section.BONUSES), *edition.pad.add_on_lines(add_ons))
    return card(
        heading(_("Scoring")),
        tile(words.source(Section.OBJECTIVES), markers, leading="check"),
        tile(words.source(Section.FLAGS), said(words.rules.flag_scoring), leading="flag"),
        help_lines(lines, edition),
        muted(
            _(
                "The total gives your rank and checkmarks. Whatever a game unlocks counts "
                "from the next game."
            )
        ),
        spacing=2,
    )
