"""How wide the page and its columns are, and how large its text is."""

import flet as ft

from companion.ui.page.look import Look

# In pixels.
MARGIN = 12
WIDEST_COLUMN = 520
TWO_COLUMNS_FROM = 800
SIDEWAYS_FROM = 560
LOW_BELOW = 760
BODY_TEXT = 15
# From this scale on, a bar's total and a header's title get a row of their own.
LARGE_TEXT_FROM = 1.25


def grown(size: float, scale: float) -> float:
    """Returns a text's size at a scale. A large one gains only as many pixels as body text."""
    return size + (scale - 1) * min(size, BODY_TEXT)


class Layout:
    def __init__(self, page: ft.Page, look: Look) -> None:
        self._page = page
        self._look = look
        self.uses_keyboard = False

    @property
    def width(self) -> float:
        return self._page.width or 390

    @property
    def height(self) -> float:
        return self._page.height or 844

    @property
    def is_low(self) -> bool:
        return self.height < LOW_BELOW

    @property
    def is_sideways(self) -> bool:
        """Whether the page is wide and low. An upright phone's keyboard does not make it so."""
        return self.is_low and self.width >= SIDEWAYS_FROM and self.width > self.height

    @property
    def has_large_text(self) -> bool:
        return self._look.text_scale >= LARGE_TEXT_FROM

    def grown(self, size: float) -> float:
        """Returns the size for a text on a canvas, which nothing else enlarges."""
        return grown(size, self._look.text_scale)

    @property
    def columns(self) -> int:
        return 2 if self.width >= TWO_COLUMNS_FROM else 1

    @property
    def column_width(self) -> float:
        return self.width_of_one_in(self.columns)

    @property
    def bar_width(self) -> float:
        """Returns the bottom bar's width.

        Where height is scarce it is wide, so that it stays low.
        """
        if self.is_sideways or (self.has_large_text and self.columns > 1):
            return min(self.width - 2 * MARGIN, 2 * WIDEST_COLUMN)
        return self.column_width

    @property
    def has_tall_bar(self) -> bool:
        """Whether a total needs a row of its own, above the main button."""
        return self.has_large_text and self.bar_width <= WIDEST_COLUMN

    def width_of_one_in(self, columns: int) -> float:
        return min(WIDEST_COLUMN, (self.width - MARGIN) / columns - MARGIN)
