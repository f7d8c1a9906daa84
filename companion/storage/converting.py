"""The part of an upgrade that needs the rules: converting checkpoints, and adding checksums.

Only versions 1.0 and 1.1 stored checkpoints. A campaign that cannot be read is left as it is, and
so still counts as damaged.
"""

from collections.abc import Mapping
from contextlib import suppress

import sqlalchemy as sa

from companion.messages import Refusal
from companion.rules.campaign import checkpoints
from companion.rules.records import codec, wrap_up
from companion.rules.records.codec import Checkpoint
from companion.storage import tables
from companion.storage.database import Connection
from companion.storage.failures import decoding
from companion.storage.rows import campaigns, row_checksums


def finish(connection: Connection) -> None:
    for campaign_id in unconverted(connection):
        with suppress(Refusal), decoding():
            _convert(connection, campaign_id)
    add_checksums(connection)


def unconverted(connection: Connection) -> list[str]:
    """Lists the campaigns whose column `kept` still holds checkpoints."""
    c = tables.campaigns.c
    has_checkpoints = sa.cast(c.kept, sa.Text).startswith("{") & c.checksum.is_(None)
    return list(connection.scalars(sa.select(c.id).where(has_checkpoints)))


def load_checkpoints(connection: Connection, campaign_id: str) -> tuple[Checkpoint, ...]:
    c = tables.campaigns.c
    plain = connection.scalar(sa.select(c.kept).where(c.id == campaign_id))
    return tuple(sorted(map(codec.read_checkpoint, plain["checkpoints"])))


def _convert(connection: Connection, campaign_id: str) -> None:
    table, games = tables.campaigns, tables.games
    names = campaigns.FIELDS.keys() - {"kept"}
    old = campaigns.from_columns(
        campaign_id,
        games=campaigns.load_games(connection, games.c.campaign_id == campaign_id),
        circles=campaigns.load_circles(connection, campaign_id),
        **{name: campaigns.load_field(connection, campaign_id, name) for name in names},
    )
    new = checkpoints.convert_checkpoints(old, load_checkpoints(connection, campaign_id))
    entries = {"paper": codec.write_paper(new.paper), "kept": [*map(codec.write_kept, new.kept)]}
    connection.execute(table.update().where(table.c.id == campaign_id), entries)
    for was, game in zip(old.games, new.games, strict=True):
        if game != was:
            changed = {"wrap_up": wrap_up.to_plain(game.wrap_up)}
            connection.execute(games.update().where(games.c.id == game.id), changed)


def add_checksums(connection: Connection) -> None:
    """Adds checksums to the rows that have none, as in an older file or a backup."""
    c = tables.campaigns.c
    for row in connection.execute(sa.select(c.id, c.recency).where(c.checksum.is_(None))).all():
        with suppress(Refusal), decoding():
            if campaign := campaigns.load(connection, row.id):
                by_field = row_checksums.of_campaign(campaign, row.recency)
                _fill(connection, tables.campaigns, {campaign.id: by_field})
                by_game = {game.id: row_checksums.of_game(game) for game in campaign.games}
                _fill(connection, tables.games, by_game)
    for table in (tables.drafts, tables.settings):
        columns = (column for column in table.c if column is not table.c.checksum)
        with suppress(Refusal), decoding():
            rows = connection.execute(sa.select(*columns).where(table.c.checksum.is_(None))).all()
            _fill(connection, table, {row.key: row_checksums.of(*row) for row in rows})


def _fill(connection: Connection, table: sa.Table, checksums: Mapping[str, object]) -> None:
    (key,) = table.primary_key
    if rows := [{"row": one, "checksum": checksum} for one, checksum in checksums.items()]:
        connection.execute(table.update().where(key == sa.bindparam("row")), rows)
