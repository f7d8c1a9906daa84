"""Where a group is heading on the map, its reminders on cards, and an import's group and number."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("campaigns", sa.Column("destination", sa.Text))
    op.add_column("campaigns", sa.Column("reminders", sa.JSON, nullable=False, server_default="{}"))
    op.add_column("games", sa.Column("source_group", sa.Text))
    op.add_column("games", sa.Column("source_number", sa.Integer))
