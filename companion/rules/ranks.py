"""From a score to its rank and checkmarks."""

from bisect import bisect_right

from companion.rules.base_game import RANKS
from companion.rules.vocabulary import Rank

_SCORES = [rank.score for rank in RANKS]


def rank_for(total: int) -> Rank:
    return RANKS[bisect_right(_SCORES, total) - 1]


def next_checkmark(total: int) -> Rank | None:
    """The lowest rank that earns one more checkmark than this total does."""
    earned = rank_for(total).checkmarks
    return next((rank for rank in RANKS if rank.checkmarks > earned), None)
