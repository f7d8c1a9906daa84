"""The screen that shows one group, or several, as a code for another phone."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.logbook.safekeeping import other_phone, sending
from companion.rules.campaign.progress import Progress
from companion.rules.records.campaign import Campaign
from companion.ui import links, text, theme
from companion.ui.page.layout import MARGIN, WIDEST_COLUMN
from companion.ui.page.notices import Action
from companion.ui.screens.phones.changing_code import ChangingCode
from companion.ui.sharing import backup
from companion.ui.sharing.sending import campaign_panel
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import MIDDLE, apart, card, column, row
from companion.ui.widgets.buttons import button, soft_button, tile
from companion.ui.widgets.columns import Cards, anchor, scrolling_columns
from companion.ui.widgets.frame import buttons, home_indicator, screen
from companion.ui.widgets.header import header
from companion.ui.widgets.notice import NoticeCard
from companion.ui.widgets.reflow import Fitting
from companion.ui.widgets.screen_on import use_screen_on
from companion.ui.widgets.texts import CENTRED, body, muted

# In large text, the title scrolls with the code and takes about this height.
_LARGE_TITLE = 140


def group_code(shell: Shell, progress: Progress) -> ft.Control:
    return _code(shell, [progress.campaign], links.group(progress))


def groups_code(shell: Shell) -> ft.Control:
    """Shows the groups that the address names, or else all."""
    wanted = shell.navigation.query.get("groups")
    groups = (one for one in shell.book.groups() if not wanted or one.id in wanted.split(","))
    return _code(shell, [shell.book.progress_of(one).campaign for one in groups], "/")


def _code(shell: Shell, campaigns: Sequence[Campaign], home: str) -> ft.Control:
    use_screen_on()
    room, set_room = ft.use_state(shell.layout.height)
    codes, title = _use_codes(shell, campaigns), _("To another phone")
    if not campaigns:
        return screen(title, [card(body(_("This phone has no group yet.")))])
    if not codes:
        return _too_long(shell, title, campaigns)

    def measure(scroller: ft.Column) -> None:
        scroller.on_size_change = lambda event: set_room(event.height)

    async def arrived() -> None:
        # Only the players know whether the other phone has read the code.
        await other_phone.note_sent(shell.book, campaigns)
        shell.navigation.go(home)

    is_reply = shell.navigation.query.get("reply") == "1"
    scan_tile, scan_bar = _scan_theirs(shell, is_reply)
    cards = [
        *_instructions(is_reply, is_changing=len(codes) > 1),
        _link_and_file_buttons(shell, campaigns),
        # It keeps away from the main button's place, where a child would tap it unread.
        tile(_("They have it"), "", arrived, leading="check", fill=theme.CARD),
        scan_tile,
    ]
    if shell.layout.is_sideways:
        return _sideways(shell, codes, title, _subtitle(campaigns), cards, scan_bar)
    # A code that is cut off cannot be read, so it fits between the bars and any notice.
    side = min(shell.layout.column_width, room - 4)
    top = anchor("code") if shell.layout.has_large_text and room < side + _LARGE_TITLE else None
    return screen(
        title,
        [column(apart(top), ChangingCode(codes, side), spacing=0, horizontal_alignment=MIDDLE)],
        cards,
        subtitle=_subtitle(campaigns),
        bottom=scan_bar,
        opens_at=top,
        follow=[measure],
    )


def _sideways(
    shell: Shell,
    codes: tuple[str, ...],
    title: str,
    subtitle: str,
    cards: Cards,
    bar: ft.Control | None,
) -> ft.Control:
    """Gives the code the screen's whole height, with the header, notice and bar beside it."""
    layout = shell.layout
    side = min(layout.height - 2 * MARGIN - home_indicator(), layout.width_of_one_in(2))
    width = min(layout.width - side - 3 * MARGIN, WIDEST_COLUMN)
    fixed, first = header(title, subtitle, (), width - MARGIN)
    notice = NoticeCard(shell, shell.notices.changed, in_panel=False)
    scrolling = scrolling_columns((first, notice, *cards), (), width)
    rest = ft.Container(column(fixed, *scrolling, bar, spacing=0), width=width)
    code, centred = ChangingCode(codes, side), ft.MainAxisAlignment.CENTER
    both = row(code, rest, spacing=MARGIN, alignment=centred, data=Fitting.ONE_LINE)
    return ft.Container(both, padding=ft.Padding.only(bottom=home_indicator()))


def _use_codes(shell: Shell, campaigns: Sequence[Campaign]) -> tuple[str, ...]:
    # A computer's address opens on no other phone, so the code begins with a hint instead, which
    # that phone's own camera app shows.
    address = "" if shell.app.device.is_shared else shell.link.browser.home
    opening = address or _("Tap “Scan another phone” in Dorfromantik Companion.") + " "
    revisions = [campaign.revision for campaign in campaigns]
    return ft.use_memo(lambda: sending.codes_for(campaigns, opening), [revisions, opening])


def _subtitle(campaigns: Sequence[Campaign]) -> str:
    n, games = len(campaigns), sum(len(campaign.games) for campaign in campaigns)
    whose = campaigns[0].name if n == 1 else ngettext("{n} group", "{n} groups", n)
    return text.dotted(whose, text.games(games))


def _too_long(shell: Shell, title: str, campaigns: Sequence[Campaign]) -> ft.Control:
    why = _("This is too much for a code. Send a file, or show one group at a time.")
    if len(campaigns) == 1:
        why = _("This campaign is too long for a code, so it goes as a file.")
    send = _file_action(shell, campaigns)
    bottom = buttons(button(_("Send a file"), send, expand=1)) if send else None
    return screen(title, [card(body(why))], subtitle=_subtitle(campaigns), bottom=bottom)


def _instructions(is_reply: bool, is_changing: bool) -> Cards:
    how = _("On the other phone, tap “Scan another phone”.")
    if is_reply:
        how = _("On the other phone, tap “Now scan theirs”.")
    facts = (_("The code keeps changing.") if is_changing else "", _("Photos stay here."))
    return body(how, 16, text_align=CENTRED), muted(
        " ".join(filter(None, facts)), 14, text_align=CENTRED
    )


def _scan_theirs(shell: Shell, is_reply: bool) -> tuple[ft.Control | None, ft.Control | None]:
    """Offers to scan the other phone: as a tile in a reply, and else as the bottom bar."""
    if not shell.link.browser.can_scan:
        return None, None
    label, scan = _("Now scan theirs"), partial(shell.navigation.visit, "/scan")
    if is_reply:
        # A reply may raise a question on the other phone, whose answer must come back.
        return tile(label, "", scan, leading="camera", fill=theme.CARD), None
    return None, buttons(button(label, scan, expand=1))


def _link_and_file_buttons(shell: Shell, campaigns: Sequence[Campaign]) -> ft.Control:
    fits_a_link = len(campaigns) == 1 and not campaigns[0].photos
    send_link = partial(shell.panels.open, partial(campaign_panel, campaigns[0]))
    send_file = _file_action(shell, campaigns)
    return row(
        soft_button(_("Send a link"), send_link, expand=1) if fits_a_link else None,
        soft_button(_("Send a file"), send_file, expand=1) if send_file else None,
    )


def _file_action(shell: Shell, campaigns: Sequence[Campaign]) -> Action | None:
    """Returns the action that sends these groups as a file, which holds one group or all."""
    note_sent = partial(other_phone.note_sent, shell.book, campaigns)
    if len(campaigns) == 1:
        return partial(backup.save_backup, campaigns[0].id, note_sent)
    is_all = len(campaigns) == len(shell.book.groups())
    return partial(backup.save_backup, None, note_sent) if is_all else None
