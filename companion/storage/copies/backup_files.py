"""Recognising a backup among the players' other files."""

from pathlib import Path

import sqlalchemy as sa

from companion.messages import Refusal
from companion.storage import schema, tables
from companion.storage.copies import checksum
from companion.storage.database import Database
from companion.storage.rows import campaigns


def is_backup(path: Path) -> bool:
    """Whether the file is a sound backup of any release. A data file or its copy is not."""
    others = tables.settings.c.key != checksum.SETTING
    quick_games = tables.drafts.c.campaign_id.is_(None)
    try:
        schema.inspect(path)
        with Database(path).reading() as connection:
            return not (
                connection.scalar(sa.select(sa.func.count()).where(others))
                or connection.scalar(sa.select(sa.func.count()).where(quick_games))
                or campaigns.count_games_without_backup(connection)
            )
    except Refusal:
        return False
