"""How a game is played and scored, as far as this group has come."""

import flet as ft

from companion.rules import base_game as base
from companion.rules.kit import add_on_lines
from companion.rules.progress import Progress
from companion.ui import explanations, names
from companion.ui.sheet.cards import help_lines
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets.basics import bullets, card, heading, muted, tile
from companion.ui.widgets.frame import screen


def set_up_card() -> ft.Control:
    steps = [
        _("Set the flag tiles aside, with any special tiles that you have unlocked."),
        _("Shuffle the landscape tiles, and remove 3 without looking."),
        _("Shuffle the tiles that you set aside back in."),
        _("Shuffle the objective tiles into a second pile."),
        _("Shuffle the markers face down."),
    ]
    return card(heading(_("Set-up")), bullets(steps, numbered=True))


def rules_page(shell: Shell, progress: Progress) -> ft.Control:
    def section(title: str, *lines: str) -> ft.Control:
        return card(heading(title), bullets(lines))

    extra = (*progress.kit.bonus_lines, *add_on_lines(progress.campaign.add_ons))
    return screen(
        _("Rules"),
        [
            set_up_card(),
            section(
                _("A turn"),
                _("Take turns. Everyone may advise, and the active player decides."),
                _("In the first three turns, draw from either pile, with at least one objective."),
                _(
                    "After that, draw an objective tile if fewer than 3 objectives are open, and "
                    "otherwise a landscape tile."
                ),
                _(
                    "A tile must touch another along an edge. Edges need not match, but a rail or "
                    "river may never be cut."
                ),
            ),
            section(
                _("Objectives"),
                _("Give an objective tile a marker of its colour before you place it."),
                _("Its zone may not start larger than the marker, nor be closed while smaller."),
                _("It is completed when the zone has exactly that many tiles."),
            ),
            section(
                _("The end"),
                _(
                    "After the last landscape tile, keep drawing objective tiles, 3 open at most, "
                    "for as long as you can complete objectives."
                ),
            ),
        ],
        [
            card(
                heading(_("Scoring")),
                tile(
                    names.source("objectives"),
                    explanations.line_help(base.TERRAINS[0]),
                    leading="check",
                ),
                tile(
                    names.source("flags"),
                    _(
                        "Each flag in a fully closed zone scores the zone’s tiles, even beside "
                        "another flag."
                    ),
                    leading="flag",
                ),
                help_lines((*base.LENGTHS, *extra)),
                muted(
                    _(
                        "The total gives your rank and checkmarks. Whatever a game unlocks counts "
                        "from the next game."
                    )
                ),
                spacing=2,
            ),
            card(
                heading(_("The printed rulebook")),
                muted(
                    _(
                        "It draws objective tiles in all of the first three turns, and sets aside "
                        "only the special tiles. Neither changes the scoring."
                    ),
                    14,
                ),
            ),
        ],
        subtitle=progress.campaign.name,
    )
