"""A game has a duration, and a group can keep photos of its cards."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("games", sa.Column("minutes", sa.Integer))
    op.add_column(
        "campaigns", sa.Column("card_photos", sa.JSON, nullable=False, server_default="{}")
    )
