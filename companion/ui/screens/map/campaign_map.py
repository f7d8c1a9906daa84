"""The map, where checkmarks are placed."""

from functools import partial

import flet as ft

from companion.logbook import blossoms as spending
from companion.logbook import unlocking
from companion.logbook.book import Change
from companion.rules.campaign import blossoms, by_distance, destinations
from companion.rules.campaign.progress import Progress
from companion.rules.edition.track import Path
from companion.ui import explanations, text, theme
from companion.ui.cards.changes.notices import show_gains, taken_back
from companion.ui.cards.group import standing
from companion.ui.cards.group.tabs import tabs
from companion.ui.cards.group.way_ahead import heading_title, how_far, to_place, what_it_takes
from companion.ui.editions import words_of
from companion.ui.map import map_list
from companion.ui.map.map_frame import map_screen
from companion.ui.map.map_note import NoteKey, map_note
from companion.ui.map.map_picture import path_circles, path_name, track_map
from companion.ui.page.notices import Action, Notice
from companion.ui.screens.map import unchecking
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import icon_button, muted
from companion.ui.widgets.frame import panel


def track_screen(shell: Shell, progress: Progress) -> ft.Control:
    edition = progress.edition
    chosen, choose = ft.use_state("")
    carried = shell.navigation.carried
    changes: list[Change] = ft.use_memo(lambda: carried if isinstance(carried, list) else [], [])
    trail, purse = blossoms.trail(progress), blossoms.open_purse(progress)
    in_turn = blossoms.track_in_turn(progress)
    goal = destinations.heading(in_turn)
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

    checked, blossoms_first = progress.on_both_tracks, in_turn is not progress
    # At a fork there is no way yet, and the group stands on the last circle that it checked.
    here = way[:2] or (in_turn.checked[-1:] or (edition.map.start,) if in_turn.ways_ahead else ())
    return map_screen(
        _("Map"),
        text.dotted(_waiting(progress), progress.campaign.name),
        edition,
        picture=lambda shape: track_map(
            shape, edition, checked, choose, open_path, target, planned
        ),
        places=partial(map_list.nearest_places, edition, checked, choose, target, blossoms_first),
        paths=lambda: map_list.path_list(
            edition, by_distance.nearest_paths(edition, checked), checked, open_path
        ),
        note=_plan(progress, target, set_out),
        bottom=tabs(progress, "track"),
        action=icon_button("undo", _("Undo"), undo if changes else None),
        opens_at=here[-1] if here else target,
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


def _plan(progress: Progress, target: str, set_out: Action) -> ft.Control:
    action = None
    if not target and progress.is_finished:
        return ft.Container(standing.keepsake_tile(progress), margin=ft.Margin.only(bottom=6))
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
    return map_note(title, detail, action, progress.to_place if progress.ways_ahead else 0)


def _way_there(progress: Progress, target: str, set_out: Action) -> tuple[str, str, NoteKey | None]:
    goal, name = (
        destinations.heading_for(progress, target),
        words_of(progress.edition).place(target),
    )
    away, spare = len(goal.way), progress.to_place - len(goal.way)
    distance = map_list.checkmarks_away(away)
    if progress.to_place:
        rest = (
            ngettext("{n} left over", "{n} left over", spare)
            if spare > 0
            else ngettext("{n} still to earn", "{n} still to earn", -spare)
        )
        place = _("Place {n}", n=destinations.placeable(progress, goal)), set_out, theme.GREEN
        return name, text.dotted(distance, rest if spare else ""), place
    if goal == destinations.heading(progress):
        title = text.listed((heading_title(progress, goal), how_far(goal)))
        return title, what_it_takes(progress, goal), None
    return name, distance, (_("Head there"), set_out, theme.SOFT)


def _blossom_way(
    progress: Progress, trail: blossoms.Trail, target: str, set_out: Action
) -> tuple[str, str, NoteKey | None]:
    way, name = trail.ways_ahead[target], words_of(progress.edition).place(target)
    distance = map_list.blossoms_away(trail.blossoms.price_of(*way))
    if (last := trail.blossoms.price_of(target)) > 1:
        distance = text.dotted(
            distance,
            ngettext(
                "the last {n} must come from one game", "the last {n} must come from one game", last
            ),
        )
    if steps := blossoms.steps_along(blossoms.open_purse(progress), way):
        return (
            name,
            distance,
            (_("Pay {n}", n=sum(s.blossoms for s in steps)), set_out, theme.GREEN),
        )
    if target == trail.destination:
        return _("Heading for {name}", name=name), distance, None
    return name, distance, (_("Head there"), set_out, theme.SOFT)
