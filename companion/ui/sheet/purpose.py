"""What a sheet is filled in for."""

from collections.abc import Callable
from dataclasses import dataclass

from companion.rules.progress import Outcome, Progress
from companion.rules.sheet import Sheet


@dataclass(frozen=True, eq=False)
class Purpose:
    title: str = ""
    # None for a quick game, which is not kept.
    save: Callable[[Sheet], object] | None = None
    progress: Progress | None = None
    add_ons: frozenset[str] = frozenset()
    # The game that it corrects, or that it is inserted before.
    at: Outcome | None = None
    # A correction of a game with lines leaves its unknown lines unknown, and asks for none.
    asks_for_blanks: bool = True

    @property
    def number(self) -> int:
        return (
            self.at.number if self.at else len(self.progress.outcomes if self.progress else ()) + 1
        )

    def earns(self, sheet: Sheet) -> bool:
        from_paper = self.at and self.at.game.from_paper
        return bool(self.progress and sheet.game.counts and not from_paper)

    @property
    def wants_checkmarks(self) -> bool:
        return not self.progress or self.progress.has_use_for_checkmarks(self.number)
