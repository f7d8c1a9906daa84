"""The screen that shows one group, or several, as a code for another phone."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.logbook.safekeeping import other_phone, sending
from companion.rules.campaign.progress import Progress
from companion.rules.records.campaign import Campaign
from companion.ui import links, text, theme
from companion.ui.screens.phones.changing_code import ChangingCode
from companion.ui.sharing import backup
from companion.ui.sharing.sending import campaign_panel
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import (
    CENTRED,
    MIDDLE,
    apart,
    body,
    button,
    card,
    column,
    muted,
    row,
    soft_button,
    tile,
)
from companion.ui.widgets.columns import anchor
from companion.ui.widgets.frame import buttons, screen
from companion.ui.widgets.screen_on import use_screen_on

# In large text, the title scrolls with the code and takes about this height.
_LARGE_TITLE = 140


def group_code(shell: Shell, progress: Progress) -> ft.Control:
    return _code(shell, [progress.campaign], links.group(progress))


def groups_code(shell: Shell) -> ft.Control:
    """Shows the groups that the address names, or else all."""
    wanted = shell.navigation.query.get("groups")
    campaigns = [c for c in shell.book.campaigns() if not wanted or c.id in wanted.split(",")]
    return _code(shell, campaigns, "/")


def _code(shell: Shell, campaigns: Sequence[Campaign], home: str) -> ft.Control:
    use_screen_on()
    room, set_room = ft.use_state(shell.layout.height)

    def measure(scroller: ft.Column) -> None:
        scroller.on_size_change = lambda event: set_room(event.height)

    # A computer's address opens on no other phone. Its own camera then shows these words.
    address = "" if shell.app.device.is_shared else shell.link.browser.home
    opening = address or _("Tap “Scan another phone” in Dorfromantik Companion.") + " "
    revisions = [campaign.revision for campaign in campaigns]
    codes = ft.use_memo(lambda: sending.codes_for(campaigns, opening), [revisions, opening])
    title, only = _("To another phone"), campaigns[0] if len(campaigns) == 1 else None
    if not campaigns:
        return screen(title, [card(body(_("This phone has no group yet.")))])
    subtitle = text.dotted(
        only.name if only else ngettext("{n} group", "{n} groups", len(campaigns)),
        text.games(sum(len(campaign.games) for campaign in campaigns)),
    )
    note_sent = partial(other_phone.note_sent, shell.book, campaigns)
    # A file holds one group or all.
    fits_a_file = only or len(campaigns) == len(shell.book.groups())
    as_file = partial(backup.save_backup, only.id if only else None, note_sent)
    if not codes:
        why = _("This is too much for a code. Send a file, or show one group at a time.")
        if only:
            why = _("This campaign is too long for a code, so it goes as a file.")
        bottom = buttons(button(_("Send a file"), as_file, expand=1)) if fits_a_file else None
        return screen(title, [card(body(why))], subtitle=subtitle, bottom=bottom)

    async def arrived() -> None:
        """Only the players know whether the other phone has read the code."""
        await note_sent()
        shell.navigation.go(home)

    scan = partial(shell.navigation.visit, "/scan") if shell.link.browser.can_scan else None
    is_reply = shell.navigation.query.get("reply") == "1"
    # A code that is cut off cannot be read, so it fits between the bars and any notice.
    side = min(shell.layout.column_width, room - 4)
    top = anchor("code") if shell.layout.has_large_text and room < side + _LARGE_TITLE else None
    how = (
        _("On the other phone, tap “Now scan theirs”.")
        if is_reply
        else _("On the other phone, tap “Scan another phone”.")
    )
    facts = (_("The code keeps changing.") if codes[1:] else "", _("Photos stay here."))
    return screen(
        title,
        [column(apart(top), ChangingCode(codes, side), spacing=0, horizontal_alignment=MIDDLE)],
        [
            body(how, 16, text_align=CENTRED),
            muted(" ".join(filter(None, facts)), 14, text_align=CENTRED),
            row(
                soft_button(
                    _("Send a link"),
                    partial(shell.panels.open, partial(campaign_panel, only)),
                    expand=1,
                )
                if only and not only.photos
                else None,
                soft_button(_("Send a file"), as_file, expand=1) if fits_a_file else None,
            ),
            # It keeps away from the main button's place, where a child would tap it unread.
            tile(_("They have it"), "", arrived, leading="check", fill=theme.CARD),
            # A reply may raise a question on the other phone, whose answer must come back.
            tile(_("Now scan theirs"), "", scan, leading="camera", fill=theme.CARD)
            if scan and is_reply
            else None,
        ],
        subtitle=subtitle,
        bottom=buttons(button(_("Now scan theirs"), scan, expand=1))
        if scan and not is_reply
        else None,
        opens_at=top,
        follow=[measure],
    )
