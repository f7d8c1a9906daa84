"""What is new since the last game."""

from functools import partial

import flet as ft

from companion.rules.campaign.progress import Progress, Unlock
from companion.rules.edition.rewards import Prize
from companion.ui import explanations, text, theme
from companion.ui.cards.unlocks.achievement import open_achievement
from companion.ui.cards.unlocks.boxes import open_box
from companion.ui.cards.unlocks.pieces import pieces_in_short
from companion.ui.cards.unlocks.rewards import prize_picture
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import card, chevron, column
from companion.ui.widgets.buttons import tile
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import heading

# How many things a summary names.
_NAMED = 2
# The width of a row's picture, in pixels.
_PICTURE = 48


def news_card(progress: Progress, new: list[Unlock], most_rows: int) -> ft.Control | None:
    """Draws a row for each new thing. More than `most_rows` become one row that opens them all."""
    if not new:
        return None
    title = _("New since last time")
    rows = partial(_rows, progress, new)
    if len(new) <= most_rows:
        padding = ft.Padding(12, 10, 12, 4)
        return card(heading(title, 16), *rows(), fill=theme.GOLD_SOFT, spacing=0, padding=padding)
    names = [explanations.prize(unlock, progress.edition) for unlock in new]
    more = text.and_more(len(names) - _NAMED)
    show_all = partial(current().panels.open, lambda: panel(title, column(*rows(), spacing=0)))
    return tile(
        title,
        f"{text.listed(names[:_NAMED])} {more}".rstrip(),
        show_all if new[1:] else partial(_open, progress, new[0]),
        leading=prize_picture(new[-1], progress.edition, _PICTURE - 8),
        fill=theme.GOLD_SOFT,
    )


def _rows(progress: Progress, new: list[Unlock]) -> list[ft.Control]:
    return [
        tile(
            explanations.prize(unlock, progress.edition),
            pieces_in_short(unlock, progress),
            partial(_open, progress, unlock),
            leading=prize_picture(unlock, progress.edition, _PICTURE),
            trailing=chevron(),
        )
        for unlock in new
    ]


def _open(progress: Progress, unlock: Unlock) -> None:
    """Opens the unlock's card. A heart or a wooden piece has none, so its box opens."""
    if unlock.prize is Prize.ACHIEVEMENT:
        open_achievement(progress, unlock.key)
    else:
        open_box(progress, unlock.box)
