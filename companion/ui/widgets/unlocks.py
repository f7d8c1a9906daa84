"""Released names. The app imports each from its own module."""

from companion.ui.widgets.boxes import box_pieces, loose_tiles, open_box, since
from companion.ui.widgets.changes import report, show_gains, taken_back
from companion.ui.widgets.motion import PopIn, use_delay
from companion.ui.widgets.questions import question_card
from companion.ui.widgets.rewards import unlock_cards

__all__ = [
    "PopIn",
    "box_pieces",
    "loose_tiles",
    "open_box",
    "question_card",
    "report",
    "show_gains",
    "since",
    "taken_back",
    "unlock_cards",
    "use_delay",
]
