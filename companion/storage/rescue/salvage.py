"""What a damaged database still holds, with the checksums that tell which of it is right."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

import sqlalchemy as sa

from companion.messages import Refusal
from companion.rules.editions import EDITIONS
from companion.rules.records.campaign import Campaign, Game
from companion.rules.records.codec import Checkpoint
from companion.rules.sheet.sheet import Sheet
from companion.storage import converting, schema, tables
from companion.storage.copies import backups
from companion.storage.database import Connection, Database
from companion.storage.failures import decoding
from companion.storage.rescue.damaged_rows import Gaps, copy_rows
from companion.storage.rows import campaign_writes, campaigns, drafts, row_checksums, settings
from companion.storage.rows.drafts import DraftKey
from companion.storage.rows.soundness import checked, is_id

_Part = TypeVar("_Part")
# A larger game number is itself damage.
_MOST_GAMES = 100_000


@dataclass(frozen=True)
class Remnant:
    """What is left of one campaign."""

    # The fields that could be read, unverified and without the games.
    fields: Mapping[str, Any]
    checksum: row_checksums.ByField | None
    # The games by number, each within the limits. A game whose lines are lost has none.
    games: Mapping[int, Game]
    lost_lines: frozenset[str]
    # Maps the id of each game that does not match its checksum to that checksum.
    altered: Mapping[str, str]
    # The highest game number of which there is a trace.
    last_number: int
    # Only a file of version 1.0 or 1.1 has these. What they add is known once its games are back.
    checkpoints: tuple[Checkpoint, ...] | None

    @property
    def has_row(self) -> bool:
        return "revision" in self.fields


@dataclass(frozen=True)
class Salvage:
    """All that could be read from a damaged database."""

    # The remnants are keyed by campaign id, the last changed first.
    remnants: Mapping[str, Remnant] = field(default_factory=dict)
    drafts: Mapping[DraftKey, Sheet] = field(default_factory=dict)
    settings: Mapping[str, Any] = field(default_factory=dict)
    # Whether every row was read, so that what is absent was deleted or never there.
    has_every_campaign: bool = False
    has_every_game: bool = False
    has_every_draft: bool = False
    has_every_setting: bool = False


def salvage(data: bytes) -> Salvage:
    if not data.startswith(schema.SIGNATURE):
        return Salvage()
    with backups.scratch_file() as path:
        gaps = copy_rows(data, path)
        _find_lost_owners(Database(path, foreign_keys=False), gaps)
        schema.upgrade(path, schema.revisions()[-1])
        with Database(path).reading() as connection:
            return _read(connection, gaps)


def _find_lost_owners(database: Database, gaps: Gaps) -> None:
    """Adds a stand-in for each lost campaign that has games, and deletes other orphaned rows."""
    with database.writing() as connection:
        ask = connection.exec_driver_sql
        if ask(
            "INSERT INTO campaigns (id, name, edition, players, add_ons, archived, revision,"
            " recency) SELECT DISTINCT campaign_id, '', '', '[]', '[]', 0, '', 0 FROM games"
            " WHERE campaign_id NOT IN (SELECT id FROM campaigns)"
        ).rowcount:
            gaps.tables.add("campaigns")
        for table, owners in {(row[0], row[2]) for row in ask("PRAGMA foreign_key_check")}:
            gaps.tables.add(owners)
            ask(f"DELETE FROM {table} WHERE {owners[:-1]}_id NOT IN (SELECT id FROM {owners})")


def _read(connection: Connection, gaps: Gaps) -> Salvage:
    c = tables.campaigns.c
    ids = connection.scalars(sa.select(c.id).order_by(c.recency.desc())).all()
    remnants = {one: _remnant(connection, one, gaps) for one in ids if is_id(one)}
    return Salvage(
        remnants,
        dict(_sound_rows(connection, tables.drafts, drafts.read, gaps)),
        dict(_sound_rows(connection, tables.settings, settings.read, gaps)),
        has_every_campaign="campaigns" not in gaps.tables and len(remnants) == len(ids),
        has_every_game="games" not in gaps.tables,
        has_every_draft="drafts" not in gaps.tables,
        has_every_setting="settings" not in gaps.tables,
    )


def _sound_rows(
    connection: Connection, table: sa.Table, read: Callable[[Any], _Part], gaps: Gaps
) -> list[_Part]:
    def one(number: int) -> _Part:
        return read(connection.execute(table.select().where(rowid == number)).one())

    rowid = sa.column("rowid", sa.Integer)
    numbers = connection.scalars(sa.select(rowid).select_from(table)).all()
    sound = [row for number in numbers if (row := _unless_damaged(partial(one, number)))]
    if len(sound) < len(numbers):
        gaps.tables.add(table.name)
    return sound


def _unless_damaged(read: Callable[[], _Part]) -> _Part | None:
    with suppress(Refusal), decoding():
        return read()
    return None


def _remnant(connection: Connection, campaign_id: str, gaps: Gaps) -> Remnant:
    fields, checkpoints = _fields(connection, campaign_id, gaps), None
    if campaign_id in converting.unconverted(connection):
        fields.pop("paper", None)
        if gaps.is_whole("checkpoints", campaign_id):
            checkpoints = _unless_damaged(
                partial(converting.load_checkpoints, connection, campaign_id)
            )
    editions = [key for key in EDITIONS if key == fields.get("edition")] or list(EDITIONS)
    c, games, lost_lines, altered = tables.games.c, {}, set(), {}
    query = sa.select(c.id, c.number, c.checksum).where(c.campaign_id == campaign_id)
    for game_id, number, checksum in connection.execute(query).all():
        if not (_is_number(number) and is_id(game_id)) or number in games:
            gaps.tables.add("games")
            continue
        readings = (_unless_damaged(partial(_game, connection, game_id, key)) for key in editions)
        game = next(filter(None, readings), None)
        if game and row_checksums.of_game(game) == checksum:
            games[number] = game
            continue
        if checksum is not None:
            altered[game_id] = checksum
        if not (game and gaps.is_whole("entries", game_id)):
            lost_lines.add(game_id)
            game = replace(game or Game(game_id), entries=())
        games[number] = game
    traces = (gaps.last_numbers.get(campaign_id, 0), *games, *(c.after for c in checkpoints or ()))
    own = tables.campaigns.c
    by_field = _unless_damaged(
        lambda: connection.scalar(sa.select(own.checksum).where(own.id == campaign_id))
    )
    return Remnant(
        fields,
        by_field if row_checksums.is_by_field(by_field) else None,
        games,
        frozenset(lost_lines),
        altered,
        max(filter(_is_number, traces), default=0),
        checkpoints,
    )


def _fields(connection: Connection, campaign_id: str, gaps: Gaps) -> dict[str, Any]:
    fields = {}
    # A stand-in has no revision.
    if campaign_writes.revision_of(connection, campaign_id):
        for name in campaigns.FIELDS:
            with suppress(Refusal), decoding():
                fields[name] = campaigns.load_field(connection, campaign_id, name)
    if gaps.is_whole("circles", campaign_id):
        fields["circles"] = campaigns.load_circles(connection, campaign_id)
    return fields


def _is_number(number: object) -> bool:
    return isinstance(number, int) and 0 < number <= _MOST_GAMES


def _game(connection: Connection, game_id: str, edition: str) -> Game:
    games = campaigns.load_games(connection, tables.games.c.id == game_id)
    return checked(Campaign(game_id, "-", games=games, edition_key=edition)).games[0]
