"""The schema at its newest revision. A test compares it with what the migrations build."""

from datetime import date
from typing import Any

import sqlalchemy as sa

from companion.rules.records.game_fields import COLUMN_FIELDS, GameField

metadata = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ck": "ck_%(table_name)s_%(constraint_name)s",
    }
)
_TYPES: dict[type | None, Any] = {
    str: sa.Text,
    int: sa.Integer,
    bool: sa.Boolean,
    date: sa.Date,
    object: sa.JSON(none_as_null=True),
}


def _column(field: GameField) -> sa.Column[Any]:
    is_null_by_default = field.form.write(field.default) is None
    return sa.Column(field.name, _TYPES[field.form.column], nullable=is_null_by_default)


def _owner(table: str, *, key: bool = False, nullable: bool = False) -> sa.Column[str]:
    link = sa.ForeignKey(f"{table}s.id", ondelete="CASCADE")
    return sa.Column(f"{table}_id", sa.Text, link, primary_key=key, nullable=nullable)


campaigns = sa.Table(
    "campaigns",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("edition", sa.Text, nullable=False),
    sa.Column("players", sa.JSON, nullable=False),
    sa.Column("add_ons", sa.JSON, nullable=False),
    sa.Column("archived", sa.Boolean, nullable=False),
    sa.Column("revision", sa.Text, nullable=False),
    # Highest for the campaign that was changed last.
    sa.Column("recency", sa.Integer, nullable=False),
    sa.Column("destination", sa.Text),
    # Maps each achievement to its reminder.
    sa.Column("reminders", sa.JSON, nullable=False, server_default="{}"),
    # Each edit is stored as [part, digest of the value replaced, id].
    sa.Column("edits", sa.JSON, nullable=False, server_default="[]"),
    sa.Column("free_boxes", sa.Boolean, nullable=False, server_default="0"),
    sa.Column("first_collector", sa.Text),
    sa.Column("blossom_destination", sa.Text),
    # These three columns hold what `rules.records.codec` writes.
    sa.Column("paper", sa.JSON(none_as_null=True)),
    sa.Column("kept", sa.JSON, nullable=False, server_default="[]"),
    sa.Column("renamed", sa.JSON, nullable=False, server_default="[]"),
    # Maps each achievement to the name of its card's photo.
    sa.Column("card_photos", sa.JSON, nullable=False, server_default="{}"),
    # One checksum for each field. All checksum columns come from `rows.row_checksums`. A backup has
    # none for its campaigns.
    sa.Column("checksum", sa.JSON(none_as_null=True)),
)

games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    _owner("campaign"),
    sa.Column("number", sa.Integer, nullable=False),
    *map(_column, COLUMN_FIELDS),
    # These six columns hold the game's origin.
    sa.Column("imported", sa.Boolean, nullable=False),
    sa.Column("source_id", sa.Text),
    sa.Column("source_date", sa.Date),
    sa.Column("source_total", sa.Integer),
    sa.Column("source_group", sa.Text),
    sa.Column("source_number", sa.Integer),
    # Whether a backup file holds the game as it is now. An edit writes the row afresh.
    sa.Column("backed_up", sa.Boolean, nullable=False),
    sa.Column("checksum", sa.Text),
    sa.Index(None, "campaign_id", "number"),
)

entries = sa.Table(
    "entries",
    metadata,
    _owner("game", key=True),
    sa.Column("line", sa.Text, primary_key=True),
    sa.Column("points", sa.Integer, nullable=False),
    # The parts read like "4+5+6": empty for none, and null where only the points are known.
    sa.Column("parts", sa.Text),
    sqlite_with_rowid=False,
)

rulings = sa.Table(
    "rulings",
    metadata,
    _owner("game", key=True),
    sa.Column("achievement", sa.Text, primary_key=True),
    sa.Column("unlocked", sa.Boolean, nullable=False),
)

circles = sa.Table(
    "circles",
    metadata,
    _owner("campaign", key=True),
    sa.Column("position", sa.Integer, primary_key=True),
    sa.Column("circle", sa.Text, nullable=False),
    sqlite_with_rowid=False,
)

# Filled only in a backup. In the data folder, photos are files.
photos = sa.Table(
    "photos",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("picture", sa.LargeBinary, nullable=False),
    sa.Column("thumbnail", sa.LargeBinary, nullable=False),
)

drafts = sa.Table(
    "drafts",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    _owner("campaign", nullable=True),
    sa.Column("sheet", sa.JSON, nullable=False),
    sa.Column("checksum", sa.Text),
)

settings = sa.Table(
    "settings",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("value", sa.JSON, nullable=False),
    sa.Column("checksum", sa.Text),
)
