"""The first screen after Save: the total, its rank and checkmarks, and the game's story."""

from functools import partial

import flet as ft

from companion.logbook import evening, scoring
from companion.rules.campaign import corrections
from companion.rules.campaign.progress import Outcome, Progress
from companion.ui import links, text, theme
from companion.ui.cards.changes.owed import step_label
from companion.ui.cards.group import standing
from companion.ui.cards.group.village import skyline
from companion.ui.cards.memories.photo_and_note import Memories
from companion.ui.screens.evening.backup_offer import BackupOffer
from companion.ui.screens.evening.step_frame import Frame
from companion.ui.screens.evening.story import story
from companion.ui.screens.evening.turn import FROM_THE_SCORE
from companion.ui.shell import Shell
from companion.ui.text import _, ngettext, pgettext
from companion.ui.widgets.basics import MIDDLE, apart, column
from companion.ui.widgets.motion import PopIn
from companion.ui.widgets.speech import announced
from companion.ui.widgets.texts import CENTRED, body, clipped, heading


def result(shell: Shell, progress: Progress, outcome: Outcome) -> ft.Control:
    go, is_newest = shell.navigation.go, outcome.number == len(progress.outcomes)
    left = evening.steps_left(shell.book, progress) if is_newest else []
    has_more = bool(left or (is_newest and evening.gained_tonight(shell.book, progress)))

    async def take_back() -> None:
        has_placed = corrections.has_placed_newest_checkmarks(progress)
        await scoring.take_back(shell.book, progress)
        go(links.group(progress, "score"))
        if has_placed:
            shell.notices.tell(_("This game’s checkmarks were taken off the map."))

    frame = Frame(
        behind=0,
        ahead=len(left) + has_more,
        undo=take_back if scoring.can_take_back(shell.book, progress, outcome.game.id) else None,
        later=partial(go, links.group(progress)),
        undo_label=pgettext("a saved game", "Undo"),
        ink=theme.ON_HERO,
    )
    width, height = shell.layout.column_width, shell.layout.height
    head = [
        ft.Container(height=max(0, height - 640) / 4 if shell.layout.columns == 1 else 0),
        _score(progress, outcome, 104 if height >= 720 else 80),
    ]
    cards = [
        story(progress, outcome) or ft.Container(height=8),
        # A plain evening has no close, so its memories and a backup are offered here.
        None if has_more else Memories(progress, outcome.game, width, back_to="result"),
        None if has_more else BackupOffer(progress),
    ]
    draw = partial(frame.draw, head, cards, pinned=_horizon(shell, progress, outcome))
    if has_more:
        label = step_label(left[0], progress) if left else _("Next")
        content = draw(label, partial(go, links.evening(progress), FROM_THE_SCORE))
    else:
        again = (_("Play again"), partial(go, links.group(progress, "score")))
        content = draw(_("Done"), frame.later, instead_of_later=again)
    return ft.Container(content, bgcolor=theme.HERO)


def _horizon(shell: Shell, progress: Progress, outcome: Outcome) -> ft.Control | None:
    """Draws the village from edge to edge above the buttons, where the screen has room."""
    if shell.layout.height < 700:
        return None
    band = skyline(progress, outcome.kit, shell.layout.width, 88)
    overhang = ft.Container(band, left=(shell.layout.column_width - shell.layout.width) / 2)
    return ft.Stack([overhang], height=band.height, clip_behavior=ft.ClipBehavior.NONE)


def _score(progress: Progress, outcome: Outcome, size: float) -> ft.Control:
    light, earned = theme.ON_HERO, text.checkmarks(outcome.checkmarks)
    ticks = ("check",) * outcome.checkmarks
    if not outcome.checkmarks:
        earned = _("Earns no checkmarks")
    elif outcome.repaid:
        earned = ngettext(
            "{checkmarks}. {n} pays for a circle you already checked",
            "{checkmarks}. {n} pay for circles you already checked",
            outcome.repaid,
            checkmarks=earned,
        )
    elif not progress.has_use_for_checkmarks(outcome.number):
        earned, ticks = "", ()
    elif progress.earned <= len(progress.track.forced):
        earned = ngettext(
            "{n} checkmark, placed for you", "{n} checkmarks, placed for you", outcome.checkmarks
        )
    which = text.dotted(text.game_number(outcome.number), progress.campaign.name)
    rank = heading(standing.rank_or_blank(outcome), 28, color=light, text_align=CENTRED)
    return column(
        apart(body(which, 14, light, text_align=CENTRED, **clipped(2))),
        heading(str(outcome.total), size, level=1, color=light, style=ft.TextStyle(height=1.05)),
        announced(rank),
        PopIn(ticks, theme.GOLD, 32 if len(ticks) < 8 else 26) if ticks else None,
        announced(body(earned, 15, light, text_align=CENTRED)) if earned else None,
        spacing=4,
        horizontal_alignment=MIDDLE,
    )
