"""The map, where checkmarks are placed."""

from functools import partial

import flet as ft

from companion.logbook import unlocking
from companion.logbook.book import Change
from companion.rules import route
from companion.rules.progress import Progress
from companion.rules.vocabulary import Path
from companion.ui import explanations, text
from companion.ui.editions import words_of
from companion.ui.page.layout import MARGIN
from companion.ui.page.notices import Action, Notice
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext
from companion.ui.widgets import standing
from companion.ui.widgets.basics import (
    button,
    card,
    clipped,
    column,
    icon_button,
    muted,
    row,
    soft_button,
    spoken,
    strong,
)
from companion.ui.widgets.changes import show_gains, taken_back
from companion.ui.widgets.frame import panel, screen, tabs
from companion.ui.widgets.heading import heading_title, how_far, what_it_takes
from companion.ui.widgets.track_map import path_circles, path_name, shape_of, track_map

# The header, the plan and the tabs, in pixels.
_BARS = 200


def track_screen(shell: Shell, progress: Progress) -> ft.Control:
    edition, track = progress.edition, progress.track
    chosen, choose = ft.use_state("")
    changes = ft.use_memo(list[Change], [])
    goal = route.heading(progress)
    target = chosen or (goal.place if goal else "")
    way = progress.ways_ahead.get(target, ())
    planned = way[: progress.to_place]

    def placed(seen: Progress, change: Change) -> None:
        changes.append(change)
        shell.notices.tell(None)
        shell.services.buzz()
        show_gains(seen)

    async def set_out() -> None:
        placed(progress, await unlocking.head_for(shell.book, progress, target))
        choose("")

    async def toggle(seen: Progress, circle: str) -> None:
        if circle not in seen.checked:
            return placed(seen, await unlocking.check_circles(shell.book, seen, (circle,)))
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
            subtitle=_waiting(now),
        )

    def open_path(path: Path) -> None:
        shell.panels.open(partial(path_panel, path))

    is_opening = ft.use_memo(lambda: [True], [])
    opens_at = _where_the_group_is(shell, progress, target) if is_opening else 0
    is_opening.clear()
    return screen(
        _("Map"),
        [track_map(progress.checked, choose, open_path, target, planned, edition)],
        subtitle=text.dotted(_waiting(progress), progress.campaign.name),
        actions=[icon_button("undo", _("Undo"), undo if changes else None)],
        pinned=_plan(progress, target, set_out),
        bottom=tabs(progress, "track"),
        opens_at=opens_at,
    )


def _waiting(progress: Progress) -> str:
    return standing.to_place(progress.to_place) if progress.ways_ahead and progress.to_place else ""


def _where_the_group_is(shell: Shell, progress: Progress, target: str) -> float:
    """How far to scroll for the next circle to stand in the middle."""
    shape, in_view = shape_of(progress.edition), shell.layout.height - _BARS
    way = progress.ways_ahead.get(target) or next(iter(progress.ways_ahead.values()), ())
    if not way:
        return 0
    return max(0, min(shape.at[way[0]][1] - in_view / 2, shape.height - in_view + MARGIN))


def _plan(progress: Progress, target: str, set_out: Action) -> ft.Control:
    margin, action = ft.Margin.only(bottom=6), None
    if not target and progress.is_finished:
        return ft.Container(standing.keepsake_tile(progress), margin=margin)
    if not progress.ways_ahead and not target:
        title = _("The whole map is yours")
        detail = _("Meet the last goals, and your keepsake is ready.")
    elif not target:
        title, detail = _("Where to next?"), _("Tap a hexagon or heart to see the way there.")
    elif target in progress.ways_ahead:
        title, detail, action = _way_there(progress, target, set_out)
    else:
        title, is_card = words_of(progress.edition).place(target), progress.unlock_of(target)
        detail = explanations.effect(target, progress) if is_card else _("You have reached it.")
    words = column(strong(title, 16), muted(detail, **clipped(3)), spacing=0)
    content = row(spoken(f"{title}, {detail}", words, expand=True, live_region=True), action)
    return card(content, padding=ft.Padding(14, 8, 8, 8), margin=margin)


def _way_there(
    progress: Progress, target: str, set_out: Action
) -> tuple[str, str, ft.Control | None]:
    goal, name = route.heading_for(progress, target), words_of(progress.edition).place(target)
    away, spare = len(goal.way), progress.to_place - len(goal.way)
    distance = ngettext("{n} checkmark away", "{n} checkmarks away", away)
    if progress.to_place:
        rest = _("{n} left over", n=spare) if spare > 0 else _("{n} still to earn", n=-spare)
        place = button(_("Place {n}", n=min(away, progress.to_place)), set_out)
        return name, text.dotted(distance, rest if spare else ""), place
    if goal == route.heading(progress):
        title = text.listed((heading_title(progress, goal), how_far(goal)))
        return title, what_it_takes(progress, goal), None
    return name, distance, soft_button(_("Head there"), set_out)
