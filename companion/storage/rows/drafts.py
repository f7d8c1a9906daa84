"""Unsaved score sheets, each as one JSON value."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa

from companion.rules.editions import DEFAULT, EDITIONS
from companion.rules.records.campaign import Campaign
from companion.rules.records.game_fields import DRAFT_FIELDS, read_game, write_game
from companion.rules.records.wrap_up import WrapUp
from companion.rules.sheet import clock
from companion.rules.sheet.moves import FURTHER_SLOT, Fate, Marker, Move, Objective, Spot
from companion.rules.sheet.play_along import SLOTS
from companion.rules.sheet.sheet import Sheet
from companion.storage import tables
from companion.storage.database import Connection
from companion.storage.failures import Damaged, decoding
from companion.storage.rows import row_checksums

# A draft's JSON begins with these keys, in this order. Its checksum covers the order.
_FIRST_KEYS = """
    id date date_chosen players note counts photo entries ticks just_total edition cells lifted
    was_saved
"""


@dataclass(frozen=True)
class DraftKey:
    """Names a draft by its campaign and its purpose, which is the next game by default."""

    campaign_id: str | None
    purpose: str = "next"

    def __str__(self) -> str:
        return f"{self.campaign_id or ''}/{self.purpose}"


def load_all(connection: Connection) -> dict[DraftKey, Sheet]:
    return dict(map(read, connection.execute(tables.drafts.select()).all()))


def read(row: Any) -> tuple[DraftKey, Sheet]:
    row_checksums.expect(row.checksum, row_checksums.of(row.key, row.campaign_id, row.sheet))
    return DraftKey(row.campaign_id, row.key.partition("/")[2]), _read_sheet(row.sheet)


def load_readable(connection: Connection) -> dict[DraftKey, Sheet]:
    """Loads the drafts and skips damaged ones, so that a copy's games can still be read."""
    c, sheets = tables.drafts.c, dict[DraftKey, Sheet]()
    for key in connection.scalars(sa.select(c.key)).all():
        with suppress(Damaged), decoding():
            sheets.update(map(read, connection.execute(tables.drafts.select().where(c.key == key))))
    return sheets


def save(connection: Connection, key: DraftKey, sheet: Sheet | None) -> None:
    """Stores a draft, or removes it if the sheet is None or its campaign is gone."""
    connection.execute(tables.drafts.delete().where(tables.drafts.c.key == str(key)))
    owner = sa.select(tables.campaigns.c.id).where(tables.campaigns.c.id == key.campaign_id)
    if sheet and (key.campaign_id is None or connection.scalar(owner)):
        row = {"key": str(key), "campaign_id": key.campaign_id, "sheet": _write_sheet(sheet)}
        connection.execute(
            tables.drafts.insert(), {**row, "checksum": row_checksums.of(*row.values())}
        )


def is_spent(key: DraftKey, sheet: Sheet, campaign: Campaign) -> bool:
    """Whether the sheet is for a new game, and that game has been saved."""
    is_edit = key.purpose.endswith(sheet.game.id)
    return not is_edit and campaign.number_of(sheet.game.id) is not None


def to_text(sheets: Mapping[DraftKey, Sheet]) -> str:
    return json.dumps(
        [[key.campaign_id, key.purpose, _write_sheet(s)] for key, s in sheets.items()]
    )


def from_text(text: str) -> dict[DraftKey, Sheet]:
    with decoding():
        return {DraftKey(owner, purpose): _read_sheet(s) for owner, purpose, s in json.loads(text)}


def _write_sheet(sheet: Sheet) -> dict[str, Any]:
    return {
        **dict.fromkeys(_FIRST_KEYS.split()),
        **write_game(sheet.game, DRAFT_FIELDS),
        "date_chosen": sheet.date_chosen,
        "ticks": sorted([line, *marker] for line, marker in sheet.ticks),
        "just_total": sheet.just_total,
        "edition": sheet.edition.key,
        "cells": dict(sorted(sheet.cells)),
        "lifted": dict(sorted(sheet.lifted)),
        "was_saved": sheet.was_saved,
        "minutes_chosen": sheet.minutes_chosen,
        "collected": sheet.game.wrap_up.collected,
        "total_aside": sheet.total_aside,
        "saved": sheet.saved and _write_sheet(sheet.saved),
        "disputed": sorted(sheet.disputed),
        "spots": [[one, _write_spot(spot)] for one, spot in sorted(sheet.spots)],
        "taps": [[m.objective, m.fate, m.was, m.spot and _write_spot(m.spot)] for m in sheet.moves],
        "has_further_slot": sheet.has_further_slot,
        "open_at_once": sorted(sheet.open_at_once),
        "began": sheet.began and sheet.began.isoformat(),
        "ended": sheet.ended and sheet.ended.isoformat(),
    }


def _write_spot(spot: Spot) -> list[object]:
    return [spot.fate, spot.slot, spot.since and spot.since.isoformat()]


def _read_sheet(value: dict[str, Any]) -> Sheet:
    # The oldest drafts hold no photo.
    game = read_game({"photo": None, **value}, DRAFT_FIELDS, wrap_up=WrapUp(value.get("collected")))
    ticks = frozenset((line, Marker(*marker)) for line, *marker in value["ticks"])
    # Releases 1.0 and 1.1 stored no cells. Their lines are read as a saved game's are.
    sheet = Sheet(
        game,
        ticks,
        value["just_total"],
        value["date_chosen"],
        edition=EDITIONS[value.get("edition", DEFAULT.key)],
        cells=_read_by_line(value.get("cells", {})),
        lifted=_read_by_line(value.get("lifted", {})),
        was_saved=value.get("was_saved", False),
        total_aside=value.get("total_aside"),
        saved=_read_sheet(value["saved"]) if value.get("saved") else None,
        disputed=frozenset(value.get("disputed", ())),
        spots=frozenset(
            (_read_objective(*one), _read_spot(*spot)) for one, spot in value.get("spots", ())
        ),
        moves=tuple(
            Move(_read_objective(*one), Fate(fate), Fate(was), spot and _read_spot(*spot))
            for one, fate, was, spot in value.get("taps", ())
        ),
        has_further_slot=value.get("has_further_slot", False),
        open_at_once=frozenset(_read_objective(*one) for one in value.get("open_at_once", ())),
        began=_read_moment(value.get("began")),
        ended=_read_moment(value.get("ended")),
        minutes_chosen=value.get("minutes_chosen", False),
    )
    return _with_moves_of_1_2(sheet, value["moves"]) if value.get("moves") else sheet


def _with_moves_of_1_2(sheet: Sheet, stored: Any) -> Sheet:
    """Adds Play along's markers to a draft of release 1.2, which stored only the taps.

    Of their times it stored only the first.
    """
    spots, moves, fourth = dict[Objective, Spot](), [], set[Objective]()
    for line, number, copy, fate, was, slot in stored:
        one = Objective(line, Marker(number, copy))
        moves.append(Move(one, Fate(fate), Fate(was), spots.pop(one, None)))
        if fate == Fate.TO_COME:
            fourth.discard(one)
        elif line:
            spots[one] = Spot(Fate(fate), slot, sheet.began)
            fourth |= {one} if slot == SLOTS else set()
    ended = None
    if sheet.began and sheet.game.minutes and clock.shows_the_end(sheet):
        ended = sheet.began + timedelta(minutes=sheet.game.minutes)
    return replace(
        sheet,
        spots=frozenset(spots.items()),
        moves=tuple(moves),
        has_further_slot=FURTHER_SLOT in moves,
        open_at_once=frozenset(fourth),
        ended=ended,
    )


def _read_objective(line: str, marker: Any) -> Objective:
    return Objective(line, Marker(*marker))


def _read_spot(fate: str, slot: int | None, since: str | None) -> Spot:
    return Spot(Fate(fate), slot, _read_moment(since))


def _read_moment(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text) if text else None


def _read_by_line(value: Any) -> frozenset[tuple[str, Any]]:
    return frozenset((line, tuple(numbers)) for line, numbers in dict(value).items())
