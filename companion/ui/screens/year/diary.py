"""The cards that follow a year game by game: its scores, photos and notes."""

from collections import Counter
from functools import partial

import flet as ft

from companion.messages import Day
from companion.rules.stats.year import Course, Played, Year
from companion.ui import links, text
from companion.ui.cards.games.score_chart import score_chart
from companion.ui.cards.memories.enlarged_photos import enlarge_landscape
from companion.ui.cards.memories.photos import Picture
from companion.ui.page.notices import Action
from companion.ui.shell import current
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import card, chevron, column, row
from companion.ui.widgets.buttons import soft_button, tappable, tile
from companion.ui.widgets.columns import Cards
from companion.ui.widgets.texts import body, heading, muted

# Further groups show their chart and notes only in their own year.
_MOST_GROUPS = 3
_MOST_PHOTOS = 12
_NOTES_AT_FIRST = 6
_FURTHER_NOTES = 30


def open_game_action(played: Played) -> Action:
    return partial(current().navigation.visit, links.game(played.progress, played.outcome.game.id))


def day_of(played: Played) -> str:
    day = played.outcome.game.played_on
    return text.said(Day(day, with_year=False)) if day else ""


def trends(year: Year, is_of_one_group: bool) -> Cards:
    """Gives each group a chart of its own, so that no two editions share a scale."""

    def one(course: Course) -> ft.Control:
        (first, last), progress = course.ends, course.progress
        trend = ngettext(
            "From {first} in the first game to {last} in the last",
            "From an average of {first} in the first {n} games to {last} in the last {n}",
            course.span,
            first=first,
            last=last,
        )
        title = text.dotted(_("Score by game"), "" if is_of_one_group else progress.campaign.name)
        return card(heading(title), muted(trend), score_chart(progress, course.outcomes), spacing=4)

    return [*map(one, year.courses[:_MOST_GROUPS])]


def photos(year: Year, width: float) -> ft.Control | None:
    """Shows the latest photos. Once one is enlarged, it leads to all of the year's."""
    side = (width - 28 - 2 * 6) // 3

    def one(played: Played) -> ft.Control:
        name = played.progress.campaign.name
        label = text.listed((_("Photo of the landscape"), name, day_of(played)))
        picture = Picture(played.outcome.game.photo or "", side, side, small=True)
        return tappable(label, partial(enlarge_landscape, year.photographed, played), picture)

    shown = [*map(one, year.photographed[-_MOST_PHOTOS:])]
    grid = row(*shown, spacing=6, run_spacing=6, wrap=True)
    return card(heading(_("Our landscapes")), grid) if shown else None


def notes(year: Year) -> ft.Control | None:
    """Lists the year's notes, as many as the address's `notes` says."""
    navigation, noted = current().navigation, year.noted
    shown = navigation.query_number("notes") or _NOTES_AT_FIRST

    def one(played: Played) -> ft.Control:
        outcome = played.outcome
        score = "" if outcome.game.total is None else str(outcome.total)
        facts = text.dotted(day_of(played), text.game_number(outcome.number), score)
        face = column(muted(facts), body(outcome.game.note), spacing=0)
        padding = ft.Padding.symmetric(vertical=6, horizontal=2)
        label = text.listed((facts, outcome.game.note))
        return tappable(label, open_game_action(played), face, padding=padding, border_radius=10)

    more = soft_button(_("More notes"), partial(navigation.set_query, notes=shown + _FURTHER_NOTES))
    rows = [*map(one, noted[:shown]), more if noted[shown:] else None]
    return card(heading(_("Our notes")), *rows, spacing=2) if noted else None


def notes_by_group(year: Year, number: int) -> ft.Control | None:
    """Leads to each group's own year. A note may tell what was in a box, so none is shown."""
    rows = [
        tile(
            progress.campaign.name,
            ngettext("{n} note", "{n} notes", count),
            partial(current().navigation.set_query, group=progress.campaign.id, year=number),
            leading="edit",
            trailing=chevron(),
        )
        for progress, count in Counter(one.progress for one in year.noted).most_common(_MOST_GROUPS)
    ]
    return card(heading(_("Our notes")), *rows, spacing=0) if rows else None
