"""What a damaged database still holds. Only what passes the limits is taken."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

import sqlalchemy as sa

from companion.messages import Refusal
from companion.rules.campaign import Campaign, Checkpoint, Game
from companion.rules.editions import EDITIONS
from companion.rules.sheet import Sheet
from companion.storage import backups, campaigns, drafts, schema, settings, tables
from companion.storage.damaged_rows import Gaps, copy_rows
from companion.storage.database import Connection, Database
from companion.storage.drafts import DraftKey
from companion.storage.failures import decoding

_Part = TypeVar("_Part")
# A larger game number is itself damage.
_MOST_GAMES = 100_000


@dataclass(frozen=True)
class Remnant:
    """One campaign. None stands for a part that could not be read."""

    head: Campaign | None
    # By number. A game whose lines are lost is there without them.
    games: Mapping[int, Game]
    lost_lines: frozenset[str]
    # The highest game number of which there is a trace.
    last_number: int
    circles: tuple[str, ...] | None
    checkpoints: tuple[Checkpoint, ...] | None


@dataclass(frozen=True)
class Salvage:
    # By campaign id, the last changed first.
    remnants: Mapping[str, Remnant] = field(default_factory=dict)
    # Whether every row was read, so that what is absent was deleted or never there.
    has_every_campaign: bool = False
    has_every_game: bool = False
    drafts: Mapping[DraftKey, Sheet] | None = None
    settings: Mapping[str, Any] | None = None


def salvage(data: bytes) -> Salvage:
    if not data.startswith(schema.SIGNATURE):
        return Salvage()
    with backups.scratch_file() as path:
        gaps = copy_rows(data, path)
        _find_lost_owners(Database(path, foreign_keys=False), gaps)
        schema.upgrade(path)
        with Database(path).reading() as connection:
            return _read(connection, gaps)


def _find_lost_owners(database: Database, gaps: Gaps) -> None:
    """Games get a stand-in for a lost campaign. Other rows without an owner only prove a gap."""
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
    remnants = {one: _remnant(connection, one, gaps) for one in ids if backups.is_id(one)}
    return Salvage(
        remnants,
        has_every_campaign="campaigns" not in gaps.tables and len(remnants) == len(ids),
        has_every_game="games" not in gaps.tables,
        drafts=None if "drafts" in gaps.tables else _tried(partial(drafts.load_all, connection)),
        settings=None
        if "settings" in gaps.tables
        else _tried(partial(settings.load_all, connection)),
    )


def _tried(read: Callable[[], _Part]) -> _Part | None:
    with suppress(Refusal), decoding():
        return read()
    return None


def _remnant(connection: Connection, campaign_id: str, gaps: Gaps) -> Remnant:
    def head() -> Campaign | None:
        stored = campaigns.load_head(connection, campaign_id)
        return stored and backups.checked(stored)

    def part(table: str, load: Callable[[Connection, str], _Part]) -> _Part | None:
        is_whole = gaps.spare(table, campaign_id)
        return _tried(partial(load, connection, campaign_id)) if is_whole else None

    found = _tried(head)
    editions = [found.edition] if found else list(EDITIONS)
    c, games, lost_lines = tables.games.c, {}, set()
    query = sa.select(c.id, c.number).where(c.campaign_id == campaign_id)
    for game_id, number in connection.execute(query).all():
        if not (_is_number(number) and backups.is_id(game_id)) or number in games:
            gaps.tables.add("games")
            continue
        readings = (_tried(partial(_game, connection, game_id, key)) for key in editions)
        game = next(filter(None, readings), None)
        if not (game and gaps.spare("entries", game_id)):
            lost_lines.add(game_id)
            game = replace(game or Game(game_id), entries=())
        games[number] = game
    indexed = gaps.last_numbers.get(campaign_id, 0)
    return Remnant(
        found,
        games,
        frozenset(lost_lines),
        max(indexed if _is_number(indexed) else 0, *games, 0),
        part("circles", campaigns.load_circles),
        part("checkpoints", campaigns.load_checkpoints),
    )


def _is_number(number: object) -> bool:
    return isinstance(number, int) and 0 < number <= _MOST_GAMES


def _game(connection: Connection, game_id: str, edition: str) -> Game:
    games = campaigns.load_games(connection, tables.games.c.id == game_id)
    return backups.checked(Campaign(game_id, "-", games=games, edition=edition)).games[0]
