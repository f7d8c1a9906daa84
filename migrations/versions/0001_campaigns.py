"""Campaigns with their games, circles and checkpoints; drafts; settings."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _belongs_to(table: str, owner: str) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_{owner}_id"
    return sa.ForeignKeyConstraint([f"{owner}_id"], [f"{owner}s.id"], name=name, ondelete="CASCADE")


def upgrade() -> None:
    op.execute(f"PRAGMA application_id = {0x446F7266}")
    op.create_table(
        "campaigns",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("edition", sa.Text, nullable=False),
        sa.Column("players", sa.JSON, nullable=False),
        sa.Column("add_ons", sa.JSON, nullable=False),
        sa.Column("archived", sa.Boolean, nullable=False),
        sa.Column("revision", sa.Text, nullable=False),
        sa.Column("recency", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_campaigns"),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("campaign_id", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("played_on", sa.Date),
        sa.Column("players", sa.JSON, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("counts", sa.Boolean, nullable=False),
        sa.Column("from_paper", sa.Boolean, nullable=False),
        sa.Column("imported", sa.Boolean, nullable=False),
        sa.Column("source_id", sa.Text),
        sa.Column("source_date", sa.Date),
        sa.Column("source_total", sa.Integer),
        sa.Column("backed_up", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_games"),
        _belongs_to("games", "campaign"),
    )
    op.create_index("ix_games_campaign_id", "games", ["campaign_id", "number"])
    op.create_table(
        "entries",
        sa.Column("game_id", sa.Text, nullable=False),
        sa.Column("line", sa.Text, nullable=False),
        sa.Column("points", sa.Integer, nullable=False),
        sa.Column("parts", sa.Text),
        sa.PrimaryKeyConstraint("game_id", "line", name="pk_entries"),
        _belongs_to("entries", "game"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "rulings",
        sa.Column("game_id", sa.Text, nullable=False),
        sa.Column("achievement", sa.Text, nullable=False),
        sa.Column("unlocked", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("game_id", "achievement", name="pk_rulings"),
        _belongs_to("rulings", "game"),
    )
    op.create_table(
        "circles",
        sa.Column("campaign_id", sa.Text, nullable=False),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("circle", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("campaign_id", "position", name="pk_circles"),
        _belongs_to("circles", "campaign"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "checkpoints",
        sa.Column("campaign_id", sa.Text, nullable=False),
        sa.Column("after_games", sa.Integer, nullable=False),
        sa.Column("checkmarks", sa.Integer, nullable=False),
        sa.Column("achievements", sa.JSON, nullable=False),
        sa.Column("from_paper", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("campaign_id", "after_games", name="pk_checkpoints"),
        _belongs_to("checkpoints", "campaign"),
    )
    op.create_table(
        "drafts",
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("campaign_id", sa.Text),
        sa.Column("sheet", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_drafts"),
        _belongs_to("drafts", "campaign"),
    )
    op.create_table(
        "settings",
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("value", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_settings"),
    )
