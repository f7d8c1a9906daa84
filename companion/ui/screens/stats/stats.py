"""A group's statistics. Of other groups it shows only names and totals."""

from functools import partial

import flet as ft

from companion.rules.campaign.progress import Outcome, Progress
from companion.rules.edition.edition import Rank
from companion.rules.stats import statistics
from companion.rules.stats.rounding import half_up
from companion.ui import links, text, theme
from companion.ui.cards.games.records import record_looks, unsure_zones
from companion.ui.cards.group import standing
from companion.ui.cards.group.tabs import tabs
from companion.ui.editions import pictures_of, words_of
from companion.ui.screens.stats import advice
from companion.ui.shell import Shell, current
from companion.ui.text import _, ngettext
from companion.ui.widgets import art, charts
from companion.ui.widgets.basics import card, column, hexagon, icon
from companion.ui.widgets.buttons import button, soft_button, tile
from companion.ui.widgets.columns import Cards, use_kept_place
from companion.ui.widgets.frame import DrawnLater, panel, screen
from companion.ui.widgets.texts import body, heading, muted, strong


def stats(shell: Shell, progress: Progress) -> ft.Control:
    follow = use_kept_place()
    frame = partial(
        screen, _("Stats"), subtitle=progress.campaign.name, bottom=tabs(progress, "stats")
    )
    if not progress.counted:
        next_game = _("Score game {n}", n=len(progress.outcomes) + 1)
        score = button(next_game, partial(shell.navigation.go, links.group(progress, "score")))
        return frame([card(body(_("Play a game that counts, and your stats appear here.")), score)])
    return frame(
        [
            figures(progress),
            advice.chart_card(shell, progress),
            advice.trend_card(progress),
            DrawnLater(partial(_outlook, progress)),
        ],
        [DrawnLater(partial(_details, progress))],
        follow=follow,
    )


def _outlook(progress: Progress) -> Cards:
    return [advice.missed_markers_card(progress), _forecast(progress), _records(progress)]


def _details(progress: Progress) -> Cards:
    return [
        _sources(progress),
        _objectives(progress),
        _bonuses(progress),
        _ladder(progress),
        advice.players_card(progress),
    ]


def figures(progress: Progress) -> ft.Control:
    return card(
        standing.big_figures(
            (_("Games"), len(progress.outcomes)),
            (_("Average"), half_up(statistics.average(progress.counted) or 0)),
            (_("Best"), progress.best.total if progress.best else 0),
        ),
        standing.untold_note(progress),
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
    detail = ngettext(
        "{n} checkmark to go, if you keep playing like this",
        "{n} checkmarks to go, if you keep playing like this",
        statistics.checkmarks_missing(progress),
    )
    return tile(title, detail, leading="track", fill=theme.CARD)


def _to_game(
    progress: Progress, outcome: Outcome, title: str, leading: ft.Control, value: int
) -> ft.Control:
    detail = text.dotted(
        text.game_number(outcome.number), text.date_or_blank(outcome.game.played_on)
    )
    go = partial(current().navigation.visit, links.game(progress, outcome.game.id))
    return tile(title, detail, go, leading=leading, trailing=strong(value, 20), says=str(value))


def _records(progress: Progress) -> ft.Control | None:
    looks, records = record_looks(progress.edition), statistics.records(progress)
    rows = [
        _to_game(progress, record.outcome, looks[key][0], icon(*looks[key][1]), record.value)
        for key, record in records.items()
    ]
    zone = records.get("biggest_zone")
    unsure = statistics.zones_left_out(progress, zone.value if zone else 0)
    note = muted(unsure_zones(unsure)) if unsure else None
    untold = standing.untold_note(progress)
    return card(heading(_("Records")), *rows, note, untold, spacing=2) if rows else None


def _sources(progress: Progress) -> ft.Control | None:
    averages = statistics.average_sources(progress)
    if not averages:
        return None
    whole = sum(averages.values())
    bars = [
        charts.bar(words_of(progress.edition).source(key), text.decimal(points), points / whole)
        for key, points in averages.items()
    ]
    totals, others = statistics.totals_only(progress), statistics.not_counted(progress)
    only_total = _("Left out, with only a total: {games}.", games=text.game_numbers(totals))
    uncounted = _("Left out, with no score that counts: {games}.", games=text.game_numbers(others))
    return card(
        heading(_("Where the points came from")),
        muted(_("Average points a game")),
        *bars,
        muted(only_total) if totals else None,
        muted(uncounted) if others else None,
    )


def _bonuses(progress: Progress) -> ft.Control | None:
    edition = progress.edition

    def one(bonus: statistics.BonusResult) -> ft.Control:
        average = text.decimal(bonus.average)
        return tile(
            words_of(edition).line(bonus.line),
            text.dotted(text.games(bonus.games), _("best {n}", n=bonus.best)),
            leading=art.of(bonus.line, edition, 40),
            trailing=strong(average, 20),
            says=_("average {n}", n=average),
        )

    rows = [one(bonus) for bonus in statistics.bonuses(progress)]
    which = muted(_("Average points a game, since each bonus came into play"))
    return card(heading(_("Bonuses")), which, *rows, spacing=4) if rows else None


def _objectives(progress: Progress) -> ft.Control | None:
    edition, completed = progress.edition, statistics.objectives_completed(progress)

    def bar(line: str, done: int, held: int) -> ft.Control:
        picture = pictures_of(edition).of_line(edition.pad.lines[line])
        name, count = words_of(edition).line(line), _("{n} of {all}", n=done, all=held)
        return charts.bar(name, count, done / held, picture.color, icon(*picture))

    bars = [bar(line, *counts) for line, counts in completed.items()]
    if not bars:
        return None
    since = _("A marker won on the map counts from the first game where the app knows you had it.")
    note = muted(since) if statistics.has_unproven_markers(progress) else None
    return card(heading(_("Objectives completed")), *bars, note)


def _ladder(progress: Progress) -> ft.Control:
    reached, ranks = statistics.ladder(progress), progress.edition.ranks

    def rung(rank: Rank) -> ft.Control:
        name = words_of(progress.edition).rank(rank.key)
        if rank in reached:
            return _to_game(
                progress, reached[rank], name, hexagon("check", theme.GOLD, 28), rank.score
            )
        lock, score = hexagon("lock", theme.SAND, 28), strong(rank.score, 20, theme.MUTED)
        state = _("not reached in the app") if progress.untold else _("not reached")
        return tile(name, state, leading=lock, trailing=score, says=str(rank.score))

    def whole_ladder() -> ft.Control:
        rungs = column(*map(rung, reversed(ranks)), spacing=2)
        return panel(_("Rank ladder"), standing.untold_note(progress), rungs)

    near = ranks[max(0, len(reached) - 2) : len(reached) + 1]
    everything = soft_button(
        ngettext("All {n} rank", "All {n} ranks", len(ranks)),
        partial(current().panels.open, whole_ladder),
    )
    rungs, note = map(rung, reversed(near)), standing.untold_note(progress)
    return card(heading(_("Rank ladder")), *rungs, note, everything, spacing=4)
