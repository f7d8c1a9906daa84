"""Taking in a backup, an earlier version, a link or a scan, and what follows."""

from functools import partial

import flet as ft

from companion.logbook.safekeeping import other_phone, restore_choices, restoring
from companion.logbook.safekeeping.comparing import Contents
from companion.logbook.safekeeping.other_phone_lacks import MissingThere
from companion.logbook.safekeeping.restore_choices import Decision, RestoreAction
from companion.ui import links, text, theme
from companion.ui.cards.changes.notices import show_gains
from companion.ui.guard import component
from companion.ui.page.notices import Action
from companion.ui.screens.restoring.arrivals import Arrivals
from companion.ui.sharing.sending import copy_button
from companion.ui.shell import Shell, current
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import card
from companion.ui.widgets.texts import body, heading

# These actions neither replace this phone's group nor add another.
_IN_PLACE = (RestoreAction.UPDATE, RestoreAction.LEAVE)
_MOST_NAMES = 3


@component
def Restore(shell: Shell, contents: Contents) -> ft.Control:
    preview = ft.use_memo(lambda: restoring.preview(shell.book, contents), [shell.drawing.version])

    def to_reply(decisions: list[Decision]) -> list[str]:
        scanned = decisions if contents.is_scanned else []
        return [one.arrival.campaign.id for one in scanned if any(one.lack or ())]

    async def take(decisions: list[Decision], done: str) -> None:
        said = f"{done} {_other_phone_status(decisions, contents.is_link)}".strip()
        if contents.is_scanned and not to_reply(decisions) and all(one.lack for one in decisions):
            said += " " + _("On the other phone, tap “They have it”.")
        earlier = None
        match [one for one in decisions if one.changes_something] or decisions:
            case [one] if one.fate in _IN_PLACE:
                earlier = shell.book.progress(one.arrival.campaign.id)
        change = await restore_choices.carry_out(shell.book, preview, decisions)
        if lacking := to_reply(decisions):
            shell.navigation.go(links.code(lacking, is_reply=True))
        elif earlier:
            shell.navigation.go(links.group(earlier))
            show_gains(earlier)
        else:
            shell.navigation.go("/")
        if done:
            shell.offer_undo(said, change)
        else:
            shell.notices.tell(said or None)

    def main(decisions: list[Decision]) -> tuple[str, Action, str]:
        if fates := {one.fate for one in decisions if one.changes_something}:
            verb, done = _words_for(fates, contents.is_link)
            return verb, partial(take, decisions, done), ""
        verb = _("Show a code") if to_reply(decisions) else _("Done")
        standing = _other_phone_status(decisions, True) if contents.is_scanned else ""
        return verb, partial(take, decisions, ""), standing

    has_photos = contents.is_link and any(one.here and one.here.photos for one in preview.arrivals)
    photos = _("Photos stay on the phone that took them.") * (has_photos or contents.is_scanned)
    return Arrivals(
        _("From another phone") if contents.is_link else _("Restore"),
        preview,
        main,
        _browser_warning(shell),
        "\n".join(filter(None, (photos, _not_in_the_code(shell, contents)))),
    )


def _not_in_the_code(shell: Shell, contents: Contents) -> str:
    """Names this phone's other groups. They are not passed on unasked."""
    sent = {campaign.id for campaign in contents.campaigns}
    groups = shell.book.groups() if contents.is_scanned else []
    names = [group.name for group in groups if not (group.id in sent or group.archived)]
    shown = text.first_few(names, _MOST_NAMES)
    return _("Not in that code: {groups}", groups=shown) if names else ""


def _words_for(fates: set[RestoreAction], is_link: bool) -> tuple[str, str]:
    """Returns the main button's label, and the notice that follows its tap."""
    if fates != {RestoreAction.UPDATE} and not is_link:
        return _("Restore"), _("Restored.")
    if RestoreAction.REPLACE in fates:
        return _("Replace"), _("Replaced.")
    return (
        (_("Update"), _("Updated.")) if RestoreAction.UPDATE in fates else (_("Add"), _("Added."))
    )


def _other_phone_status(decisions: list[Decision], is_link: bool) -> str:
    """Says what the other phone lacks.

    A file counts as another phone's only if it updates a group, or if that group was exchanged
    before.
    """
    exchanged = partial(other_phone.was_exchanged, current().book)
    deciding = [one for one in decisions if one.changes_something] or [
        one for one in decisions if exchanged(one.arrival.campaign.id)
    ]
    if not (is_link or any(one.merged and one.fate in _IN_PLACE for one in deciding)):
        return ""
    lacks = [one.lack for one in decisions if one.lack]
    games, corrections, on_map, answers, other = map(sum, zip(MissingThere(), *lacks, strict=True))
    things = text.listed(
        (
            text.games(games) if games else "",
            ngettext("{n} correction", "{n} corrections", corrections) if corrections else "",
            _("changes on the map") if on_map else "",
            _("your answers") if answers else "",
            _("changes to the group") if other else "",
        )
    )
    if things:
        return _("Not on the other phone yet: {things}.", things=things)
    if len(lacks) < len(decisions):
        return ""
    if len(lacks) > 1:
        return _("These groups are the same on both phones.")
    return _("This group is the same on both phones.")


def _browser_warning(shell: Shell) -> ft.Control | None:
    """Warns that a tapped link has opened in the browser, whose games are apart from the app's.

    On an iPhone, a link never opens in the Home Screen app.
    """
    browser = shell.link.browser
    is_astray = browser.is_apart_from_the_app and "campaign" in shell.navigation.query
    if shell.app.device.is_shared or not is_astray:
        return None
    return card(
        heading(_("This is not the app on your Home Screen")),
        body(
            _(
                "What you add here stays in this browser. Copy the link, open the app from your "
                "Home Screen, and choose “Paste a link” in Settings."
            )
        ),
        copy_button(f"{browser.home}#{shell.navigation.route}", is_main=True),
        fill=theme.GOLD_SOFT,
    )
