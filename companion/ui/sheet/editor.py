"""A sheet that is being edited. The draft in the logbook is its only state."""

import asyncio
import inspect
from collections.abc import Callable
from functools import partial
from itertools import chain
from weakref import WeakSet

import flet as ft

from companion.logbook import scoring
from companion.logbook.book import DraftKey
from companion.messages import Message, Refusal
from companion.rules.sheet import editing
from companion.rules.sheet.cells import Cell
from companion.rules.sheet.kit import Kit
from companion.rules.sheet.sheet import Sheet
from companion.ui.page.drawing import Signal
from companion.ui.sheet.purpose import Purpose
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets.screen_on import use_screen_on

# The seconds in which a tap is drawn, before its subtotals follow and the draft is written.
AFTER_TAP = 0.03
# The seconds in which a panel's next step is drawn, before the sheet behind it follows.
_AFTER_STEP = 0.15
MOST_UNDOS = 50

_Parts = WeakSet[Callable[[Sheet], None]]


class Editor:
    def __init__(self, shell: Shell, key: DraftKey, start: Sheet, kit: Kit) -> None:
        self.shell = shell
        self.key = key
        self.start = start
        self.kit = kit
        self.purpose = Purpose()
        self.changed = Signal()
        self.first_parts: _Parts = WeakSet()
        self.other_parts: _Parts = WeakSet()
        self.earlier: list[Sheet] = []
        # This is called with the new game's id when another phone has saved this sheet.
        self.when_saved: Callable[[str], None] | None = None
        # The sheet scrolls back to its top whenever this number grows.
        self.times_at_top = 0
        self._on_screen = self
        self._own: Sheet | None = None
        self._draft: Sheet | None = None
        self._sheet = start
        self._game_id = ""
        self._run: object = None
        self._is_saved = self._is_finishing = self._is_behind_panel = False
        self._note_game()

    @property
    def sheet(self) -> Sheet:
        """Returns the draft, or else the start. An edit is applied to the game as saved now."""
        draft, saved = self.shell.book.drafts.get(self.key), self.start.saved
        if draft is not self._draft:
            self._draft = draft
            self._sheet = editing.rebased(draft, saved) if draft and saved else draft or self.start
        return self._sheet

    def change(self, edit: Callable[[Sheet], Sheet], run: object = None) -> None:
        """Changes the draft as it is now, so that quick taps and a second phone lose nothing.

        The changes of one `run`, such as the letters of a note, are undone together.
        """
        before = self.sheet
        after = editing.with_other_reduced(edit(before), before, self.start)
        after = scoring.checked_draft(self.shell.book, after)
        if after == before:
            return
        if run is None or run is not self._run:
            self.earlier.append(before)
            del self.earlier[:-MOST_UNDOS]
        self._run = run
        if self.earlier and self.earlier[-1] == after:
            # The run has come back to where it began, and leaves nothing to undo.
            self.earlier.pop()
            self._run = None
        self._put(after)

    def answer(self, edit: Callable[[Sheet], Sheet], run: object = None) -> None:
        """Makes a change that moves a panel on. The panel is drawn before the sheet behind it."""
        self._is_behind_panel = True
        try:
            self.change(edit, run)
        finally:
            self._is_behind_panel = False

    def toggle_all(self, *lines: str) -> None:
        """Toggles all markers. A second tap undoes the first, so ticks set singly are not lost."""
        if self._run == lines and self.earlier:
            return self.undo()
        self._run = None
        self.change(lambda sheet: sheet.toggle_every_marker(self.kit, *lines), lines)
        if self.sheet.has_every_marker(self.kit, *lines):
            # A double tap means "all" as well.
            self.shell.taps.turn_page()
        return None

    def undo(self) -> None:
        self._run = None
        # A double tap takes back one tap.
        self.shell.taps.turn_page()
        if self.earlier:
            self._put(self.earlier.pop())

    def clear(self) -> None:
        self.earlier.append(self.sheet)
        self._run = None
        self.shell.panels.drop()
        self._put(self.start)

    def show_top(self) -> None:
        """Closes the panel, and brings the sheet's markers into view."""
        self._on_screen.times_at_top += 1
        self.shell.panels.drop()
        self.shell.drawing.refresh()

    def for_panel(self, kit: Kit, purpose: Purpose) -> "Editor":
        """Returns an editor of the same draft, for a panel that counts it for another purpose."""
        other = Editor(self.shell, self.key, self.start, kit)
        other.purpose, other.changed, other._on_screen = purpose, self.changed, self
        other.first_parts, other.other_parts = self.first_parts, self.other_parts
        return other

    @property
    def owed(self) -> tuple[Cell, ...]:
        return self.purpose.owed(self.sheet, self.kit)

    async def finish(self, save: Callable[[Sheet], object]) -> None:
        if not self._is_saved:
            self._is_finishing = True
            try:
                if inspect.isawaitable(saving := save(self.sheet)):
                    await saving
            finally:
                self._is_finishing = False

    def _put(self, sheet: Sheet) -> None:
        if self._is_saved:
            # The other phone has just saved, and this tap must not begin the next game's sheet.
            return

        async def write() -> None:
            await asyncio.sleep(AFTER_TAP)
            try:
                await self.shell.book.drafts.write()
            except Refusal as refusal:
                if self.shell.app.device.restart:
                    # Staying open would not help, and the restart keeps the sheet.
                    raise
                warning = Message(
                    "Keep the app open: this sheet is not stored yet. {reason}",
                    reason=refusal.message,
                )
                raise Refusal(warning) from refusal

        self._own = None if sheet == self.start else sheet
        self.shell.book.drafts.put(self.key, self._own)
        self.shell.notices.tell(None)
        self.shell.services.buzz()
        self.shell.tasks.later(write)

    def _note_game(self) -> None:
        """Tells the page the game's id, in case the game is saved while this phone sleeps."""
        if self._game_id != self.sheet.game.id:
            self._game_id = self.sheet.game.id
            self.shell.link.tell(sheet=self._game_id)

    def watch(self) -> None:
        """Follows the draft until `stop_watching` is called, or the page is left."""
        self.shell.book.watchers.add(self._on_commit)
        self.shell.book.drafts.watchers.add(self._on_draft)
        self.shell.drawing.on_leaving.add(self.stop_watching)

    def stop_watching(self) -> None:
        self.shell.book.watchers.discard(self._on_commit)
        self.shell.book.drafts.watchers.discard(self._on_draft)
        self.shell.drawing.on_leaving.discard(self.stop_watching)

    def _on_draft(self, key: DraftKey) -> None:
        if key != self.key:
            return
        shell = self.shell
        self._note_game()
        if shell.book.drafts.get(key) is not self._own:
            # Another phone has tapped, and an undo here would erase its change.
            self.earlier.clear()
        shell.drawing.notify(self.changed)
        if self._is_behind_panel:
            shell.tasks.later(
                partial(self._redraw_after, _AFTER_STEP, self.first_parts, self.other_parts)
            )
        else:
            shell.drawing.in_page(partial(self._redraw, self.first_parts))
            shell.tasks.later(partial(self._redraw_after, AFTER_TAP, self.other_parts))

    def _redraw(self, *groups: _Parts) -> None:
        sheet = self.sheet
        for part in tuple(chain(*groups)):
            part(sheet)

    async def _redraw_after(self, seconds: float, *groups: _Parts) -> None:
        await asyncio.sleep(seconds)
        self._redraw(*groups)

    def _on_commit(self) -> None:
        """Notices when another phone has saved this sheet."""
        book, when_saved = self.shell.book, self.when_saved
        if not when_saved or self._is_finishing or self._is_saved or book.drafts.get(self.key):
            return

        def show_saved() -> None:
            when_saved(self._game_id)
            self.shell.notices.tell(_("This game was saved on another phone."))

        progress = book.progress(self.key.campaign_id or "")
        if progress and progress.outcome(self._game_id):
            self._is_saved = True
            self.shell.drawing.in_page(show_saved)


def use_editor(
    shell: Shell, key: DraftKey, kit: Kit, start: Callable[[], Sheet], basis: object
) -> Editor:
    """Returns the screen's editor. It is new when `basis`, the empty sheet's source, changes."""
    editor = ft.use_memo(lambda: Editor(shell, key, start(), kit), [key, kit, basis])
    stops = ft.use_memo(list[Callable[[], None]], [])

    def stop() -> None:
        while stops:
            stops.pop()()

    def follow() -> None:
        if stops and shell.panels.current:
            # The panel still writes through the old editor, which would bring the old sheet back.
            shell.panels.drop()
            shell.notices.tell(_("This sheet was just saved or changed on another phone."))
        stop()
        editor.watch()
        stops.append(editor.stop_watching)

    ft.use_effect(follow, [editor])
    ft.use_effect(lambda: None, [], stop)
    use_screen_on()
    return editor
