"""Where a group is heading on the map, and the one tap that takes it further."""

from functools import partial

import flet as ft

from companion.logbook import unlocking
from companion.rules.campaign import destinations
from companion.rules.campaign.destinations import WayAhead
from companion.rules.campaign.progress import Progress
from companion.rules.edition import ranks
from companion.ui import explanations, links, text, theme
from companion.ui.cards.changes import report
from companion.ui.editions import words_of
from companion.ui.guard import component, keyed
from companion.ui.shell import current
from companion.ui.text import _, ngettext
from companion.ui.widgets import art
from companion.ui.widgets.basics import (
    CENTRED,
    MIDDLE,
    STRETCH,
    body,
    button,
    card,
    column,
    heading,
    meter,
    muted,
    row,
    spoken,
    strong,
    tappable,
)
from companion.ui.widgets.motion import use_count_up


def to_place(n: int) -> str:
    return ngettext("{n} checkmark to place", "{n} checkmarks to place", n)


def next_on_track(progress: Progress) -> ft.Control | None:
    """Shows the way ahead, the choice at a fork, or once the map is finished the next rank."""
    if not progress.ways_ahead:
        return _next_rank(progress)
    goal = destinations.heading(progress)
    # What takes this card's place after a tap must not take over a second tap.
    return keyed(goal.place, _on_the_way(progress, goal)) if goal else _fork(progress)


def _ahead(progress: Progress) -> ft.Control | None:
    return body(explanations.ahead(progress.ahead), 14, theme.GOLD_TEXT) if progress.ahead else None


async def _set_out(progress: Progress, goal: WayAhead) -> None:
    shell, placed = current(), destinations.placeable(progress, goal)
    change = await unlocking.head_for(shell.book, progress, goal.place)
    shell.taps.turn_page()
    done = (
        ngettext("{n} checkmark placed.", "{n} checkmarks placed.", placed)
        if placed
        else _("Noted.")
    )
    report(done, change, progress)


def heading_title(progress: Progress, goal: WayAhead) -> str:
    if goal.place in progress.track.hearts:
        return _("Heading for a red heart")
    return _("Heading for {name}", name=words_of(progress.edition).place(goal.place))


def how_far(goal: WayAhead) -> str:
    if goal.is_direct:
        return _("{n} of {all}", n=goal.behind, all=goal.length)
    return ngettext("{n} to go", "{n} to go", len(goal.way))


def what_it_takes(progress: Progress, goal: WayAhead) -> str:
    missing, rank = (
        destinations.missing_for(progress, goal),
        destinations.rank_to_reach(progress, goal),
    )
    if missing <= 0:
        return to_place(progress.to_place)
    if rank is None:
        return ngettext("{n} more checkmark", "{n} more checkmarks", missing)
    if not rank.score:
        return _("Any score gets you there")
    return ngettext("{n} point would get you there", "{n} points would get you there", rank.score)


def _on_the_way(progress: Progress, goal: WayAhead) -> ft.Control:
    title, hint = heading_title(progress, goal), what_it_takes(progress, goal)
    share = how_far(goal)
    placed = destinations.placeable(progress, goal)
    words = column(
        row(strong(title, 15, expand=True), muted(share)),
        _Circles(goal.behind, goal.length) if goal.is_direct else None,
        muted(hint),
        spacing=4,
        expand=True,
    )
    to_map = tappable(
        text.listed((title, share, hint)),
        partial(current().navigation.go, links.group(progress, "track")),
        row(art.place(goal.place, progress.edition, 60, reached=False), words, spacing=12),
    )
    label = ngettext("Place {n} checkmark", "Place {n} checkmarks", placed)
    return card(
        to_map,
        _ahead(progress),
        button(label, partial(_set_out, progress, goal), theme.GOLD) if placed else None,
        padding=12,
    )


@component
def _Circles(checked: int, length: int) -> ft.Control:
    filled = use_count_up(checked)
    circles = (
        ft.Container(
            width=13,
            height=13,
            shape=ft.BoxShape.CIRCLE,
            bgcolor=theme.GREEN if n < filled else None,
            border=None if n < filled else ft.Border.all(1.5, theme.OUTLINE),
        )
        for n in range(length)
    )
    return row(*circles, spacing=3)


def _fork(progress: Progress) -> ft.Control:
    edition, waiting, nearest = progress.edition, progress.to_place, destinations.choices(progress)
    across = 3 if len(nearest) in (3, 5, 6) and current().layout.column_width >= 340 else 2

    def one(goal: WayAhead) -> ft.Control:
        name, away = words_of(edition).place(goal.place), len(goal.way)
        cost = (
            _("{n} of your {all}", n=away, all=waiting)
            if away <= waiting
            else ngettext("{n} checkmark away", "{n} checkmarks away", away)
        )
        face = column(
            art.place(goal.place, edition, 72 if across == 2 else 60, reached=False, pale=False),
            strong(name, 14 if across == 2 else 13, text_align=CENTRED),
            muted(cost, 12, text_align=CENTRED),
            spacing=1,
            horizontal_alignment=MIDDLE,
        )
        padding = ft.Padding.symmetric(vertical=8, horizontal=2)
        go = partial(_set_out, progress, goal)
        return tappable(f"{name}, {cost}", go, face, expand=1, bgcolor=theme.PAPER, padding=padding)

    choices = [
        *map(one, nearest),
        *(ft.Container(expand=1) for _gap in range(-len(nearest) % across)),
    ]
    rows = (
        row(*choices[n : n + across], spacing=6, intrinsic_height=True, vertical_alignment=STRETCH)
        for n in range(0, len(choices), across)
    )
    return card(
        column(
            heading(_("Where to next?")), muted(to_place(waiting)) if waiting else None, spacing=0
        ),
        _ahead(progress),
        *rows,
        spacing=6,
        padding=12,
        border=ft.Border.all(2, theme.GOLD),
    )


def _next_rank(progress: Progress) -> ft.Control | None:
    """Shows the rank above the best score, if that score is known."""
    if progress.untold or not progress.best:
        return None
    best = progress.best.total
    rank = ranks.next_rank(best, progress.edition)
    if rank is None:
        return None
    title = _("Next rank: {rank}", rank=words_of(progress.edition).rank(rank.key))
    detail = text.dotted(ngettext("{n} point", "{n} points", rank.score), _("best {n}", n=best))
    face = column(strong(title, 15), meter(best / rank.score), muted(detail), spacing=4)
    return card(spoken(f"{title}, {detail}", face))
