"""Writing campaigns as rows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from companion.rules.records import codec
from companion.rules.records.campaign import Campaign, Game, Origin
from companion.rules.records.game_fields import COLUMN_FIELDS
from companion.storage import tables
from companion.storage.database import Connection
from companion.storage.failures import Stale
from companion.storage.rows import row_checksums

_Row = dict[str, Any]
# A game with its campaign's id and its number.
_Numbered = list[tuple[str, int, Game]]
_BATCH = 250  # games


def revision_of(connection: Connection, campaign_id: str) -> str | None:
    c = tables.campaigns.c
    revision: str | None = connection.scalar(sa.select(c.revision).where(c.id == campaign_id))
    return revision


def delete(connection: Connection, seen: Campaign) -> None:
    _expect_revision(connection, seen.id, seen.revision)
    connection.execute(tables.campaigns.delete().where(tables.campaigns.c.id == seen.id))


def write_all(
    connection: Connection, steps: Sequence[tuple[Campaign | None, Campaign]]
) -> Iterator[int]:
    """Writes each campaign's changes, provided that the stored campaign is still the one seen.

    New campaigns share their statements, so that many cost no more than their games. Yields the
    size of each batch of games written, so that long work can show progress.
    """
    table = tables.campaigns
    fresh = [saved.id for seen, saved in steps if seen is None]
    if fresh and not set(connection.scalars(sa.select(table.c.id))).isdisjoint(fresh):
        raise Stale
    newest = connection.scalar(sa.select(sa.func.max(table.c.recency))) or 0
    heads, games = [], _Numbered()
    for recency, (seen, saved) in enumerate(steps, newest + 1):
        if seen is None:
            heads.append(_campaign_row(saved, recency))
        else:
            _expect_revision(connection, saved.id, seen.revision)
            connection.execute(
                table.update().where(table.c.id == saved.id), _campaign_row(saved, recency)
            )
            connection.execute(
                tables.circles.delete().where(tables.circles.c.campaign_id == saved.id)
            )
        games += _make_room(connection, saved, seen.games if seen else ())
    _execute(connection, table.insert(), heads)
    for start in range(0, len(games), _BATCH):
        _insert_games(connection, batch := games[start : start + _BATCH])
        yield len(batch)
    _insert_circles(connection, [saved for _seen, saved in steps])


def _expect_revision(connection: Connection, campaign_id: str, revision: str | None) -> None:
    if revision_of(connection, campaign_id) != revision:
        raise Stale


def _campaign_row(campaign: Campaign, recency: int) -> _Row:
    plain = codec.write_campaign(replace(campaign, games=()))
    # These two have tables of their own.
    del plain["games"], plain["circles"]
    return plain | {
        "reminders": dict(campaign.reminders),
        "card_photos": dict(campaign.card_photos),
        "revision": campaign.revision,
        "recency": recency,
        "checksum": row_checksums.of_campaign(campaign, recency),
    }


def _insert_circles(connection: Connection, campaigns: Sequence[Campaign]) -> None:
    circles = [
        {"campaign_id": campaign.id, "position": n, "circle": circle}
        for campaign in campaigns
        for n, circle in enumerate(campaign.circles, 1)
    ]
    _execute(connection, tables.circles.insert(), circles)


def _make_room(connection: Connection, campaign: Campaign, stored: Sequence[Game]) -> _Numbered:
    """Deletes and renumbers stored games, and returns the games that are still to be written."""
    numbered = list(enumerate(campaign.games, 1))
    if not stored:
        return [(campaign.id, n, game) for n, game in numbered]
    table = tables.games
    now = {game.id: game for game in campaign.games}
    kept = {game.id: n for n, game in enumerate(stored, 1) if now.get(game.id) == game}
    one_game = table.c.id == sa.bindparam("game")
    gone = [{"game": game.id} for game in stored if game.id not in kept]
    _execute(connection, table.delete().where(one_game), gone)
    moved = [{"game": g.id, "number": n} for n, g in numbered if kept.get(g.id, n) != n]
    _execute(connection, table.update().where(one_game), moved)
    return [(campaign.id, n, game) for n, game in numbered if game.id not in kept]


def _insert_games(connection: Connection, new: _Numbered) -> None:
    _execute(connection, tables.games.insert(), [_game_row(*one) for one in new])
    entries = [
        {
            "game_id": game.id,
            "line": entry.line,
            "points": entry.points,
            "parts": None if entry.parts is None else "+".join(map(str, entry.parts)),
        }
        for *_, game in new
        for entry in game.entries
    ]
    _execute(connection, tables.entries.insert(), entries)
    hand_marks = [
        {"game_id": game.id, "achievement": hand_mark.achievement, "unlocked": hand_mark.unlocked}
        for *_, game in new
        for hand_mark in game.hand_marks
    ]
    _execute(connection, tables.rulings.insert(), hand_marks)


def _game_row(campaign_id: str, number: int, game: Game) -> _Row:
    origin = game.origin or Origin(None, None, None)
    row = {
        "id": game.id,
        "campaign_id": campaign_id,
        "number": number,
        "imported": game.origin is not None,
        "source_id": origin.source_id,
        "source_date": origin.played_on,
        "source_total": origin.total,
        "source_group": origin.group,
        "source_number": origin.number,
        "backed_up": False,
        "checksum": row_checksums.of_game(game),
    }
    for field in COLUMN_FIELDS:
        value = getattr(game, field.name)
        row[field.name] = field.form.write(value) if field.form.column is object else value
    return row


def _execute(connection: Connection, statement: sa.Executable, rows: list[_Row]) -> None:
    if rows:
        connection.execute(statement, rows)
