"""From a score to its rank and checkmarks."""

from bisect import bisect_right
from operator import attrgetter

from companion.rules.edition.edition import Edition, Rank


def rank_for(total: int, edition: Edition) -> Rank:
    return edition.ranks[bisect_right(edition.ranks, total, key=attrgetter("score")) - 1]


def next_checkmark(total: int, edition: Edition) -> Rank | None:
    """Returns the lowest rank that earns more checkmarks than this total does."""
    earned = rank_for(total, edition).checkmarks
    return next((rank for rank in edition.ranks if rank.checkmarks > earned), None)


def next_rank(total: int, edition: Edition) -> Rank | None:
    return next((rank for rank in edition.ranks if rank.score > total), None)
