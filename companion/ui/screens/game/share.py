"""A picture of a game or of a finished campaign, for people who may not have opened a box yet."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.logbook.safekeeping import sending
from companion.rules.campaign import spoilers
from companion.rules.campaign.progress import Outcome, Progress
from companion.rules.records.campaign import Game
from companion.rules.stats.story import last_photographed
from companion.ui import text, theme
from companion.ui.cards.group import standing
from companion.ui.cards.group.village import countryside
from companion.ui.cards.memories.photos import Picture
from companion.ui.editions import pictures_of
from companion.ui.sharing.hand_over import shareable
from companion.ui.sharing.sending import campaign_panel
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import MIDDLE, apart, card, column, icon, row
from companion.ui.widgets.buttons import button, soft_button, switch
from companion.ui.widgets.frame import screen
from companion.ui.widgets.texts import CENTRED, body, clipped, muted, strong


def share_game(shell: Shell, progress: Progress, outcome: Outcome) -> ft.Control:
    campaign, game, rank = progress.campaign, outcome.game, standing.rank_or_blank(outcome)
    day = text.date_or_blank(game.played_on)
    lines = [
        _line(text.dotted(campaign.name, text.game_number(outcome.number), day)),
        _large("–" if game.total is None else game.total, 80),
        _large(rank, 26),
        _line(text.dotted(_("New best") if outcome.new_best else "", text.listed(game.players))),
        _terrains(progress, game),
    ]
    words = ngettext(
        "{name} scored {n} point in {title}: {rank}!",
        "{name} scored {n} points in {title}: {rank}!",
        outcome.total,
        title=progress.edition.title.replace(":", ""),
        name=campaign.name,
        rank=rank,
    )
    address = sending.link_to_bg_stats(shell.book, campaign, game, shell.link.browser.minutes_ahead)
    link = ft.OpenUrl(address, ft.UrlTarget.BLANK)
    undated = _("This game has no date, so BG Stats will log it as today’s.")
    to_log = column(
        soft_button(_("Send to BG Stats"), lambda: None, in_gesture=link),
        apart(None if game.played_on else muted(undated, text_align=CENTRED)),
    )
    return _sharing(shell, progress, lines, words, game, to_log if game.entries else None)


def share_keepsake(shell: Shell, progress: Progress) -> ft.Control:
    campaign, needed, best = progress.campaign, progress.finished_in, progress.best
    if needed is None:
        waiting = body(_("Your keepsake will be here once everything is unlocked."))
        return screen(_("Share"), [card(waiting)])
    everything, games = _("Every box opened, every achievement unlocked"), text.games(needed)
    # Paper does not tell in which game the last card came.
    is_known = not progress.finished_on_paper
    lines = [
        _large(campaign.name, 28),
        _line(everything),
        _large(games, 48) if is_known else _large(_("at most {n}", n=games), 28),
        _line(
            text.dotted(_("best {n}", n=best.total) if best else "", text.listed(campaign.players))
        ),
    ]
    words = ngettext(
        "{name} finished the {title} campaign in {n} game!",
        "{name} finished the {title} campaign in {n} games!",
        needed,
        title=progress.edition.title.replace(":", ""),
        name=campaign.name,
    )
    words = words if is_known else text.dotted(campaign.name, progress.edition.title, everything)
    return _sharing(shell, progress, lines, words, last_photographed(progress), None)


def _line(words: str) -> ft.Control | None:
    return body(words, 14, theme.ON_HERO, text_align=CENTRED, **clipped(3)) if words else None


def _large(words: object, size: int) -> ft.Control:
    tight = ft.TextStyle(height=1.1)
    return strong(words, size, theme.ON_HERO, text_align=CENTRED, style=tight, **clipped(3))


def _terrains(progress: Progress, game: Game) -> ft.Control | None:
    """Shows only the lines that every group has from its first game."""
    pad, pictures = progress.edition.pad, pictures_of(progress.edition)
    lines = spoilers.lines_to_share(progress.edition)
    if not game.points(*lines):
        return None
    points = (
        column(
            icon(*pictures.of_line(pad.lines[line])),
            strong(game.points(line), 18),
            spacing=2,
            horizontal_alignment=MIDDLE,
            expand=1,
        )
        for line in lines
    )
    return ft.Container(
        row(*points), bgcolor=theme.CARD, border_radius=16, padding=10, margin=ft.Margin.only(top=8)
    )


def _sharing(
    shell: Shell,
    progress: Progress,
    lines: Sequence[ft.Control | None],
    words: str,
    game: Game | None,
    to_log: ft.Control | None,
) -> ft.Control:
    wants_photo, set_wants_photo = ft.use_state(False)
    width, photo = shell.layout.column_width, game.photo if game else None
    below = (
        ft.Container(
            Picture(photo, width - 24, width - 24, whole=True, fill=theme.HERO),
            padding=ft.Padding(12, 0, 12, 12),
        )
        if photo and wants_photo
        else countryside(progress.edition, width)
    )
    above = column(
        _large(progress.edition.title, 15), *lines, spacing=6, margin=ft.Margin(18, 22, 18, 6)
    )
    face = ft.Container(column(above, below, spacing=12), bgcolor=theme.HERO, width=width)
    preview, share = shareable(face, width, progress.campaign.name, words)
    send = partial(shell.panels.open, partial(campaign_panel, progress.campaign))
    return screen(
        _("Share"),
        [preview],
        [
            switch(
                _("With our photo"),
                _("It may show what you have unlocked"),
                wants_photo,
                lambda: set_wants_photo(lambda now: not now),
            )
            if photo
            else None,
            button(_("Share the picture"), share),
            to_log,
            soft_button(_("Send the campaign to another phone"), send),
        ],
        subtitle=progress.campaign.name
        if photo and wants_photo
        else _("The picture gives no surprises away"),
    )
