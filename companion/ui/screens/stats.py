"""A group's statistics. Of other groups it shows only names and totals."""

from functools import partial
from itertools import islice

import flet as ft

from companion.rules import statistics
from companion.rules.progress import Outcome, Progress
from companion.rules.vocabulary import Rank, Section
from companion.ui import links, text, theme
from companion.ui.editions import pictures_of, words_of
from companion.ui.sheet.picker import line_icon
from companion.ui.shell import Shell, current
from companion.ui.text import _, ngettext
from companion.ui.widgets import charts
from companion.ui.widgets.basics import (
    CENTRED,
    body,
    button,
    card,
    column,
    heading,
    hexagon,
    icon,
    muted,
    row,
    soft_button,
    spoken,
    strong,
    tile,
)
from companion.ui.widgets.frame import panel, screen, tabs

RIVALS = 3
MOST_PLAYERS = 12


def stats(shell: Shell, progress: Progress) -> ft.Control:
    frame = partial(
        screen,
        _("Stats"),
        subtitle=progress.campaign.name,
        bottom=tabs(progress, "stats"),
    )
    if not progress.counted:
        next_game = _("Play game {n}", n=len(progress.outcomes) + 1)
        score = button(next_game, partial(shell.navigation.go, links.group(progress, "score")))
        return frame(
            [
                card(
                    body(_("Statistics begin with the first game that has a score and counts.")),
                    score,
                )
            ]
        )
    return frame(
        [
            figures(progress),
            card(
                heading(_("Score by game")), charts.score_chart(progress.counted, rank_bands=True)
            ),
            _forecast(progress),
            _records(progress),
            _sources(progress),
        ],
        [
            _objectives(progress),
            _ladder(progress),
            _players(progress),
            _side_by_side(shell, progress),
        ],
    )


def figures(progress: Progress) -> ft.Control:
    def one(label: str, value: object) -> ft.Control:
        face = column(
            strong(value, 28, text_align=CENTRED), muted(label, text_align=CENTRED), spacing=0
        )
        return spoken(f"{label}, {value}", face, expand=True)

    return card(
        row(
            one(_("Games"), len(progress.outcomes)),
            one(_("Average"), round(statistics.average(progress.counted) or 0)),
            one(_("Best"), progress.best.total if progress.best else 0),
        )
    )


def _forecast(progress: Progress) -> ft.Control | None:
    games = statistics.games_remaining(progress)
    if not progress.ways_ahead or games is None:
        return None
    if not games:
        return tile(
            _("You have earned the whole map"),
            _("Place your checkmarks to take the rest."),
            leading="track",
            fill=theme.CARD,
        )
    title = ngettext(
        "About {n} more game for the whole map", "About {n} more games for the whole map", games
    )
    detail = _(
        "{checkmarks} to go, at your recent pace",
        checkmarks=text.checkmarks(statistics.checkmarks_missing(progress)),
    )
    return tile(title, detail, leading="track", fill=theme.CARD)


def _to_game(
    progress: Progress, outcome: Outcome, title: str, leading: ft.Control, value: int
) -> ft.Control:
    day = outcome.game.played_on
    detail = text.dotted(text.game_number(outcome.number), text.short_date(day) if day else "")
    go = partial(current().navigation.visit, links.game(progress, outcome.game.id))
    return tile(title, detail, go, leading=leading, trailing=strong(value, 20), says=str(value))


def _records(progress: Progress) -> ft.Control | None:
    edition = progress.edition
    looks = {
        "best_game": (_("Best game"), icon("star", theme.GOLD)),
        **{
            line: (words_of(edition).line(line), line_icon(line, edition=edition))
            for line in edition.pad.sections[Section.LENGTHS]
        },
        "biggest_zone": (_("Biggest flag zone"), icon("flag", theme.GREEN)),
    }
    rows = [
        _to_game(progress, r.outcome, *looks[key], r.value)
        for key, r in statistics.records(progress).items()
    ]
    return card(heading(_("Records")), *rows, spacing=2) if rows else None


def _sources(progress: Progress) -> ft.Control | None:
    averages = statistics.average_sources(progress)
    whole = sum(averages.values())
    bars = [
        charts.bar(words_of(progress.edition).source(key), text.decimal(points), points / whole)
        for key, points in averages.items()
    ]
    return (
        card(heading(_("Where the points came from")), muted(_("Average points a game")), *bars)
        if bars
        else None
    )


def _objectives(progress: Progress) -> ft.Control | None:
    edition, completed = progress.edition, statistics.objectives_completed(progress)

    def bar(line: str, done: int, held: int) -> ft.Control:
        picture = pictures_of(edition).of_line(edition.pad.lines[line])
        name, count = words_of(edition).line(line), _("{n} of {all}", n=done, all=held)
        return charts.bar(name, count, done / held, picture.color, icon(*picture))

    bars = [bar(line, *counts) for line, counts in completed.items()]
    return card(heading(_("Objectives completed")), *bars) if bars else None


def _ladder(progress: Progress) -> ft.Control:
    reached, ranks = statistics.ladder(progress), progress.edition.ranks

    def rung(rank: Rank) -> ft.Control:
        name = words_of(progress.edition).rank(rank.key)
        if rank in reached:
            return _to_game(
                progress, reached[rank], name, hexagon("check", theme.GOLD, 28), rank.score
            )
        lock, score = hexagon("lock", theme.SAND, 28), strong(rank.score, 20, theme.MUTED)
        return tile(name, _("not reached"), leading=lock, trailing=score, says=str(rank.score))

    def whole_ladder() -> ft.Control:
        return panel(_("Rank ladder"), column(*map(rung, reversed(ranks)), spacing=2))

    near = ranks[max(0, len(reached) - 2) : len(reached) + 1]
    everything = soft_button(
        _("All {n} ranks", n=len(ranks)), partial(current().panels.open, whole_ladder)
    )
    return card(heading(_("Rank ladder")), *map(rung, reversed(near)), everything, spacing=4)


def _players(progress: Progress) -> ft.Control | None:
    results = statistics.by_player(progress)[:MOST_PLAYERS]
    top = max((result.best for result in results), default=0) or 1
    bars = [
        charts.bar(
            text.dotted(r.name, text.games(r.games), _("best {n}", n=r.best)),
            str(round(r.average)),
            r.average / top,
            theme.GOLD,
        )
        for r in results
    ]
    return (
        card(
            heading(_("By player")), muted(_("Average of the games that each took part in")), *bars
        )
        if bars
        else None
    )


def _side_by_side(shell: Shell, progress: Progress) -> ft.Control | None:
    ours = progress.campaign
    # Scores of two editions say nothing about each other.
    groups = (g for g in shell.book.groups() if g.id != ours.id and g.edition == ours.edition)
    others = map(shell.book.progress_of, sorted(groups, key=lambda group: group.archived))
    rivals = list(islice((other for other in others if other.counted), RIVALS))
    if not rivals:
        return None
    colors = (theme.GREEN, theme.BRICK, theme.WATER, theme.GOLD)
    lines: list[charts.Series] = []
    legend = []
    for number, (group, color) in enumerate(zip((progress, *rivals), colors, strict=False), 1):
        width = 3 if group is progress else 2
        lines.insert(0, charts.Series(charts.totals(group.counted), color, width, str(number)))
        latest = _("latest {n}", n=group.counted[-1].total)
        detail = text.dotted(text.games(len(group.outcomes)), latest)
        legend.append(tile(group.campaign.name, detail, leading=hexagon(number, color, 28)))
    chart = charts.line_chart(
        lines, _("Chart of the groups’ scores by game number"), edition=progress.edition
    )
    which = muted(_("With the groups that played most recently, by game number"))
    return card(heading(_("Groups side by side")), which, chart, *legend, spacing=4)
