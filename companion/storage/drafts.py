"""Unsaved score sheets, each as one JSON value."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

import sqlalchemy as sa

from companion.rules.campaign import Campaign, Entry, Game
from companion.rules.editions import DEFAULT, EDITIONS
from companion.rules.sheet import Marker, Sheet
from companion.storage import tables
from companion.storage.database import Connection
from companion.storage.failures import decoding


@dataclass(frozen=True)
class DraftKey:
    """Whose sheet it is, and which: the next game's unless `purpose` names another."""

    campaign_id: str | None
    purpose: str = "next"

    def __str__(self) -> str:
        return f"{self.campaign_id or ''}/{self.purpose}"


def load_all(connection: Connection) -> dict[DraftKey, Sheet]:
    return {
        DraftKey(row.campaign_id, row.key.partition("/")[2]): _sheet(row.sheet)
        for row in connection.execute(tables.drafts.select())
    }


def save(connection: Connection, key: DraftKey, sheet: Sheet | None) -> None:
    """None removes the draft. The draft of a campaign that is gone is dropped."""
    connection.execute(tables.drafts.delete().where(tables.drafts.c.key == str(key)))
    owner = sa.select(tables.campaigns.c.id).where(tables.campaigns.c.id == key.campaign_id)
    if sheet and (key.campaign_id is None or connection.scalar(owner)):
        row = {"key": str(key), "campaign_id": key.campaign_id, "sheet": _value(sheet)}
        connection.execute(tables.drafts.insert(), row)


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
    )
    ticks = frozenset((line, Marker(*marker)) for line, *marker in value["ticks"])
    edition = EDITIONS[value.get("edition", DEFAULT.key)]
    return Sheet(game, ticks, value["just_total"], value["date_chosen"], edition)
