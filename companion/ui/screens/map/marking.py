"""Checking and unchecking spaces on the map, and the panel of a path's circles."""

from functools import partial

import flet as ft

from companion.logbook import blossoms as spending
from companion.logbook import unlocking
from companion.logbook.book import Change
from companion.logbook.correcting import Proposal
from companion.rules.campaign import blossoms, map_taps
from companion.rules.campaign.map_taps import MapTap, PayBlossoms, PlannedWay
from companion.rules.campaign.progress import Progress
from companion.rules.edition.track import Path
from companion.ui import text, theme
from companion.ui.cards.changes.losses import losses
from companion.ui.cards.changes.notices import show_gains, taken_back
from companion.ui.cards.group.way_ahead import to_place
from companion.ui.map.map_picture import path_circles, path_name
from companion.ui.page.notices import Notice
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import bullets, row
from companion.ui.widgets.buttons import button, soft_button
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import muted


class Marking:
    """Carries out the taps on the map. `changes` collects them for Undo."""

    def __init__(self, shell: Shell, progress: Progress, changes: list[Change]) -> None:
        self.shell, self.progress, self.changes = shell, progress, changes

    async def set_out(self, plan: PlannedWay) -> None:
        book, seen = self.shell.book, self.progress
        if plan.takes_blossoms:
            change = await spending.head_for(book, seen, blossoms.open_purse(seen), plan.place)
        else:
            change = await unlocking.head_for(book, seen, plan.place)
        self._placed(seen, change)

    async def undo(self) -> None:
        self.shell.notices.tell(None)
        await self.shell.book.undo(self.changes.pop())

    def open_path(self, path: Path) -> None:
        self.shell.panels.open(partial(self._path_panel, path))

    def _path_panel(self, path: Path) -> ft.Control:
        now = self.shell.latest(self.progress)
        spaces, can_tap = now.edition.map.spaces_on(path), partial(map_taps.tap_on, now)
        if any(map(can_tap, spaces)):
            hint = _(
                "Tap a circle to check or uncheck it. Circles that get cut off are unchecked too."
            )
        elif path in now.track.paths:
            hint = _("To check these, reach one end of the path and have a checkmark to place.")
        else:
            hint = _(
                "To check these, reach one end of the path and have blossoms from your last game."
            )
        on_paper = any(blossoms.is_from_paper(now, space) for space in spaces)
        tap = partial(self._tap, now, path)
        return panel(
            path_name(path, now.edition),
            path_circles(path, now.on_both_tracks, tap, can_tap, now.edition),
            muted(hint),
            muted(_("What was copied from paper is corrected in History.")) if on_paper else None,
            subtitle=waiting(now),
        )

    async def _tap(self, seen: Progress, path: Path, space: str) -> None:
        book, tap = self.shell.book, map_taps.tap_on(seen, space)
        if isinstance(tap, PayBlossoms):
            self._placed(seen, await spending.spend(book, seen, tap.purse, tap.step))
        elif tap is MapTap.PLACE_CHECKMARK:
            self._placed(seen, await unlocking.check_circles(book, seen, (space,)))
        elif loss := map_taps.unrefunded_loss(seen, space):
            self.shell.panels.open(partial(self._question, Proposal(seen, loss), path, space))
        else:
            await self._uncheck(seen, space)

    def _placed(self, seen: Progress, change: Change) -> None:
        self.changes.append(change)
        self.shell.notices.tell(None)
        self.shell.services.buzz()
        show_gains(seen, self.changes)

    async def _uncheck(self, seen: Progress, space: str) -> None:
        self.shell.notices.tell(None)
        is_checkmark = map_taps.tap_on(seen, space) is MapTap.TAKE_BACK_CHECKMARK
        uncheck = unlocking.uncheck_circle if is_checkmark else spending.uncheck
        self.changes.append(await uncheck(self.shell.book, seen, space))
        if lost := taken_back(seen):
            self.shell.notices.tell(Notice(lost, undo=self.undo))

    def _question(self, proposal: Proposal, path: Path, space: str) -> ft.Control:
        """Asks before a tap unchecks what could not be checked again."""

        async def go_on() -> None:
            await self._uncheck(proposal.seen, space)
            notice = self.shell.notices.current
            self.open_path(path)
            self.shell.notices.tell(notice)

        return panel(
            _("You would lose"),
            bullets(losses(proposal)),
            muted(_("You would not get enough back to check them again now."), 14),
            row(
                soft_button(_("Keep them"), partial(self.open_path, path), expand=1),
                button(_("Uncheck"), go_on, theme.RED, expand=1),
            ),
        )


def waiting(progress: Progress) -> str:
    """Says how many checkmarks and blossoms the group has left, or how far it is ahead."""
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
