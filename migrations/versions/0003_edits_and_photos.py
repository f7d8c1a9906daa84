"""A campaign's record of edits, a game's photo, and the table in which a backup carries photos."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("campaigns", sa.Column("edits", sa.JSON, nullable=False, server_default="[]"))
    op.add_column("games", sa.Column("photo", sa.Text))
    op.create_table(
        "photos",
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("picture", sa.LargeBinary, nullable=False),
        sa.Column("thumbnail", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_photos"),
    )
