"""Two games of one campaign, line by line."""

from typing import NamedTuple

from companion.rules.campaign.progress import Outcome, Progress
from companion.rules.edition.lines import OTHER, TOTAL, Section
from companion.rules.records.campaign import Game

_ALWAYS_SHOWN = (Section.OBJECTIVES, Section.FLAGS, Section.LENGTHS)


class LinePair(NamedTuple):
    """One line's points in both games. None means that a game does not tell."""

    line: str
    own: int | None
    other: int | None

    @property
    def lead(self) -> int | None:
        return None if self.own is None or self.other is None else self.own - self.other


def best_besides(progress: Progress, outcome: Outcome) -> Outcome | None:
    """Returns the best of the other games that count. A tie goes to the earlier game."""
    others = (other for other in progress.counted if other is not outcome)
    return max(others, key=lambda other: other.total, default=None)


def side_by_side(progress: Progress, own: Game, other: Game) -> list[LinePair]:
    """Lists the lines in the pad's order if both games have lines, and then the total.

    Only a line that scored in one of them, or that the group has on every sheet, is named.
    """
    lines = [
        key
        for key, line in progress.edition.pad.lines.items()
        if own.points(key)
        or other.points(key)
        or (line.section in _ALWAYS_SHOWN and not line.opened_by)
    ]
    pairs = [LinePair(line, _points(own, line), _points(other, line)) for line in lines]
    total = LinePair(TOTAL, own.total, other.total)
    return [*pairs, total] if own.has_lines and other.has_lines else [total]


def _points(game: Game, line: str) -> int | None:
    """Returns a line's points. A blank is 0, or None if it may be among the other points."""
    return game.points(line) if game.entry(line) or not game.points(OTHER) else None
