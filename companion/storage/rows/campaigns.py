"""Reading campaigns from their rows."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from companion.rules.records import codec
from companion.rules.records.campaign import Campaign, Entry, Game, HandMark, Origin
from companion.rules.records.game_fields import COLUMN_FIELDS
from companion.storage import tables
from companion.storage.database import Connection
from companion.storage.failures import decoding
from companion.storage.rows import row_checksums
from companion.storage.rows.soundness import checked

_Stored = sa.Row[*tuple[Any, ...]]
_LISTED = ("id", "name", "archived", "revision", "edition", "recency")
# A game's row is read with its fields first, as reading by position is quicker than by name.
_GAME_NAMES = [field.name for field in COLUMN_FIELDS]
_GAME_ROWS = sa.select(
    *(tables.games.c[name] for name in _GAME_NAMES),
    *(column for column in tables.games.c if column.name not in _GAME_NAMES),
).order_by("number")
_JSON_FIELDS = [field for field in COLUMN_FIELDS if field.form.column is object]


def _unchanged(value: Any) -> Any:
    return value


# How each field of a campaign is read from the column of its name.
FIELDS: Mapping[str, Callable[[Any], Any]] = {
    "edition": _unchanged,
    "revision": _unchanged,
    "name": _unchanged,
    "players": tuple,
    "add_ons": frozenset,
    "archived": _unchanged,
    "reminders": codec.read_by_card,
    "card_photos": codec.read_by_card,
    "renamed": codec.read_renamed,
    "edits": codec.read_edits,
    "free_boxes": _unchanged,
    "destination": _unchanged,
    "first_collector": _unchanged,
    "blossom_destination": _unchanged,
    "paper": codec.read_paper,
    "kept": lambda plain: tuple(map(codec.read_kept, plain)),
}


@dataclass(frozen=True)
class Group:
    """Enough of a campaign to list it without reading its games."""

    id: str
    name: str
    archived: bool
    revision: str
    edition_key: str


def list_groups(connection: Connection) -> list[Group]:
    """Lists the groups, the last changed first."""
    c = tables.campaigns.c
    query = sa.select(sa.type_coerce(c.checksum, sa.Text), *(c[name] for name in _LISTED))
    with decoding():
        return [_group(*row) for row in connection.execute(query.order_by(c.recency.desc())).all()]


# Every action lists the groups several times, and all rows but one are as they were.
@lru_cache(maxsize=1024, typed=True)
def _group(checksum: str | None, *values: Any) -> Group:
    row = dict(zip(_LISTED, values, strict=True))
    if checksum is None:
        checked(Campaign(row["id"], row["name"], edition_key=row["edition"]))
    else:
        stored = row_checksums.only(json.loads(checksum), _LISTED)
        row_checksums.expect(stored, row_checksums.of_fields(row))
    return Group(row["id"], row["name"], row["archived"], row["revision"], row["edition"])


def from_columns(campaign_id: str, edition: str, **fields: Any) -> Campaign:
    """Builds a campaign from fields that are named as their columns are."""
    return Campaign(campaign_id, edition_key=edition, **fields)


def count_games_without_backup(connection: Connection) -> int:
    return connection.scalar(sa.select(sa.func.count()).where(~tables.games.c.backed_up)) or 0


def count_by_year(connection: Connection) -> dict[int, tuple[int, int]]:
    """Maps each year to its number of games and their minutes."""
    c = tables.games.c
    year = sa.extract("year", c.played_on)
    query = sa.select(year, sa.func.count(), sa.func.total(c.minutes)).group_by(year)
    return {n: (games, int(minutes)) for n, games, minutes in connection.execute(query) if n}


def groups_by_source_id(connection: Connection) -> dict[str, str]:
    """Maps each imported play's id to its campaign's. Of several, the last changed loses."""
    c = tables.games.c
    query = sa.select(c.source_id, c.campaign_id).join(tables.campaigns)
    rows = query.where(c.source_id.is_not(None)).order_by(tables.campaigns.c.recency.desc())
    return {row.source_id: row.campaign_id for row in connection.execute(rows)}


def mark_backed_up(connection: Connection, campaign_ids: Iterable[str]) -> None:
    games = tables.games
    connection.execute(
        games.update().where(games.c.campaign_id == sa.bindparam("owner")),
        [{"owner": one, "backed_up": True} for one in campaign_ids],
    )


def load(connection: Connection, campaign_id: str) -> Campaign | None:
    with decoding():
        query = tables.campaigns.select().where(tables.campaigns.c.id == campaign_id)
        row = connection.execute(query).first()
        if row is None:
            return None
        games = _games(connection, tables.games.c.campaign_id == campaign_id)
        return _verified(row, games, load_circles(connection, campaign_id))


def load_all(connection: Connection) -> list[Campaign]:
    """Loads all campaigns, the last changed first, in as few statements as one campaign takes."""
    with decoding():
        games = defaultdict(list)
        for stored, game in _games(connection, sa.true()):
            games[stored.campaign_id].append((stored, game))
        circles = defaultdict(list)
        for row in connection.execute(tables.circles.select().order_by("position")).all():
            circles[row.campaign_id].append(row.circle)
        heads = tables.campaigns.select().order_by(tables.campaigns.c.recency.desc())
        rows = connection.execute(heads).all()
        return [_verified(row, games[row.id], tuple(circles[row.id])) for row in rows]


def _verified(
    row: _Stored, games: list[tuple[_Stored, Game]], circles: tuple[str, ...]
) -> Campaign:
    """Builds a campaign and verifies it. Rows without a checksum must be within the limits."""
    fields = {name: read(getattr(row, name)) for name, read in FIELDS.items() if name != "kept"}
    bare = from_columns(row.id, games=tuple(game for _, game in games), circles=circles, **fields)
    if isinstance(row.kept, dict):
        # Its checkpoints could not be converted. Checking the limits may name the cause.
        checked(bare)
    campaign = replace(bare, kept=FIELDS["kept"](row.kept))
    if row.checksum is None or any(stored.checksum is None for stored, _ in games):
        checked(campaign)
    row_checksums.expect(row.checksum, row_checksums.of_campaign(campaign, row.recency))
    for stored, game in games:
        row_checksums.expect(stored.checksum, row_checksums.of_game(game))
    return campaign


def load_field(connection: Connection, campaign_id: str, name: str) -> Any:
    """Loads one field without verifying it, as `load_games` and `load_circles` do too."""
    c = tables.campaigns.c
    return FIELDS[name](connection.scalar(sa.select(c[name]).where(c.id == campaign_id)))


def load_games(connection: Connection, which: sa.ColumnElement[bool]) -> tuple[Game, ...]:
    return tuple(game for _, game in _games(connection, which))


def _games(connection: Connection, which: sa.ColumnElement[bool]) -> list[tuple[_Stored, Game]]:
    def rows(query: sa.Select[*tuple[Any, ...]]) -> Sequence[_Stored]:
        return connection.execute(query.where(which)).all()

    entries, hand_marks = defaultdict(list), defaultdict(list)
    for game_id, line, points, parts in rows(tables.entries.select().join(tables.games)):
        entries[game_id].append(_entry(line, points, parts))
    for game_id, achievement, unlocked in rows(tables.rulings.select().join(tables.games)):
        hand_marks[game_id].append(HandMark(achievement, unlocked))
    games = rows(_GAME_ROWS)
    return [(row, _game(row, entries[row.id], hand_marks[row.id])) for row in games]


def load_circles(connection: Connection, campaign_id: str) -> tuple[str, ...]:
    c = tables.circles.c
    query = sa.select(c.circle).where(c.campaign_id == campaign_id).order_by(c.position)
    return tuple(connection.scalars(query))


# Most entries recur from game to game, and sharing them saves time and memory.
@lru_cache(maxsize=4096, typed=True)
def _entry(line: str, points: int, parts: str | None) -> Entry:
    known = None if parts is None else tuple(int(part) for part in parts.split("+") if part)
    return Entry(line, points, known)


def _game(row: _Stored, entries: list[Entry], hand_marks: list[HandMark]) -> Game:
    values = dict(zip(_GAME_NAMES, row, strict=False))
    for field in _JSON_FIELDS:
        values[field.name] = field.form.read(values[field.name])
    if row.imported:
        values["origin"] = Origin(
            row.source_id, row.source_date, row.source_total, row.source_group, row.source_number
        )
    return Game(row.id, entries=tuple(entries), hand_marks=tuple(hand_marks), **values)
