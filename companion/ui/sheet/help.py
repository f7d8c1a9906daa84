"""What players look up during a game: their goals, their cards and the rules."""

from functools import partial

import flet as ft

from companion.rules.edition.lines import Section
from companion.ui import explanations, links, theme
from companion.ui.editions import words_of
from companion.ui.sheet import goals
from companion.ui.sheet.cards import help_lines
from companion.ui.sheet.editor import Editor
from companion.ui.text import _, said
from companion.ui.widgets import art
from companion.ui.widgets.buttons import tile
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import heading


def open_help(editor: Editor) -> None:
    editor.shell.panels.open(partial(_panel, editor))


def _panel(editor: Editor) -> ft.Control:
    kit, progress = editor.kit, editor.purpose.progress
    edition, words = kit.edition, words_of(kit.edition)
    cards = [
        tile(
            words.achievement(key),
            explanations.effect(key, progress),
            leading=art.of(key, edition, 40),
        )
        for key in edition.with_pieces
        if progress and key in kit.achievements
        if key in words.effects or not explanations.known_benefit(key, edition)
    ]
    rules = links.with_or_without_group(progress, edition, "rules")
    questions = tile(
        _("Questions at the table"),
        _("The rules, with pictures"),
        partial(editor.shell.navigation.visit, rules),
        leading="book",
        fill=theme.SOFT,
    )
    return panel(
        _("Goals and rules"),
        questions,
        *goals.in_full(editor),
        *((heading(_("Your cards")), *cards) if cards else ()),
        heading(_("Scoring")),
        tile(words.source(Section.FLAGS), said(words.rules.flag_scoring)),
        help_lines(kit.lines_in(Section.LENGTHS, Section.BONUSES), edition),
    )
