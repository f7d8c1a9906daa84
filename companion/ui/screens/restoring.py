"""The preview of a backup or snapshot, and restoring it."""

from functools import partial

import flet as ft

from companion.logbook import restoring
from companion.logbook.restoring import Arrival, Contents, Match
from companion.rules.campaign import Campaign
from companion.rules.replay import replay
from companion.ui import text, theme
from companion.ui.guard import component
from companion.ui.shell import Action, Shell
from companion.ui.text import _
from companion.ui.widgets import standing
from companion.ui.widgets.basics import body, button, card, chip, chips, heading, muted, tile
from companion.ui.widgets.frame import buttons, screen


@component
def Restore(shell: Shell, contents: Contents) -> ft.Control:
    preview = ft.use_memo(lambda: restoring.preview(shell.book, contents), [shell.version])
    replacing, set_replacing = ft.use_state(frozenset[str]())

    async def apply() -> None:
        change = await restoring.apply(shell.book, preview, replacing)
        shell.opened = None
        shell.go("/")
        shell.offer_undo(_("Restored."), change)

    def one(arrival: Arrival) -> ft.Control:
        campaign = arrival.campaign
        if arrival.here and arrival.match is Match.DIFFERS:
            keep = partial(set_replacing, replacing - {campaign.id})
            replace = partial(set_replacing, replacing | {campaign.id})
            return _differing(arrival, arrival.here, campaign.id in replacing, keep, replace)
        is_new = arrival.match is Match.NEW
        fate = _("will be added") if is_new else _("is here already")
        detail = text.dotted(text.games(len(campaign.games)), fate)
        return tile(arrival.name, detail, leading="plus" if is_new else "check", fill=theme.CARD)

    questions_first = sorted(preview.arrivals, key=lambda a: a.match is not Match.DIFFERS)
    return screen(
        _("Restore"),
        [*map(one, questions_first)] or [card(body(_("This backup holds no group.")))],
        subtitle=_("The file is checked and sound"),
        back="/",
        bottom=buttons(
            button(_("Restore"), apply if preview.changes_something else None, expand=1)
        ),
    )


def _differing(
    arrival: Arrival, here: Campaign, replacing: bool, keep: Action, replace: Action
) -> ft.Control:
    if replacing:
        outcome = _("The one here is replaced, after a safety snapshot.")
    else:
        outcome = _("The one in the file is added as “{name}”.", name=arrival.name)
    return card(
        heading(_("“{name}” differs", name=here.name)),
        tile(_("On this device"), _described(here)),
        tile(_("In the file"), _described(arrival.campaign)),
        chips([chip(_("Keep both"), not replacing, keep), chip(_("Replace"), replacing, replace)]),
        muted(outcome),
        border=ft.Border.all(2, theme.GOLD),
    )


def _described(campaign: Campaign) -> str:
    progress = replay(campaign)
    last = max((game.played_on for game in campaign.games if game.played_on), default=None)
    return text.dotted(
        campaign.name,
        standing.summary(progress),
        text.ngettext("{n} checked circle", "{n} checked circles", len(progress.checked)),
        _("last played {date}", date=text.short_date(last)) if last else "",
    )
