"""A made-up edition that shares only `box_1` and `warehouse` with the base game, for other things.

It has no hearts and no add-ons, its hexagons take a checkmark, and a card brings a terrain.
"""

import pytest

from companion.messages import Message
from companion.rules.edition.edition import Edition, Rank
from companion.rules.edition.goals import Goal, Need
from companion.rules.edition.lines import OTHER, TOTAL, Input, Line, Markers, Section
from companion.rules.edition.pad import Pad
from companion.rules.edition.pieces import UNKNOWN_PIECES, PieceKind, Pieces
from companion.rules.edition.rewards import Box, Prize, Reward
from companion.rules.edition.track import Path, Track
from companion.rules.editions import EDITIONS
from companion.ui import theme
from companion.ui.editions import PRESENTATIONS
from companion.ui.editions.pictures import Picture, Pictures
from companion.ui.editions.words import RulesPage, Words

_LINES = (
    Line("dune", Input.MARKERS, terrain="dune", section=Section.OBJECTIVES),
    Line("canal", Input.MARKERS, terrain="canal", section=Section.OBJECTIVES),
    Line("reef", Input.MARKERS, terrain="reef", section=Section.OBJECTIVES, opened_by=("diving",)),
    Line("dune_flags", Input.ZONES, terrain="dune", section=Section.FLAGS),
    Line("longest_canal", Input.POINTS, terrain="canal", section=Section.LENGTHS),
    Line("warehouse", Input.COUNT, each=3, ceiling=9, opened_by=("warehouse",)),
    Line(OTHER, Input.POINTS, section=Section.OTHER),
)
_MARKERS = (
    Markers("dune", (3, 8)),
    Markers("canal", (3, 8)),
    Markers("reef", (9,), box=1),
    Markers("dune", (2,), card="camel"),
)
_TRACK = Track(
    (
        Path("pier", "box_1", 1),
        Path("box_1", "warehouse", 1),
        Path("box_1", "camel", 2),
        Path("warehouse", "oasis", 3),
        Path("camel", "oasis", 1),
    ),
    {
        "box_1": Reward(Prize.BOX, 1),
        **dict.fromkeys(("warehouse", "camel", "oasis"), Reward(Prize.ACHIEVEMENT, 6)),
    },
    {"oasis": (0.5, 0), "warehouse": (0, 1), "camel": (1, 1), "box_1": (0.5, 2), "pier": (0.5, 3)},
    forced_paths=1,
    paid=frozenset({"box_1", "warehouse", "camel", "oasis"}),
)
_GOALS = (
    Goal("nomad", 1, (Need("all_dunes", 15),), opens=7),
    Goal("mirage", 7, (Need(TOTAL, 40),), always_ask=True),
)
TINY = Edition(
    "tiny",
    Pad({line.key: line for line in _LINES}, _MARKERS, sums={"all_dunes": ("dune", "dune_flags")}),
    (Rank("drifter", 0, 1), Rank("guide", 20, 2), Rank("sultan", 40, 4)),
    _TRACK,
    {
        1: Box(1, gives=("diving",), tiles=(Pieces(PieceKind.OBJECTIVE_TILE, 2),)),
        6: Box(6, piece_by_piece=True),
        7: Box(7),
    },
    {goal.key: goal for goal in _GOALS},
    (Pieces(PieceKind.LANDSCAPE_TILE, 12, flags=1), Pieces(PieceKind.OBJECTIVE_TILE, 4)),
    {"camel": (Pieces(PieceKind.OBJECTIVE_TILE),), "oasis": (UNKNOWN_PIECES,)},
    bgg_id="1",
)


def _named(keys):
    return {key: Message(key.replace("_", " ").capitalize()) for key in keys}


WORDS = Words(
    TINY,
    {**_named(TINY.achievements), "warehouse": Message("Caravanserai")},
    _named(rank.key for rank in TINY.ranks),
    _named(TINY.pad.lines.keys() - {"warehouse"}),
    one_flag={"dune_flags": Message("Dune flag")},
    every_marker={key: Message(f"All {key}") for key in TINY.pad.with_markers},
    lengths=Message("Canal"),
    lengths_title=Message("The longest canal"),
    rules=RulesPage(
        (Message("Pour the sand."),),
        Message("Count."),
        later={"diving": (Message("Digging"), Message("Dig."))},
    ),
    what_to_count={"longest_canal": Message("Its tiles"), "warehouse": Message("Guests")},
    needs={"all_dunes": Message("{n} from dunes and their flags")},
)
PICTURES = Pictures(
    {
        "dune": Picture("hexagon", theme.GOLD),
        "canal": Picture("move", theme.WATER),
        "reef": Picture("star", theme.BRICK),
    }
)


@pytest.fixture
def tiny(monkeypatch):
    monkeypatch.setitem(EDITIONS, TINY.key, TINY)
    monkeypatch.setitem(PRESENTATIONS, TINY.key, lambda: (WORDS, PICTURES))
    return TINY
