"""How large Play along is drawn."""

from companion.ui.page.layout import MARGIN
from companion.ui.sheet.cards import card_width
from companion.ui.shell import current

_TABLET_FROM = 600  # pixels
# The screen that holds the advice, the slots and six rows of markers at their usual size.
_USUAL_WIDTH = 480  # pixels
_USUAL_HEIGHT = 720  # pixels
_MOST_ZOOM = 1.8


def zoom() -> float:
    """Returns how much an upright tablet enlarges everything. On any other screen it is 1."""
    layout = current().layout
    if not _TABLET_FROM <= layout.width < layout.height:
        return 1
    return max(1, min(layout.width / _USUAL_WIDTH, layout.height / _USUAL_HEIGHT, _MOST_ZOOM))


def column_width() -> float:
    """Returns the cards' width. An upright tablet has one column, from edge to edge."""
    return current().layout.width - 2 * MARGIN if zoom() > 1 else card_width()
