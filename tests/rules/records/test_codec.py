"""The encoding is stored data, so every field of it is pinned here."""

import json
from dataclasses import MISSING, fields

import pytest

from companion.rules.merge import edits
from companion.rules.records import codec
from companion.rules.records.campaign import (
    Campaign,
    Edit,
    Game,
    KeptProgress,
    Origin,
    PaperCopy,
)
from companion.rules.records.wrap_up import WrapUp
from tests.fixtures.whole_game import GAME, PINNED

PAPER = PaperCopy(9, frozenset({"dam"}), frozenset({"s1"}), frozenset({"gift"}))
KEPT = KeptProgress(1, 12, *(frozenset({key}) for key in ("poet", "s2", "drinks", "gift")), 3)
CREW = Campaign(
    id="c",
    name="Crew",
    players=("Zoé",),
    games=(GAME,),
    circles=("a",),
    paper=PAPER,
    kept=(KEPT,),
    add_ons=frozenset("ba"),
    archived=True,
    edition_key="sakura",
    revision="r",
    destination="x",
    reminders=(("k", "t"),),
    card_photos=(("k", "p"),),
    edits=frozenset({Edit("name", "0123abcd", "4567ef01")}),
    free_boxes=True,
    first_collector="pilgrim",
    blossom_destination="gift",
    renamed=(("Zoe", "Zoé"),),
)
WRITTEN = {
    "id": "c",
    "name": "Crew",
    "edition": "sakura",
    "players": ["Zoé"],
    "add_ons": ["a", "b"],
    "archived": True,
    "destination": "x",
    "reminders": [["k", "t"]],
    "card_photos": [["k", "p"]],
    "circles": ["a"],
    "paper": {
        "checkmarks": 9,
        "achievements": ["dam"],
        "blossom_spaces": ["s1"],
        "used_cards": ["gift"],
    },
    "kept": [
        {
            "after": 1,
            "circles": 12,
            "ready_cards": ["gift"],
            "checkmarks": 3,
            "achievements": ["poet"],
            "blossom_spaces": ["s2"],
            "used_cards": ["drinks"],
        }
    ],
    "free_boxes": True,
    "first_collector": "pilgrim",
    "blossom_destination": "gift",
    "renamed": [["Zoe", "Zoé"]],
    "edits": [["name", "0123abcd", "4567ef01"]],
    "games": [
        {
            "id": "g",
            "date": "2026-03-07",
            "players": ["Zoé"],
            "note": "Rain",
            "photo": "a" * 32,
            "counts": False,
            "from_paper": True,
            "entries": [
                ["village", 0, []],
                ["river", 9, [4, 5]],
                ["other", 3, None],
                ["cherry", 4, None],
            ],
            "rulings": [["poet", True]],
            "origin": ["p1", "2026-03-06", 16, "Crew", 4],
            "wrap_up": {
                "collected": 7,
                "played": ["drinks", "gift"],
                "surrounded": False,
                "spent": [["recharge", "gift", 5]],
            },
            "minutes": 47,
        }
    ],
}


@pytest.mark.parametrize("sample", [CREW, GAME, GAME.origin, GAME.wrap_up, PAPER, KEPT])
def test_the_samples_fill_every_field(sample):
    defaults = [one for one in fields(sample) if one.default is not MISSING]
    assert [one.name for one in defaults if getattr(sample, one.name) == one.default] == []


def test_a_campaign_is_written_and_read_as_pinned():
    assert json.dumps(codec.write_campaign(CREW)) == json.dumps(WRITTEN)
    read = codec.read_campaign(WRITTEN)
    assert (read, read.edits) == (CREW, CREW.edits)


@pytest.mark.parametrize(
    ("game", "digests"),
    [
        (GAME, "a3a4bafe 9fa8b462 64297014 6e15aae1 7b290acc"),
        (
            Game("g", origin=Origin(None, None, None), wrap_up=WrapUp(0)),
            "aae734c9 cf1cbb66 055539df 1d8fc6ce 13a9654f",
        ),
    ],
)
def test_a_games_digests_are_those_of_version_1_1(game, digests):
    parts = edits.game_parts(game)
    others = (parts[f"g/{part}"] for part in ("players", "note", "photo", "wrap_up"))
    assert [*map(edits.digest, (edits.sheet_of(game), *others))] == digests.split()


def test_a_groups_digests_are_those_of_version_1_1():
    digests = {
        "name": "7f306272",
        "players": "78892824",
        "add_ons": "3554d2b8",
        "archived": "b5bea41b",
        "destination": "ba2df490",
        "circles": "0eb5b8d6",
        "free_boxes": "b5bea41b",
        "first_collector": "dc15bb02",
        "blossom_destination": "93fc7a8c",
        "reminder:k": "8ca5d815",
    }
    parts = edits.group_parts(CREW)
    assert {part: edits.digest(parts[part]) for part in digests} == digests


def test_the_digests_of_the_later_parts_stay():
    parts = edits.group_parts(CREW) | edits.game_parts(GAME)
    later = ("paper", "kept", "renamed", *(f"g/{part}" for part in edits.SHEET_PARTS))
    assert " ".join(edits.digest(parts[part]) for part in later) == (
        "306410da 8b4d74e4 72ea72b6 40e0d532 11239707 456e2e3f 1c28f2eb 53f9346d bbc677f9"
    )


def test_a_duration_is_a_part_only_where_it_is_known():
    assert edits.digest(edits.game_parts(PINNED)["g/minutes"]) == "9864bbf4"
    parts = {part.removeprefix("g/") for part in edits.game_parts(Game("g"))}
    assert parts == {*edits.SHEET_PARTS, "players", "note", "photo", "wrap_up"}
