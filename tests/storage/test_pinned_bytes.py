"""What is stored of a game in rows, drafts and checksums. A later field only adds to it."""

import json
from dataclasses import replace
from datetime import datetime

from companion.rules.editions.sakura import SAKURA
from companion.rules.records.campaign import Campaign, Game
from companion.rules.sheet.moves import Fate, Marker, Move, Objective, Spot
from companion.rules.sheet.sheet import Sheet
from companion.storage.rows import drafts, row_checksums
from companion.storage.rows.drafts import DraftKey
from tests.fixtures.campaigns import query
from tests.fixtures.whole_game import PINNED

COLUMNS = """id, played_on, players, note, counts, from_paper, imported, source_id, source_date,
    source_total, source_group, source_number, photo, wrap_up, minutes, checksum"""
ROWS = [
    (
        "g",
        "2026-03-07",
        '["Zo\\u00e9"]',
        "Rain",
        0,
        1,
        1,
        "p1",
        "2026-03-06",
        16,
        "Crew",
        4,
        "a" * 32,
        '{"collected": 7, "played": ["drinks", "gift"], "surrounded": false, '
        '"spent": [["recharge", "gift", 5]]}',
        47,
        "bd3039a6",
    ),
    ("blank", None, "[]", "", 1, 0, 0, None, None, None, None, None, None, None, None, "c10f6dd4"),
]
DRAFT = {
    "id": "g",
    "date": "2026-03-07",
    "date_chosen": True,
    "players": ["Zoé"],
    "note": "Rain",
    "counts": False,
    "photo": "a" * 32,
    "entries": [["village", 0, []], ["river", 9, [4, 5]], ["other", 3, None], ["cherry", 4, None]],
    "ticks": [["river", 4, 0], ["river", 5, 0]],
    "just_total": None,
    "edition": "sakura",
    "cells": {"cherry_flags": [None, 3]},
    "lifted": {},
    "was_saved": False,
    "minutes": 47,
    "minutes_chosen": True,
    "collected": 7,
    "total_aside": None,
    "saved": None,
    "disputed": [],
    "spots": [[["river", [5, 0]], ["open", 1, "2026-03-07T20:00:00"]]],
    "taps": [[["river", [5, 0]], "completed", "open", ["open", 1, "2026-03-07T20:00:00"]]],
    "has_further_slot": False,
    "open_at_once": [],
    "began": "2026-03-07T20:00:00",
    "ended": None,
}


async def test_a_games_rows(book, host):
    crew = Campaign("c", "Crew", edition_key=SAKURA.key, games=(PINNED, Game("blank")))
    await book.commit((None, crew))
    path = host.database_path
    assert query(path, f"SELECT {COLUMNS} FROM games ORDER BY number") == ROWS
    assert query(path, "SELECT line, points, parts FROM entries ORDER BY line") == [
        ("cherry", 4, None),
        ("other", 3, None),
        ("river", 9, "4+5"),
        ("village", 0, ""),
    ]
    assert query(path, "SELECT * FROM rulings") == [("g", "poet", 1)]


def test_a_campaigns_checksums():
    crew = Campaign("c", "Crew", edition_key=SAKURA.key, games=(PINNED,), revision="r")
    assert row_checksums.of_campaign(crew, 3) == {
        "edition": "682d5c81",
        "games": "e601b507",
        "id": "7b237062",
        "name": "d0bcc1ac",
        "recency": "7e19503a",
        "revision": "66c7b925",
    }


def test_a_drafts_keys_values_and_order():
    five, began = Objective("river", Marker(5, 0)), datetime(2026, 3, 7, 20)
    spot = Spot(Fate.OPEN, 1, began)
    sheet = replace(
        Sheet.of(PINNED, SAKURA),
        cells=frozenset({("cherry_flags", (None, 3))}),
        spots=frozenset({(five, spot)}),
        moves=(Move(five, Fate.COMPLETED, Fate.OPEN, spot),),
        began=began,
    )
    [(_, _, value)] = json.loads(drafts.to_text({DraftKey("c"): sheet}))
    assert [pair for pair in value.items() if pair[0] in DRAFT] == [*DRAFT.items()]
