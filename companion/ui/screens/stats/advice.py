"""The cards that say how a group is doing, and where it could score more."""

from functools import partial
from itertools import islice

import flet as ft

from companion.logbook import rivals
from companion.rules.campaign.progress import Progress
from companion.rules.stats import advice, statistics
from companion.rules.stats.rounding import half_up
from companion.ui import text, theme
from companion.ui.cards.games.score_chart import score_chart
from companion.ui.editions import pictures_of, words_of
from companion.ui.shell import Shell, current
from companion.ui.text import _, ngettext
from companion.ui.widgets import charts
from companion.ui.widgets.basics import MIDDLE, card, chevron, column, row, spoken
from companion.ui.widgets.buttons import switch, tile
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import CENTRED, body, heading, muted, strong

_MOST_RIVALS = 30


def chart_card(shell: Shell, progress: Progress) -> ft.Control:
    campaign = progress.campaign
    rival, others = rivals.rival_of(shell.book, campaign), rivals.candidates(shell.book, campaign)
    rival_id = rival.campaign.id if rival else ""

    async def choose(key: str) -> None:
        await rivals.choose(shell.book, campaign, key)
        shell.panels.close()

    def ask() -> ft.Control:
        scored = (group for group in others if shell.book.progress_of(group).counted)
        names = {
            "": _("Do not compare"),
            **{one.id: one.name for one in islice(scored, _MOST_RIVALS)},
        }
        options = (switch(n, "", key == rival_id, partial(choose, key)) for key, n in names.items())
        return panel(_("Compare with another group"), column(*options, spacing=0))

    beside = rival.counted if rival else ()
    name = rival.campaign.name if rival else ""
    line = ft.Container(width=22, height=3, bgcolor=theme.OUTLINE, border_radius=2)
    return card(
        heading(_("Score by game")),
        score_chart(progress, progress.counted, statistics.boxes_opened(progress), beside),
        tile(
            _("Compare with another group"),
            name,
            partial(shell.panels.open, ask),
            leading=line if rival else "stats",
            trailing=chevron(),
        )
        if others
        else None,
    )


def trend_card(progress: Progress) -> ft.Control | None:
    def one(name: str, trend: advice.Trend) -> ft.Control:
        after = charts.signed(trend.now - trend.before, width=3 * current().layout.grown(14))
        face = row(body(name, expand=True), strong(trend.now), after)
        return spoken(text.listed((name, str(trend.now), after.value)), face)

    if not (trends := advice.trends(progress)):
        return None
    against = ngettext(
        "On average, compared with the {n} game before",
        "On average, compared with the {n} games before",
        trends.games_before,
    )
    source = words_of(progress.edition).source
    parts = [one(source(key), trend) for key, trend in trends.parts.items()]
    if parts and trends.left_out:
        games = text.game_numbers(trends.left_out)
        parts = [
            ft.Divider(height=9, color=theme.SAND),
            one(_("Games with details"), trends.sum_of_parts),
            *parts,
            muted(_("Left out, with only a total: {games}.", games=games)),
        ]
    title = heading(_("Your last five games"))
    return card(title, muted(against), one(_("Total"), trends.total), *parts, spacing=4)


def missed_markers_card(progress: Progress) -> ft.Control | None:
    if not (left := advice.left_on_the_table(progress)):
        return None
    edition = progress.edition

    def one(missed: advice.Missed) -> ft.Control:
        color = pictures_of(edition).of_line(edition.pad.lines[missed.line]).color
        marker = ft.Container(
            strong(missed.value, 21),
            width=46,
            height=46,
            alignment=ft.Alignment.CENTER,
            border=ft.Border.all(2, color),
            border_radius=13,
        )
        name, share = (
            words_of(edition).line(missed.line),
            _("{n} of {all}", n=missed.games, all=missed.of),
        )
        words = (body(name, 13, text_align=CENTRED), muted(share))
        face = column(marker, *words, spacing=1, horizontal_alignment=MIDDLE)
        return spoken(f"{name} {missed.value}, {share}", face, expand=True)

    title = ngettext(
        "Missed markers cost you {n} point a game",
        "Missed markers cost you {n} points a game",
        half_up(left.points),
    )
    missed = ngettext(
        "The markers that you missed in the last game",
        "The markers that you missed most often in {n} games",
        left.games,
    )
    top = ft.CrossAxisAlignment.START
    return card(
        heading(title),
        muted(missed) if left.most_missed else None,
        row(*map(one, left.most_missed), vertical_alignment=top),
    )


def players_card(progress: Progress) -> ft.Control | None:
    results = advice.by_number_of_players(progress)
    top = max((result.average for result in results), default=0) or 1
    bars = [
        charts.bar(
            text.dotted(ngettext("{n} player", "{n} players", one.players), text.games(one.games)),
            str(half_up(one.average)),
            one.average / top,
            theme.GOLD,
        )
        for one in results
    ]
    return card(heading(_("Average by number of players")), *bars) if bars[1:] else None
