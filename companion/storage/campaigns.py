"""Campaigns to rows and back."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from companion.rules.campaign import Campaign, Checkpoint, Entry, Game, Origin, Ruling
from companion.rules.editions import DEFAULT
from companion.storage import tables
from companion.storage.database import Connection
from companion.storage.failures import Stale, decoding

_Row = dict[str, Any]
_Numbered = list[tuple[int, Game]]
_BATCH = 250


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


def mark_backed_up(connection: Connection, campaign_id: str) -> None:
    games = tables.games
    connection.execute(
        games.update().where(games.c.campaign_id == campaign_id), {"backed_up": True}
    )


def homes_of_imports(connection: Connection) -> dict[str, str]:
    """For each source's id of an imported game, the name of a campaign that holds it."""
    source = tables.games.c.source_id
    query = sa.select(source, tables.campaigns.c.name).join(tables.campaigns)
    return {row[0]: row[1] for row in connection.execute(query.where(source.is_not(None)))}


def revision_of(connection: Connection, campaign_id: str) -> str | None:
    c = tables.campaigns.c
    revision: str | None = connection.scalar(sa.select(c.revision).where(c.id == campaign_id))
    return revision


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


def load_head(connection: Connection, campaign_id: str) -> Campaign | None:
    """The campaign without its games, circles and checkpoints."""
    query = tables.campaigns.select().where(tables.campaigns.c.id == campaign_id)
    head = connection.execute(query).first()
    if head is None:
        return None
    return Campaign(
        id=head.id,
        name=head.name,
        players=tuple(head.players),
        add_ons=frozenset(head.add_ons),
        archived=head.archived,
        edition=head.edition,
        revision=head.revision,
        destination=head.destination,
        reminders=tuple(sorted(head.reminders.items())),
    )


def load_games(connection: Connection, which: sa.ColumnElement[bool]) -> tuple[Game, ...]:
    def rows(query: sa.Select[*tuple[Any, ...]]) -> Sequence[sa.Row[*tuple[Any, ...]]]:
        return connection.execute(query.where(which)).all()

    entries, rulings = defaultdict(list), defaultdict(list)
    for game_id, line, points, parts in rows(tables.entries.select().join(tables.games)):
        entries[game_id].append(_entry(line, points, parts))
    for game_id, achievement, unlocked in rows(tables.rulings.select().join(tables.games)):
        rulings[game_id].append(Ruling(achievement, unlocked))
    games = rows(tables.games.select().order_by("number"))
    return tuple(_game(row, entries[row.id], rulings[row.id]) for row in games)


def load_circles(connection: Connection, campaign_id: str) -> tuple[str, ...]:
    return tuple(row.circle for row in _owned(connection, tables.circles, campaign_id, "position"))


def load_checkpoints(connection: Connection, campaign_id: str) -> tuple[Checkpoint, ...]:
    return tuple(
        Checkpoint(row.after_games, row.checkmarks, frozenset(row.achievements), row.from_paper)
        for row in _owned(connection, tables.checkpoints, campaign_id, "after_games")
    )


def _owned(
    connection: Connection, table: sa.Table, owner: str, order: str
) -> Sequence[sa.Row[*tuple[Any, ...]]]:
    return connection.execute(
        table.select().where(table.c.campaign_id == owner).order_by(order)
    ).all()


# Most entries recur from game to game, and sharing them saves time and memory.
@lru_cache(maxsize=4096, typed=True)
def _entry(line: str, points: int, parts: str | None) -> Entry:
    known = None if parts is None else tuple(int(part) for part in parts.split("+") if part)
    return Entry(line, points, known)


def _game(row: sa.Row[*tuple[Any, ...]], entries: list[Entry], rulings: list[Ruling]) -> Game:
    return Game(
        id=row.id,
        played_on=row.played_on,
        players=tuple(row.players),
        entries=tuple(entries),
        note=row.note,
        counts=row.counts,
        from_paper=row.from_paper,
        rulings=tuple(rulings),
        origin=Origin(row.source_id, row.source_date, row.source_total) if row.imported else None,
    )


def delete(connection: Connection, seen: Campaign) -> None:
    _expect_revision(connection, seen.id, seen.revision)
    connection.execute(tables.campaigns.delete().where(tables.campaigns.c.id == seen.id))


def saving(connection: Connection, seen: Campaign | None, saved: Campaign) -> Iterator[int]:
    """Writes what differs from `seen`, provided that `seen` is still what is stored.

    Yields the size of each batch of games written, so that long work can show progress.
    """
    _expect_revision(connection, saved.id, seen.revision if seen else None)
    _save_head(connection, saved, is_new=seen is None)
    new = _make_room(connection, saved, seen.games if seen else ())
    for start in range(0, len(new), _BATCH):
        batch = new[start : start + _BATCH]
        _insert_games(connection, saved, batch)
        yield len(batch)
    circles = ({"position": n, "circle": circle} for n, circle in enumerate(saved.circles, 1))
    _replace_rows(connection, tables.circles, saved.id, circles)
    checkpoints = (
        {
            "after_games": checkpoint.after,
            "checkmarks": checkpoint.checkmarks,
            "achievements": sorted(checkpoint.achievements),
            "from_paper": checkpoint.from_paper,
        }
        for checkpoint in saved.checkpoints
    )
    _replace_rows(connection, tables.checkpoints, saved.id, checkpoints)


def _expect_revision(connection: Connection, campaign_id: str, revision: str | None) -> None:
    if revision_of(connection, campaign_id) != revision:
        raise Stale


def _save_head(connection: Connection, campaign: Campaign, is_new: bool) -> None:
    table = tables.campaigns
    row = {
        "id": campaign.id,
        "name": campaign.name,
        "edition": campaign.edition,
        "players": list(campaign.players),
        "add_ons": sorted(campaign.add_ons),
        "archived": campaign.archived,
        "revision": campaign.revision,
        "destination": campaign.destination,
        "reminders": dict(campaign.reminders),
        "recency": (connection.scalar(sa.select(sa.func.max(table.c.recency))) or 0) + 1,
    }
    write = table.insert() if is_new else table.update().where(table.c.id == campaign.id)
    connection.execute(write, row)


def _make_room(connection: Connection, campaign: Campaign, stored: Sequence[Game]) -> _Numbered:
    """Deletes and renumbers stored games, and returns those that are still to be written."""
    table = tables.games
    now = {game.id: game for game in campaign.games}
    kept = {game.id: n for n, game in enumerate(stored, 1) if now.get(game.id) == game}
    numbered = list(enumerate(campaign.games, 1))
    one_game = table.c.id == sa.bindparam("game")
    gone = [{"game": game.id} for game in stored if game.id not in kept]
    _execute(connection, table.delete().where(one_game), gone)
    moved = [{"game": g.id, "number": n} for n, g in numbered if kept.get(g.id, n) != n]
    _execute(connection, table.update().where(one_game), moved)
    return [(n, game) for n, game in numbered if game.id not in kept]


def _insert_games(connection: Connection, campaign: Campaign, new: _Numbered) -> None:
    _execute(connection, tables.games.insert(), [_game_row(campaign, n, game) for n, game in new])
    entries = [
        {
            "game_id": game.id,
            "line": entry.line,
            "points": entry.points,
            "parts": None if entry.parts is None else "+".join(map(str, entry.parts)),
        }
        for _, game in new
        for entry in game.entries
    ]
    _execute(connection, tables.entries.insert(), entries)
    rulings = [
        {"game_id": game.id, "achievement": ruling.achievement, "unlocked": ruling.unlocked}
        for _, game in new
        for ruling in game.rulings
    ]
    _execute(connection, tables.rulings.insert(), rulings)


def _game_row(campaign: Campaign, number: int, game: Game) -> _Row:
    origin = game.origin or Origin(None, None, None)
    return {
        "id": game.id,
        "campaign_id": campaign.id,
        "number": number,
        "played_on": game.played_on,
        "players": list(game.players),
        "note": game.note,
        "counts": game.counts,
        "from_paper": game.from_paper,
        "imported": game.origin is not None,
        "source_id": origin.source_id,
        "source_date": origin.played_on,
        "source_total": origin.total,
        "backed_up": False,
    }


def _replace_rows(
    connection: Connection, table: sa.Table, owner: str, rows: Iterable[_Row]
) -> None:
    connection.execute(table.delete().where(table.c.campaign_id == owner))
    _execute(connection, table.insert(), [{"campaign_id": owner, **row} for row in rows])


def _execute(connection: Connection, statement: sa.Executable, rows: list[_Row]) -> None:
    if rows:
        connection.execute(statement, rows)
