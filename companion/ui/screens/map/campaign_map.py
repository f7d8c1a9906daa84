"""The map, where checkmarks are placed."""

from functools import partial

import flet as ft

from companion.logbook.book import Change
from companion.rules.campaign import blossoms, by_distance, destinations, map_taps
from companion.rules.campaign.map_taps import PlannedWay
from companion.rules.campaign.progress import Progress
from companion.ui import explanations, text, theme
from companion.ui.cards.group import standing
from companion.ui.cards.group.tabs import tabs
from companion.ui.cards.group.way_ahead import heading_title, how_far, what_it_takes
from companion.ui.editions import words_of
from companion.ui.map import map_list
from companion.ui.map.map_frame import map_screen
from companion.ui.map.map_note import NoteKey, map_note
from companion.ui.map.map_picture import track_map
from companion.ui.page.notices import Action
from companion.ui.screens.map.marking import Marking, waiting
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext
from companion.ui.widgets.buttons import icon_button

# The title, detail and button of the card below the map.
_Note = tuple[str, str, NoteKey | None]


def track_screen(shell: Shell, progress: Progress) -> ft.Control:
    edition, checked = progress.edition, progress.on_both_tracks
    chosen, choose = ft.use_state("")
    carried = shell.navigation.carried
    changes: list[Change] = ft.use_memo(lambda: carried if isinstance(carried, list) else [], [])
    marking, plan = Marking(shell, progress, changes), map_taps.plan_way(progress, chosen)
    in_turn, open_path = blossoms.track_in_turn(progress), marking.open_path

    async def set_out() -> None:
        await marking.set_out(plan)
        choose("")

    # At a fork there is no way yet, and the group stands on the last circle that it checked.
    last = in_turn.checked[-1:] or (edition.map.start,)
    here = plan.spaces[:2] or (last if in_turn.ways_ahead else (plan.place,))
    return map_screen(
        _("Map"),
        text.dotted(waiting(progress), progress.campaign.name),
        edition,
        picture=lambda shape: track_map(
            shape, edition, checked, choose, open_path, plan.place, plan.affordable
        ),
        places=partial(
            map_list.nearest_places, edition, checked, choose, plan.place, in_turn is not progress
        ),
        paths=lambda: map_list.path_list(
            edition, by_distance.nearest_paths(edition, checked), checked, open_path
        ),
        note=_note(progress, plan, set_out),
        bottom=tabs(progress, "track"),
        action=icon_button("undo", _("Undo"), marking.undo if changes else None),
        opens_at=here[-1],
    )


def _note(progress: Progress, plan: PlannedWay, set_out: Action) -> ft.Control:
    """Draws the card below the map, which describes the planned way."""
    target, action = plan.place, None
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
    elif trail and plan.takes_blossoms:
        title, detail, action = _blossom_way(progress, trail, plan, set_out)
    elif plan.spaces:
        title, detail, action = _checkmark_way(progress, plan, set_out)
    else:
        title, is_card = words_of(progress.edition).place(target), progress.unlock_of(target)
        detail = explanations.effect(target, progress) if is_card else _("You have reached it.")
    return map_note(title, detail, action, progress.to_place if progress.ways_ahead else 0)


def _checkmark_way(progress: Progress, plan: PlannedWay, set_out: Action) -> _Note:
    goal = destinations.heading_for(progress, plan.place)
    name = words_of(progress.edition).place(plan.place)
    away, spare = len(goal.way), progress.to_place - len(goal.way)
    distance = map_list.checkmarks_away(away)
    if progress.to_place:
        rest = (
            ngettext("{n} left over", "{n} left over", spare)
            if spare > 0
            else ngettext("{n} still to earn", "{n} still to earn", -spare)
        )
        place = _("Place {n}", n=len(plan.affordable)), set_out, theme.GREEN
        return name, text.dotted(distance, rest if spare else ""), place
    if goal == destinations.heading(progress):
        title = text.listed((heading_title(progress, goal), how_far(goal)))
        return title, what_it_takes(progress, goal), None
    return name, distance, (_("Head there"), set_out, theme.SOFT)


def _blossom_way(
    progress: Progress, trail: blossoms.Trail, plan: PlannedWay, set_out: Action
) -> _Note:
    name, price_of = words_of(progress.edition).place(plan.place), trail.blossoms.price_of
    distance = map_list.blossoms_away(price_of(*plan.spaces))
    if (last := price_of(plan.place)) > 1:
        distance = text.dotted(
            distance,
            ngettext(
                "the last {n} must come from one game", "the last {n} must come from one game", last
            ),
        )
    if plan.affordable:
        return name, distance, (_("Pay {n}", n=price_of(*plan.affordable)), set_out, theme.GREEN)
    if plan.place == trail.destination:
        return _("Heading for {name}", name=name), distance, None
    return name, distance, (_("Head there"), set_out, theme.SOFT)
