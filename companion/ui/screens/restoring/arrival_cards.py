"""What becomes of one group that arrives, and its other options."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.logbook.safekeeping.comparing import Arrival, Match
from companion.logbook.safekeeping.restore_choices import Decision, RestoreAction
from companion.rules.campaign.replay import replay
from companion.rules.records.campaign import Campaign
from companion.ui import text, theme
from companion.ui.cards.group import standing
from companion.ui.cards.group.recency import last_played_on
from companion.ui.cards.group.village import village
from companion.ui.screens.merge import changes
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import MIDDLE, card, column, hexagon
from companion.ui.widgets.buttons import tappable, tile
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import CENTRED, body, heading, muted, strong

_ICONS = {
    RestoreAction.UPDATE: "check",
    RestoreAction.ADD: "plus",
    RestoreAction.REPLACE: "move",
    RestoreAction.LEAVE: "lock",
}


def hero(decision: Decision) -> ft.Control:
    """Draws the large card for a group that arrives alone.

    It shows the village of this phone's copy, so that no unlock is given away.
    """
    arrival, light, layout = decision.arrival, theme.ON_HERO, current().layout
    progress = replay(arrival.here or arrival.campaign)
    best = None if arrival.here else progress.best
    score = _("Best score") + f" {best.total}" if best else ""
    height = min(130, layout.height / 7) if arrival.here else 230
    return card(
        None
        if layout.has_large_text
        else column(
            village(progress, layout.column_width - 28, height), horizontal_alignment=MIDDLE
        ),
        heading((arrival.here or arrival).name, 26, color=light, text_align=CENTRED),
        strong(text.dotted(score, standing.rank_or_blank(best)), 18, light, text_align=CENTRED)
        if best
        else None,
        body(_outcome(decision), 17, light, text_align=CENTRED),
        fill=theme.HERO,
        padding=ft.Padding.symmetric(vertical=18, horizontal=14),
    )


def headline(decision: Decision) -> ft.Control:
    """Names a group and its outcome in little room."""
    arrival, acts = decision.arrival, decision.changes_something
    picture = "check" if arrival.match is Match.IDENTICAL else _ICONS[decision.fate]
    mark = hexagon(
        "players" if decision.questions else picture, theme.GREEN if acts else theme.SOFT
    )
    return tile((arrival.here or arrival).name, _outcome(decision), leading=mark)


def _outcome(decision: Decision) -> str:
    arrival, merged, fate = decision.arrival, decision.merged, decision.fate
    games = text.games(len(arrival.campaign.games))
    if arrival.match is Match.IDENTICAL:
        return text.dotted(games, _("is here already"))
    if arrival.here is None:
        return text.dotted(
            games, _("will be added") if fate is RestoreAction.ADD else _("will not be added")
        )
    if merged and not (decision.can_update or decision.choice.fate):
        return _("The other copy brings nothing new.")
    return (
        changes.summary(merged)
        if merged and fate is RestoreAction.UPDATE
        else _fate_words(arrival, fate)
    )


def _fate_words(arrival: Arrival, fate: RestoreAction) -> str:
    """Explains what a fate does to a group that is here."""
    return {
        RestoreAction.LEAVE: _("This phone’s campaign stays as it is."),
        RestoreAction.ADD: _("The other copy is added as “{name}”.", name=arrival.name),
        RestoreAction.REPLACE: _(
            "This phone’s campaign is replaced. You can get it back under “Earlier versions”."
        ),
        RestoreAction.UPDATE: _("New games and changes are added to this phone’s campaign."),
    }[fate]


def details(decision: Decision) -> list[ft.Control]:
    """Lists what an update changes, or else how the two copies differ."""
    arrival, merged, fate = decision.arrival, decision.merged, decision.fate
    if merged and fate is RestoreAction.UPDATE and decision.can_update:
        shown = [changes.Changes(merged)] if merged.campaign != merged.here else []
    else:
        shown = _both_copies(arrival)
    return [*shown, *filter(None, (_missing_photos(arrival), _unsaved_sheet_note(arrival, fate)))]


def other_options(decision: Decision, choose: Callable[[RestoreAction], None]) -> ft.Control | None:
    """Returns the button that opens a panel with the fates that are not chosen."""
    arrival, panels = decision.arrival, current().panels
    if arrival.match is Match.IDENTICAL:
        return None
    name, label = (arrival.here or arrival).name, _("Other options")

    def pick(fate: RestoreAction) -> None:
        panels.close()
        choose(fate)

    def draw() -> ft.Control:
        offered = {
            RestoreAction.UPDATE: decision.can_update and _("Update"),
            RestoreAction.ADD: _("Keep both") if arrival.here else _("Add"),
            RestoreAction.REPLACE: arrival.here and _("Replace"),
            RestoreAction.LEAVE: text.pgettext("a campaign in a file", "Leave as it is"),
        }
        chosen = decision.fate if decision.changes_something else RestoreAction.LEAVE
        options = (
            tile(
                words,
                _fate_words(arrival, fate) if arrival.here else "",
                partial(pick, fate),
                leading=_ICONS[fate],
                fill=theme.SOFT,
            )
            for fate, words in offered.items()
            if words and fate is not chosen
        )
        return panel(label, *options, *_both_copies(arrival), subtitle=name)

    face = strong(label, 15, theme.GREEN, text_align=CENTRED)
    return tappable(f"{label}, {name}", partial(panels.open, draw), face, padding=13)


def _both_copies(arrival: Arrival) -> list[ft.Control]:
    if arrival.here is None or arrival.match is Match.IDENTICAL:
        return []
    return [
        tile(_("On this device"), _summary(arrival.here)),
        tile(_("The other copy"), _summary(arrival.campaign)),
    ]


def _unsaved_sheet_note(arrival: Arrival, fate: RestoreAction) -> ft.Control | None:
    if not (arrival.waiting and fate in (RestoreAction.ADD, RestoreAction.REPLACE)):
        return None
    comes = text.ngettext(
        "An unsaved sheet with {n} point comes too.",
        "An unsaved sheet with {n} points comes too.",
        arrival.waiting.total,
    )
    stays = _("If a sheet is being filled in here, that one stays.")
    return muted(f"{comes} {stays}" if fate is RestoreAction.REPLACE else comes)


def _missing_photos(arrival: Arrival) -> ft.Control | None:
    if not (numbers := arrival.without_photo):
        return None
    title = text.ngettext(
        "{n} photo is missing from this file", "{n} photos are missing from this file", len(numbers)
    )
    return tile(title, text.game_numbers(numbers), leading="camera")


def _summary(campaign: Campaign) -> str:
    progress, scoreless = replay(campaign), sum(game.total is None for game in campaign.games)
    return text.dotted(
        campaign.name,
        standing.summary(progress),
        _("{n} without a score", n=scoreless) if scoreless else "",
        text.ngettext("{n} checked circle", "{n} checked circles", len(progress.checked)),
        last_played_on(campaign),
    )
