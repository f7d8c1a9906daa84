"""A paper copy and kept progress take the place of checkpoints. Renamed players are recorded.

Turning a checkpoint into those takes a replay. So this only parks each campaign's checkpoints in
`kept`, as {"checkpoints": [...]}, and `storage.converting` finishes in the same transaction.
It also fills the new checksums.
"""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("campaigns", sa.Column("paper", sa.JSON(none_as_null=True)))
    for name in ("kept", "renamed"):
        op.add_column("campaigns", sa.Column(name, sa.JSON, nullable=False, server_default="[]"))
    op.add_column("campaigns", sa.Column("checksum", sa.JSON(none_as_null=True)))
    for table in ("games", "drafts", "settings"):
        op.add_column(table, sa.Column("checksum", sa.Text))
    # Joined as text, so that a garbled value spoils only its own campaign.
    op.execute(
        """
        UPDATE campaigns SET kept = '{"checkpoints": [' || coalesce((
            SELECT group_concat(
                '[' || after_games || ', ' || checkmarks || ', ' || achievements || ', '
                || CASE WHEN from_paper THEN 'true' ELSE 'false' END
                || ', ' || blossom_spaces || ', ' || used_cards || ']', ', '
            ) FROM checkpoints WHERE campaign_id = campaigns.id
        ), '') || ']}'
        """
    )
    op.drop_table("checkpoints")
