"""What Sakura stores: a game's wrap-up, a campaign's choices, and blossoms in kept progress."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column(
        "campaigns", sa.Column("free_boxes", sa.Boolean, nullable=False, server_default="0")
    )
    op.add_column("campaigns", sa.Column("first_collector", sa.Text))
    op.add_column("campaigns", sa.Column("blossom_destination", sa.Text))
    op.add_column("games", sa.Column("wrap_up", sa.JSON(none_as_null=True)))
    for name in ("blossom_spaces", "used_cards"):
        op.add_column("checkpoints", sa.Column(name, sa.JSON, nullable=False, server_default="[]"))
