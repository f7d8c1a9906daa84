"""The game that a sheet is filled in for: what it can earn, and which lines are forgotten."""

from dataclasses import dataclass, replace
from functools import cached_property

from companion.rules.campaign.progress import Outcome, Progress
from companion.rules.sheet import cells, counting
from companion.rules.sheet.cells import Cell
from companion.rules.sheet.goal_verdicts import Verdict, judge, measure
from companion.rules.sheet.kit import Kit
from companion.rules.sheet.sheet import Sheet


@dataclass(frozen=True, eq=False, kw_only=True)
class ScoredGame:
    # None for a quick game.
    progress: Progress | None = None
    add_ons: frozenset[str] = frozenset()
    # The game that it corrects, or else that it is inserted before. None for the next game.
    at: Outcome | None = None
    corrects: bool = False

    @property
    def number(self) -> int:
        played = len(self.progress.outcomes) if self.progress else 0
        return self.at.number if self.at else played + 1

    def earns(self, sheet: Sheet) -> bool:
        """Whether saving this sheet earns checkmarks. In a paper game's place it does not."""
        from_paper = bool(self.at and self.at.game.from_paper)
        return bool(self.progress) and replace(sheet.game, from_paper=from_paper).earns

    @property
    def wants_checkmarks(self) -> bool:
        return not self.progress or self.progress.has_use_for_checkmarks(self.number)

    def open_goals(self, sheet: Sheet, kit: Kit) -> tuple[str, ...]:
        return kit.open_goals if self.earns(sheet) else ()

    def meets(self, goal: str, sheet: Sheet) -> bool:
        earned = self.progress.earned_before(self.number) if self.progress else 0
        edition = sheet.edition
        return judge(edition.goals[goal], sheet.as_typed, earned, edition) is Verdict.MET

    @cached_property
    def _saved(self) -> Sheet | None:
        """Returns the sheet of a corrected game with lines. Its unknown lines are not asked for."""
        if self.at and self.corrects and self.at.game.has_lines:
            return Sheet.of(self.at.game, self.at.kit.edition)
        return None

    def owed(self, sheet: Sheet, kit: Kit) -> tuple[Cell, ...]:
        """Lists the empty cells that Save must name."""
        return counting.owed(sheet, kit, self.add_ons, self._saved)

    def lines_left(self, sheet: Sheet, kit: Kit) -> tuple[str, ...]:
        return () if self._saved else counting.lines_left(sheet, kit, self.add_ons)


def so_far(key: str, sheet: Sheet, kit: Kit) -> tuple[int, ...] | None:
    """Returns the sheet's value for each need of a goal, or None if the sheet cannot tell."""
    goal = sheet.edition.goals[key]
    if goal.always_ask or any(cells.hides(sheet, kit, need.measure) for need in goal.needs):
        return None
    game = cells.as_counted(sheet.as_typed, kit)
    return tuple(measure(game, need.measure, sheet.edition) for need in goal.needs)
