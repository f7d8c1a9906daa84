"""The map, where checkmarks are placed."""

from functools import partial

import flet as ft

from companion.logbook import blossoms as spending
from companion.logbook import unlocking
from companion.logbook.book import Change
from companion.rules.campaign import blossoms, destinations
from companion.rules.campaign.progress import Progress
from companion.rules.edition.track import Path
from companion.ui import explanations, text
from companion.ui.cards import standing
from companion.ui.cards.changes import show_gains, taken_back
from companion.ui.cards.tabs import tabs
from companion.ui.cards.way_ahead import heading_title, how_far, to_place, what_it_takes
from companion.ui.editions import words_of
from companion.ui.map.map_picture import path_circles, path_name, shape_of, track_map
from companion.ui.page.layout import MARGIN
from companion.ui.page.notices import Action, Notice
from companion.ui.screens.map import unchecking
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext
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
from companion.ui.widgets.frame import panel, screen

# The height of the header, the plan and the tabs together, in pixels.
_BARS = 200
# On a wide screen: the most that the map and the plan take, the plan's share, and the lowest map.
_WIDEST, _PLAN, _LOWEST = 1140, 300, 660


def track_screen(shell: Shell, progress: Progress) -> ft.Control:
    edition = progress.edition
    chosen, choose = ft.use_state("")
    carried = shell.navigation.carried
    changes: list[Change] = ft.use_memo(lambda: carried if isinstance(carried, list) else [], [])
    trail, purse = blossoms.trail(progress), blossoms.open_purse(progress)
    goal = destinations.heading(blossoms.track_in_turn(progress))
    target = chosen or (goal.place if goal else "")
    way = progress.ways_ahead.get(target, ())
    planned = way[: progress.to_place]
    if trail and target in trail.ways_ahead:
        way = trail.ways_ahead[target]
        planned = tuple(step.key for step in blossoms.steps_along(purse, way))

    def placed(seen: Progress, change: Change) -> None:
        changes.append(change)
        shell.notices.tell(None)
        shell.services.buzz()
        show_gains(seen, changes)

    async def set_out() -> None:
        if target in progress.ways_ahead:
            placed(progress, await unlocking.head_for(shell.book, progress, target))
        else:
            placed(progress, await spending.head_for(shell.book, progress, purse, target))
        choose("")

    async def toggle(seen: Progress, path: Path, circle: str) -> None:
        if (paying := blossoms.open_purse(seen)) and (step := blossoms.step_to(seen, circle)):
            return placed(seen, await spending.spend(shell.book, seen, paying, step))
        if circle not in seen.on_both_tracks:
            return placed(seen, await unlocking.check_circles(shell.book, seen, (circle,)))
        if not (proposal := unchecking.without_refund(seen, circle)):
            return await uncheck(seen, circle)
        go_on, back = partial(uncheck, seen, circle), partial(open_path, path)
        return shell.panels.open(partial(unchecking.question, proposal, go_on, back))

    async def uncheck(seen: Progress, circle: str) -> None:
        shell.notices.tell(None)
        action = unlocking.uncheck_circle if circle in seen.checked else spending.uncheck
        changes.append(await action(shell.book, seen, circle))
        if lost := taken_back(seen):
            shell.notices.tell(Notice(lost, undo=undo))

    async def undo() -> None:
        shell.notices.tell(None)
        await shell.book.undo(changes.pop())

    def path_panel(path: Path) -> ft.Control:
        now = shell.book.progress(progress.campaign.id) or progress
        checked, can_tap = now.on_both_tracks, partial(blossoms.can_toggle, now)
        hint = _("To check these, reach one end of the path and have a checkmark to place.")
        if path not in now.track.paths:
            hint = _(
                "To check these, reach one end of the path and have blossoms from your last game."
            )
        if any(map(can_tap, edition.map.spaces_on(path))):
            hint = _(
                "Tap a circle to check or uncheck it. Circles that get cut off are unchecked too."
            )
        on_paper = any(blossoms.is_from_paper(now, space) for space in edition.map.spaces_on(path))
        return panel(
            path_name(path, edition),
            path_circles(path, checked, partial(toggle, now, path), can_tap, edition),
            muted(hint),
            muted(_("What was copied from paper is corrected in History.")) if on_paper else None,
            subtitle=_waiting(now),
        )

    def open_path(path: Path) -> None:
        shell.panels.open(partial(path_panel, path))

    plan, is_wide = _plan(progress, target, set_out), shell.layout.columns > 1
    width = min(shell.layout.width - 2 * MARGIN, _WIDEST)
    room = (
        (width - _PLAN - MARGIN, max(_LOWEST, shell.layout.height - _BARS + 50))
        if is_wide
        else None
    )
    picture = track_map(progress.on_both_tracks, choose, open_path, edition, target, planned, room)
    if is_wide:
        halves = ft.Container(picture, expand=True), ft.Container(plan, width=_PLAN)
        picture = row(*halves, spacing=MARGIN, vertical_alignment=ft.CrossAxisAlignment.START)
    return screen(
        _("Map"),
        [picture],
        width=width if is_wide else None,
        subtitle=text.dotted(_waiting(progress), progress.campaign.name),
        actions=[icon_button("undo", _("Undo"), undo if changes else None)],
        pinned=None if is_wide else plan,
        bottom=tabs(progress, "track"),
    )


def _waiting(progress: Progress) -> str:
    purse = blossoms.open_purse(progress)
    return text.dotted(
        to_place(progress.to_place) if progress.ways_ahead and progress.to_place else "",
        ngettext(
            "{n} circle more than you earned", "{n} circles more than you earned", progress.ahead
        )
        if progress.ahead
        else "",
        ngettext("{n} blossom left to spend", "{n} blossoms left to spend", purse.left)
        if purse and purse.left
        else "",
    )


def _where_the_group_is(shell: Shell, progress: Progress, way: tuple[str, ...]) -> float:
    """Returns the scroll offset that centres the next circle, or at a fork the last one."""
    shape, in_view = shape_of(progress.edition), shell.layout.height - _BARS
    way = way or (progress.checked[-1:] if progress.ways_ahead else ())
    if not way:
        return 0
    return max(0, min(shape.at[way[0]][1] - in_view / 2, shape.height - in_view + MARGIN))


def _plan(progress: Progress, target: str, set_out: Action) -> ft.Control:
    margin, action = ft.Margin.only(bottom=6), None
    if not target and progress.is_finished:
        return ft.Container(standing.keepsake_tile(progress), margin=margin)
    trail = blossoms.trail(progress)
    if not (progress.ways_ahead or target or (trail and trail.ways_ahead)):
        title = _("The whole map is yours")
        detail = _("Meet the last goals, and your keepsake is ready.")
    elif not target:
        title, detail = _("Where to next?"), _("Tap a hexagon to see the way there.")
        if progress.track.hearts:
            detail = _("Tap a hexagon or heart to see the way there.")
    elif trail and target in trail.ways_ahead:
        title, detail, action = _blossom_way(progress, trail, target, set_out)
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
    goal, name = (
        destinations.heading_for(progress, target),
        words_of(progress.edition).place(target),
    )
    away, spare = len(goal.way), progress.to_place - len(goal.way)
    distance = ngettext("{n} checkmark away", "{n} checkmarks away", away)
    if progress.to_place:
        rest = (
            ngettext("{n} left over", "{n} left over", spare)
            if spare > 0
            else ngettext("{n} still to earn", "{n} still to earn", -spare)
        )
        place = button(_("Place {n}", n=destinations.placeable(progress, goal)), set_out)
        return name, text.dotted(distance, rest if spare else ""), place
    if goal == destinations.heading(progress):
        title = text.listed((heading_title(progress, goal), how_far(goal)))
        return title, what_it_takes(progress, goal), None
    return name, distance, soft_button(_("Head there"), set_out)


def _blossom_way(
    progress: Progress, trail: blossoms.Trail, target: str, set_out: Action
) -> tuple[str, str, ft.Control | None]:
    way, name = trail.ways_ahead[target], words_of(progress.edition).place(target)
    distance = ngettext("{n} blossom away", "{n} blossoms away", trail.blossoms.price_of(*way))
    if (last := trail.blossoms.price_of(target)) > 1:
        distance = text.dotted(
            distance,
            ngettext(
                "the last {n} must come from one game", "the last {n} must come from one game", last
            ),
        )
    if steps := blossoms.steps_along(blossoms.open_purse(progress), way):
        return name, distance, button(_("Pay {n}", n=sum(s.blossoms for s in steps)), set_out)
    if target == trail.destination:
        return _("Heading for {name}", name=name), distance, None
    return name, distance, soft_button(_("Head there"), set_out)
