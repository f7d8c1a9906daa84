"""How wide the page and its columns are."""

import flet as ft

MARGIN = 12
WIDEST_COLUMN = 520
TWO_COLUMNS_FROM = 800
LOW_BELOW = 760


class Layout:
    def __init__(self, page: ft.Page) -> None:
        self._page = page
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
    def columns(self) -> int:
        return 2 if self.width >= TWO_COLUMNS_FROM else 1

    @property
    def column_width(self) -> float:
        return self.width_of_one_in(self.columns)

    def width_of_one_in(self, columns: int) -> float:
        return min(WIDEST_COLUMN, (self.width - MARGIN) / columns - MARGIN)
