"""How a game is played and scored, as far as this group has come."""

import flet as ft

from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.progress import Progress
from companion.rules.vocabulary import Section
from companion.ui import explanations
from companion.ui.editions import words_of
from companion.ui.sheet.cards import help_lines
from companion.ui.shell import Shell
from companion.ui.text import _, said
from companion.ui.widgets.basics import bullets, card, heading, muted, tile
from companion.ui.widgets.frame import screen


def set_up_card(edition: Edition = DEFAULT) -> ft.Control:
    steps = [*map(said, words_of(edition).rules.set_up)]
    return card(heading(_("Set-up")), bullets(steps, numbered=True))


def rules_page(shell: Shell, progress: Progress) -> ft.Control:
    edition, rules = progress.edition, words_of(progress.edition).rules
    parts = rules.for_kit(progress.kit)
    play = (card(heading(said(title)), bullets([*map(said, rest)])) for title, *rest in parts)
    return screen(
        _("Rules"),
        [set_up_card(edition), *play],
        [
            _scoring(progress),
            card(heading(_("The printed rulebook")), muted(said(rules.printed), 14))
            if rules.printed
            else None,
        ],
        subtitle=progress.campaign.name,
    )


def _scoring(progress: Progress) -> ft.Control:
    edition, kit, words = progress.edition, progress.kit, words_of(progress.edition)
    markers = explanations.line_help(kit.lines_in(Section.OBJECTIVES)[0], edition)
    add_ons = edition.pad.add_on_lines(progress.campaign.add_ons)
    return card(
        heading(_("Scoring")),
        tile(words.source(Section.OBJECTIVES), markers, leading="check"),
        tile(words.source(Section.FLAGS), said(words.rules.flag_scoring), leading="flag"),
        help_lines((*kit.lines_in(Section.LENGTHS, Section.BONUSES), *add_ons), edition),
        muted(
            _(
                "The total gives your rank and checkmarks. Whatever a game unlocks counts "
                "from the next game."
            )
        ),
        spacing=2,
    )
