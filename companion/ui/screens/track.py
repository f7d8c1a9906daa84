"""The track, where checkmarks are placed."""

from functools import partial

import flet as ft

from companion.logbook import unlocking
from companion.logbook.book import Change
from companion.rules.progress import Progress
from companion.rules.vocabulary import Path
from companion.ui import explanations, text
from companion.ui.editions import words_of
from companion.ui.page.notices import Action, Notice
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext
from companion.ui.widgets import standing
from companion.ui.widgets.basics import (
    button,
    card,
    column,
    icon_button,
    muted,
    row,
    spoken,
    strong,
)
from companion.ui.widgets.changes import show_gains, taken_back
from companion.ui.widgets.frame import panel, screen, tabs
from companion.ui.widgets.track_map import path_circles, path_name, track_map


def track_screen(shell: Shell, progress: Progress) -> ft.Control:
    edition, track = progress.edition, progress.track
    chosen, choose = ft.use_state("")
    changes = ft.use_memo(list[Change], [])
    # Left to itself, the screen points at the nearest place while there is something to place.
    target = chosen or (next(iter(progress.ways_ahead), "") if progress.to_place else "")
    way = progress.ways_ahead.get(target, ())
    planned = way[: progress.to_place]

    async def check(seen: Progress, circles: tuple[str, ...]) -> None:
        shell.notices.tell(None)
        changes.append(await unlocking.check_circles(shell.book, seen, circles))
        if target in track.reached((*seen.checked, *circles)):
            choose("")
        shell.services.buzz()
        show_gains(seen)

    async def toggle(seen: Progress, circle: str) -> None:
        if circle not in seen.checked:
            return await check(seen, (circle,))
        shell.notices.tell(None)
        changes.append(await unlocking.uncheck_circle(shell.book, seen, circle))
        if lost := taken_back(seen):
            shell.notices.tell(Notice(lost, undo=undo))
        return None

    async def undo() -> None:
        shell.notices.tell(None)
        await shell.book.undo(changes.pop())

    def path_panel(path: Path) -> ft.Control:
        now = shell.book.progress(progress.campaign.id) or progress

        def can_tap(circle: str) -> bool:
            return circle in now.checked or bool(
                now.to_place and track.can_check(now.checked, circle)
            )

        hint = _("To check these, you need a checkmark to place and one end of the path.")
        if any(map(can_tap, track.spaces_on(path))):
            hint = _("Tap a circle to check or uncheck it. Circles that it cuts off come back too.")
        return panel(
            path_name(path, edition),
            path_circles(path, now.checked, partial(toggle, now), can_tap, edition),
            muted(hint),
            subtitle=standing.to_place(now.to_place),
        )

    def open_path(path: Path) -> None:
        shell.panels.open(partial(path_panel, path))

    return screen(
        _("Map"),
        [track_map(progress.checked, choose, open_path, target, planned, edition)],
        subtitle=text.dotted(standing.to_place(progress.to_place), progress.campaign.name),
        actions=[icon_button("undo", _("Undo"), undo if changes else None)],
        pinned=_plan(progress, target, partial(check, progress, planned)),
        bottom=tabs(progress, "track"),
    )


def _plan(progress: Progress, target: str, place: Action) -> ft.Control:
    away = len(progress.ways_ahead.get(target, ()))
    placed = min(away, progress.to_place)
    if not target:
        ahead = bool(progress.ways_ahead)
        title = _("Tap a hexagon or heart") if ahead else _("The whole track is yours")
        detail = (
            _("It shows the cheapest way there.")
            if ahead
            else _("Every hexagon and heart is reached.")
        )
    elif away:
        spare = progress.to_place - away
        title = words_of(progress.edition).place(target)
        detail = text.dotted(
            ngettext("{n} checkmark away", "{n} checkmarks away", away),
            _("{n} left over", n=spare)
            if spare > 0
            else _("{n} still to earn", n=-spare)
            if spare
            else "",
        )
    else:
        unlock = progress.unlock_of(target)
        title = words_of(progress.edition).place(target)
        detail = (
            explanations.benefit(target, progress.edition) if unlock else _("You have reached it.")
        )
    words = column(strong(title, 16), muted(detail), spacing=0)
    content = row(
        spoken(f"{title}, {detail}", words, expand=True, live_region=True),
        button(_("Place {n}", n=placed), place) if placed else None,
    )
    return card(content, padding=ft.Padding(14, 8, 8, 8), margin=ft.Margin.only(bottom=6))
