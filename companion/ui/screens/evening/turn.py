"""What each step gets from the path: the progress, its frame, and the ways to go on."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from companion.logbook.book import Change
from companion.rules.campaign.progress import Progress
from companion.ui.screens.evening.step_frame import Frame

# Carried to the path, this lets Undo on its first step lead back to the score.
FROM_THE_SCORE = object()


@dataclass(frozen=True, eq=False)
class Turn:
    progress: Progress
    frame: Frame
    # The main button's label for a step that only leads on.
    onwards: str
    # Ends the step, after its change if it has one.
    take: Callable[[Awaitable[Change] | None], Awaitable[None]]
    # Stores an answer, and stays on the step.
    note: Callable[[Awaitable[Change]], Awaitable[None]]
    # False where the path leads elsewhere, as back to the map.
    has_close: bool
