"""Rows to campaigns."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from companion.rules import wrap_up
from companion.rules.campaign import Campaign, Checkpoint, Edit, Entry, Game, Origin, Ruling
from companion.rules.editions import DEFAULT
from companion.storage import tables
from companion.storage.campaign_writes import delete, revision_of, saving
from companion.storage.database import Connection
from companion.storage.failures import decoding

__all__ = ["delete", "revision_of", "saving"]

_Stored = sa.Row[*tuple[Any, ...]]


@dataclass(frozen=True)
class Group:
    """Enough of a campaign to list it without reading its games."""

    id: str
    name: str
    archived: bool
    revision: str
    edition: str = DEFAULT.key


def list_groups(connection: Connection) -> list[Group]:
    """The most recently changed first."""
    c = tables.campaigns.c
    query = sa.select(c.id, c.name, c.archived, c.revision, c.edition).order_by(c.recency.desc())
    return [Group(*row) for row in connection.execute(query)]


def count_games_without_backup(connection: Connection) -> int:
    return connection.scalar(sa.select(sa.func.count()).where(~tables.games.c.backed_up)) or 0


def mark_backed_up(connection: Connection, campaign_id: str, *others: str) -> None:
    games = tables.games
    connection.execute(
        games.update().where(games.c.campaign_id == sa.bindparam("owner")),
        [{"owner": one, "backed_up": True} for one in (campaign_id, *others)],
    )


def homes_of_imports(connection: Connection) -> dict[str, str]:
    """A released name: for each source's id of an imported game, a campaign that holds it."""
    source = tables.games.c.source_id
    query = sa.select(source, tables.campaigns.c.name).join(tables.campaigns)
    return {row[0]: row[1] for row in connection.execute(query.where(source.is_not(None)))}


def load(connection: Connection, campaign_id: str) -> Campaign | None:
    with decoding():
        return _load(connection, campaign_id)


def _load(connection: Connection, campaign_id: str) -> Campaign | None:
    head = load_head(connection, campaign_id)
    return head and replace(
        head,
        games=load_games(connection, tables.games.c.campaign_id == campaign_id),
        circles=load_circles(connection, campaign_id),
        checkpoints=load_checkpoints(connection, campaign_id),
    )


def load_all(connection: Connection) -> list[Campaign]:
    """The last changed first, in as few statements as one campaign takes."""

    def by_owner(table: sa.Table, order: str) -> dict[str, list[_Stored]]:
        owned = defaultdict(list)
        for row in connection.execute(table.select().order_by(order)):
            owned[row.campaign_id].append(row)
        return owned

    with decoding():
        games = defaultdict(list)
        for owner, game in _games(connection, sa.true()):
            games[owner].append(game)
        circles = by_owner(tables.circles, "position")
        checkpoints = by_owner(tables.checkpoints, "after_games")
        heads = tables.campaigns.select().order_by(tables.campaigns.c.recency.desc())
        return [
            replace(
                _head(row),
                games=tuple(games[row.id]),
                circles=tuple(one.circle for one in circles[row.id]),
                checkpoints=tuple(map(_checkpoint, checkpoints[row.id])),
            )
            for row in connection.execute(heads)
        ]


def load_head(connection: Connection, campaign_id: str) -> Campaign | None:
    """The campaign without its games, circles and checkpoints."""
    query = tables.campaigns.select().where(tables.campaigns.c.id == campaign_id)
    row = connection.execute(query).first()
    return None if row is None else _head(row)


def _head(row: _Stored) -> Campaign:
    return Campaign(
        id=row.id,
        name=row.name,
        players=tuple(row.players),
        add_ons=frozenset(row.add_ons),
        archived=row.archived,
        edition=row.edition,
        revision=row.revision,
        destination=row.destination,
        reminders=tuple(sorted(row.reminders.items())),
        edits=frozenset(Edit(*edit) for edit in row.edits),
        free_boxes=row.free_boxes,
        first_collector=row.first_collector,
        blossom_destination=row.blossom_destination,
    )


def load_games(connection: Connection, which: sa.ColumnElement[bool]) -> tuple[Game, ...]:
    return tuple(game for _owner, game in _games(connection, which))


def _games(connection: Connection, which: sa.ColumnElement[bool]) -> list[tuple[str, Game]]:
    def rows(query: sa.Select[*tuple[Any, ...]]) -> Sequence[_Stored]:
        return connection.execute(query.where(which)).all()

    entries, rulings = defaultdict(list), defaultdict(list)
    for game_id, line, points, parts in rows(tables.entries.select().join(tables.games)):
        entries[game_id].append(_entry(line, points, parts))
    for game_id, achievement, unlocked in rows(tables.rulings.select().join(tables.games)):
        rulings[game_id].append(Ruling(achievement, unlocked))
    games = rows(tables.games.select().order_by("number"))
    return [(row.campaign_id, _game(row, entries[row.id], rulings[row.id])) for row in games]


def load_circles(connection: Connection, campaign_id: str) -> tuple[str, ...]:
    return tuple(row.circle for row in _owned(connection, tables.circles, campaign_id, "position"))


def load_checkpoints(connection: Connection, campaign_id: str) -> tuple[Checkpoint, ...]:
    rows = _owned(connection, tables.checkpoints, campaign_id, "after_games")
    return tuple(map(_checkpoint, rows))


def _checkpoint(row: _Stored) -> Checkpoint:
    return Checkpoint(
        row.after_games,
        row.checkmarks,
        frozenset(row.achievements),
        row.from_paper,
        frozenset(row.blossom_spaces),
        frozenset(row.used_cards),
    )


def _owned(connection: Connection, table: sa.Table, owner: str, order: str) -> Sequence[_Stored]:
    query = table.select().where(table.c.campaign_id == owner).order_by(order)
    return connection.execute(query).all()


# Most entries recur from game to game, and sharing them saves time and memory.
@lru_cache(maxsize=4096, typed=True)
def _entry(line: str, points: int, parts: str | None) -> Entry:
    known = None if parts is None else tuple(int(part) for part in parts.split("+") if part)
    return Entry(line, points, known)


def _game(row: _Stored, entries: list[Entry], rulings: list[Ruling]) -> Game:
    source = (row.source_id, row.source_date, row.source_total, row.source_group, row.source_number)
    return Game(
        id=row.id,
        played_on=row.played_on,
        players=tuple(row.players),
        entries=tuple(entries),
        note=row.note,
        counts=row.counts,
        from_paper=row.from_paper,
        rulings=tuple(rulings),
        origin=Origin(*source) if row.imported else None,
        photo=row.photo,
        wrap_up=wrap_up.from_plain(row.wrap_up),
    )
