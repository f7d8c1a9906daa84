"""Counting the games that no backup holds, at a cost that other groups do not raise."""

import sqlalchemy as sa

from companion.storage import tables
from companion.storage.database import Connection

# Of the other groups' games, only so many of the last written are looked at.
_LATEST = 500


def count_around(connection: Connection, campaign_id: str) -> int:
    """Counts them in one campaign, and among the latest games of all the others."""
    games, row = tables.games, sa.literal_column("rowid", sa.Integer)
    last = sa.select(sa.func.max(row)).select_from(games).correlate(None).scalar_subquery()
    is_near = (games.c.campaign_id == campaign_id) | (row > last - _LATEST)
    return connection.scalar(sa.select(sa.func.count()).where(is_near, ~games.c.backed_up)) or 0
