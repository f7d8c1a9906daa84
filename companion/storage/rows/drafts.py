"""Unsaved score sheets, each as one JSON value."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

import sqlalchemy as sa

from companion.rules.editions import DEFAULT, EDITIONS
from companion.rules.records.campaign import Campaign, Entry, Game
from companion.rules.sheet.moves import Fate, Marker, Move
from companion.rules.sheet.sheet import Sheet
from companion.storage import tables
from companion.storage.database import Connection
from companion.storage.failures import Damaged, decoding
from companion.storage.rows import row_checksums


@dataclass(frozen=True)
class DraftKey:
    """Whose sheet it is, and which: the next game's unless `purpose` names another."""

    campaign_id: str | None
    purpose: str = "next"

    def __str__(self) -> str:
        return f"{self.campaign_id or ''}/{self.purpose}"


def load_all(connection: Connection) -> dict[DraftKey, Sheet]:
    return dict(map(read, connection.execute(tables.drafts.select()).all()))


def read(row: Any) -> tuple[DraftKey, Sheet]:
    row_checksums.expect(row.checksum, row_checksums.of(row.key, row.campaign_id, row.sheet))
    return DraftKey(row.campaign_id, row.key.partition("/")[2]), _sheet(row.sheet)


def load_readable(connection: Connection) -> dict[DraftKey, Sheet]:
    """Skips unreadable sheets, so that they do not cost a copy its games."""
    c, sheets = tables.drafts.c, dict[DraftKey, Sheet]()
    for key in connection.scalars(sa.select(c.key)).all():
        with suppress(Damaged), decoding():
            sheets.update(map(read, connection.execute(tables.drafts.select().where(c.key == key))))
    return sheets


def save(connection: Connection, key: DraftKey, sheet: Sheet | None) -> None:
    """None removes the draft. The draft of a campaign that is gone is dropped."""
    connection.execute(tables.drafts.delete().where(tables.drafts.c.key == str(key)))
    owner = sa.select(tables.campaigns.c.id).where(tables.campaigns.c.id == key.campaign_id)
    if sheet and (key.campaign_id is None or connection.scalar(owner)):
        row = {"key": str(key), "campaign_id": key.campaign_id, "sheet": _value(sheet)}
        connection.execute(
            tables.drafts.insert(), {**row, "checksum": row_checksums.of(*row.values())}
        )


def is_spent(key: DraftKey, sheet: Sheet, campaign: Campaign) -> bool:
    """Whether the sheet is for a new game, and that game has been saved."""
    is_edit = key.purpose.endswith(sheet.game.id)
    return not is_edit and campaign.number_of(sheet.game.id) is not None


def to_text(sheets: Mapping[DraftKey, Sheet]) -> str:
    return json.dumps([[key.campaign_id, key.purpose, _value(s)] for key, s in sheets.items()])


def from_text(text: str) -> dict[DraftKey, Sheet]:
    with decoding():
        return {DraftKey(owner, purpose): _sheet(s) for owner, purpose, s in json.loads(text)}


def _value(sheet: Sheet) -> dict[str, Any]:
    game = sheet.game
    return {
        "id": game.id,
        "date": game.played_on and game.played_on.isoformat(),
        "date_chosen": sheet.date_chosen,
        "players": game.players,
        "note": game.note,
        "counts": game.counts,
        "photo": game.photo,
        "entries": [[entry.line, entry.points, entry.parts] for entry in game.entries],
        "ticks": sorted([line, *marker] for line, marker in sheet.ticks),
        "just_total": sheet.just_total,
        "edition": sheet.edition.key,
        "cells": dict(sorted(sheet.cells)),
        "lifted": dict(sorted(sheet.lifted)),
        "was_saved": sheet.was_saved,
        "minutes": game.minutes,
        "minutes_chosen": sheet.minutes_chosen,
        "moves": [[m.line, *m.marker, m.fate.value, m.was.value, m.slot] for m in sheet.moves],
        "began": sheet.began and sheet.began.isoformat(),
    }


def _sheet(value: dict[str, Any]) -> Sheet:
    game = Game(
        id=value["id"],
        played_on=date.fromisoformat(value["date"]) if value["date"] else None,
        players=tuple(value["players"]),
        entries=tuple(
            Entry(line, points, None if parts is None else tuple(parts))
            for line, points, parts in value["entries"]
        ),
        note=value["note"],
        counts=value["counts"],
        photo=value.get("photo"),
        minutes=value.get("minutes"),
    )
    ticks = frozenset((line, Marker(*marker)) for line, *marker in value["ticks"])
    # Releases 1.0 and 1.1 stored no cells. Their lines are read as a saved game's are.
    return Sheet(
        game,
        ticks,
        value["just_total"],
        value["date_chosen"],
        edition=EDITIONS[value.get("edition", DEFAULT.key)],
        cells=_by_line(value.get("cells", {})),
        lifted=_by_line(value.get("lifted", {})),
        was_saved=value.get("was_saved", False),
        moves=tuple(
            Move(line, Marker(number, copy), Fate(fate), Fate(was), slot)
            for line, number, copy, fate, was, slot in value.get("moves", ())
        ),
        began=datetime.fromisoformat(value["began"]) if value.get("began") else None,
        minutes_chosen=value.get("minutes_chosen", False),
    )


def _by_line(value: Any) -> frozenset[tuple[str, Any]]:
    return frozenset((line, tuple(numbers)) for line, numbers in dict(value).items())
