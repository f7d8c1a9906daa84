"""Every fact of Dorfromantik: The Board Game. The keys are stored, so they never change."""

from dataclasses import replace

from companion.rules.edition.edition import Edition, Rank
from companion.rules.edition.goals import Goal, Need
from companion.rules.edition.lines import OTHER, TOTAL, Hearts, Input, Line, Markers, Section
from companion.rules.edition.pad import Pad
from companion.rules.edition.pieces import UNKNOWN_PIECES, PieceKind, Pieces
from companion.rules.edition.rewards import Box, Prize, Reward
from companion.rules.edition.track import Path, Track

EDITION = "base"

TERRAINS = ("forest", "grain", "village", "rail", "river")
FLAGS = ("forest_flags", "grain_flags", "village_flags")
LENGTHS = ("longest_rail", "longest_river")
RED_HEARTS = "red_hearts"

FIRST_MARKERS = (4, 5, 5, 6, 6)
# This box brings a further marker for each terrain, and each of these cards brings one.
MARKER_BOX = 1
BOX_MARKER = 4  # points
CARD_MARKER = 7  # points
MARKER_CARDS = {"forest": "deer", "grain": "farm", "village": "castle"}

HEART_EDGES = 6
# The fewest checkmarks with which a group can hold 1, 2, 3 and 4 red hearts.
HEART_THRESHOLDS = (2, 21, 31, 45)

# A bonus line has the key of the achievement that unlocks it.
_BONUS_LINES = (
    Line(RED_HEARTS, Input.HEARTS, ceiling=HEART_EDGES, keys=HEART_EDGES),
    Line("circus", Input.YES_NO, each=10, ceiling=10),
    Line("signalman", Input.COUNT, each=2, keys=10),
    Line("shepherdess", Input.COUNT, keys=16),
    Line("hill", Input.COUNT, each=2, keys=10),
    Line("construction_site", Input.COUNT, each=7, ceiling=21, keys=3),
    Line("balloon_launch_site", Input.COUNT, each=2, keys=16),
    Line("golden_heart", Input.COUNT, each=2, ceiling=12, keys=HEART_EDGES),
    Line("forest_cabin", Input.BUILDING, terrain="forest", capped_by="forest"),
    Line("harvest_festival", Input.BUILDING, terrain="grain", capped_by="grain"),
    Line("watchtower", Input.BUILDING, terrain="village", capped_by="village"),
    Line("locomotive", Input.BUILDING, terrain="rail", capped_by="rail"),
    Line("ship", Input.BUILDING, terrain="river", capped_by="river"),
    Line("train_station", Input.COUNT, terrain="rail", capped_by="longest_rail"),
    Line("harbor", Input.COUNT, terrain="river", capped_by="longest_river"),
)
BONUSES = tuple(line.key for line in _BONUS_LINES)

ADD_ONS = {
    "great_mill": ("great_mill",),
    "wetterau": ("adolf_tower", "tv_tower", "pegasus"),
    "duel": (
        "wraparound_objectives",
        "double_objectives",
        "photographer",
        "old_oak",
        "granary",
        "school",
    ),
}
ADD_ON_LINES = tuple(line for lines in ADD_ONS.values() for line in lines)

# In the order of the score pad.
LINES = {
    line.key: line
    for line in (
        *(Line(key, Input.MARKERS, terrain=key, section=Section.OBJECTIVES) for key in TERRAINS),
        *(
            Line(key, Input.ZONES, terrain=key.removesuffix("_flags"), section=Section.FLAGS)
            for key in FLAGS
        ),
        *(
            Line(key, Input.POINTS, terrain=key.removeprefix("longest_"), section=Section.LENGTHS)
            for key in LENGTHS
        ),
        *(replace(line, opened_by=(line.key,)) for line in _BONUS_LINES),
        *(Line(key, Input.POINTS, section=Section.ADD_ONS) for key in ADD_ON_LINES),
        Line(OTHER, Input.POINTS, section=Section.OTHER),
    )
}

RANKS = (
    Rank("vagabond", 0, 1),
    Rank("newsboy", 100, 2),
    Rank("fisherwoman", 110, 3),
    Rank("coachman", 120, 3),
    Rank("night_watchman", 130, 4),
    Rank("actress", 140, 4),
    Rank("landlady", 150, 5),
    Rank("forest_ranger", 160, 5),
    Rank("farmers_wife", 170, 6),
    Rank("engineer", 180, 6),
    Rank("ringmaster", 190, 7),
    Rank("captain", 200, 7),
    Rank("harbormaster", 210, 8),
    Rank("station_master", 220, 8),
    Rank("photographer", 230, 9),
    Rank("merchant", 240, 9),
    Rank("architect", 250, 10),
    Rank("inventor", 260, 10),
    Rank("astronomer", 270, 11),
    Rank("doctor", 280, 11),
    Rank("diplomat", 290, 12),
    Rank("balloonist", 300, 12),
    Rank("manufacturer", 310, 13),
    Rank("mayor", 320, 13),
    Rank("councilor", 330, 14),
    Rank("magnate", 340, 14),
    Rank("baroness", 350, 15),
    Rank("crown_prince", 375, 15),
    Rank("empress", 400, 15),
)

START = "start"
# The order decides between routes of equal cost.
PATHS = (
    Path(START, "box_1", 2),
    Path("box_1", "box_2", 5),
    Path("box_2", "warehouse", 4),
    Path("box_2", "circus", 4),
    Path("warehouse", "grain_tunnel", 6),
    Path("warehouse", "signalman", 6),
    Path("circus", "signalman", 6),
    Path("circus", "deer", 6),
    Path("grain_tunnel", "village_tunnel", 8, heart=4),
    Path("signalman", "shepherdess", 8, heart=4),
    Path("deer", "castle", 8, heart=4),
    Path("village_tunnel", "forest_tunnel", 10),
    Path("shepherdess", "hill", 10),
    Path("castle", "farm", 10),
    Path("forest_tunnel", "clouds", 10),
    Path("hill", "clouds", 10),
    Path("farm", "clouds", 10),
)
# These paths leave no choice, so their circles are checked automatically.
FORCED_PATHS = PATHS[:2]
HEXAGONS = tuple(dict.fromkeys(path.to for path in PATHS))
# Where each hexagon is printed, as (column, row) from the top left.
SHEET_LAYOUT = {
    "clouds": (1.0, 0.0),
    "forest_tunnel": (0.0, 1.0),
    "hill": (1.0, 1.0),
    "farm": (2.0, 1.0),
    "village_tunnel": (0.0, 2.1),
    "shepherdess": (1.0, 2.1),
    "castle": (2.0, 2.1),
    "grain_tunnel": (0.0, 3.2),
    "signalman": (1.0, 3.2),
    "deer": (2.0, 3.2),
    "warehouse": (0.0, 4.35),
    "box_2": (1.0, 4.35),
    "circus": (2.0, 4.35),
    "box_1": (1.0, 5.45),
    START: (2.0, 5.45),
}

BOXES = (1, 2, 3, 4, 5)
BOX_HEXAGONS = {"box_1": 1, "box_2": 2}
HEART_BOX = 1
# This box is emptied piece by piece: a card for each hexagon, a heart for each heart circle.
CARD_BOX = 3
CARDS = tuple(hexagon for hexagon in HEXAGONS if hexagon not in BOX_HEXAGONS)

OBJECTIVES = "objectives"
ALL_FLAGS = "flags"
BEST_HEART = "best_heart"

GOALS = {
    goal.key: goal
    for goal in (
        Goal("hearts_desire", 1, (Need(BEST_HEART, HEART_EDGES),), opens=4),
        Goal("on_the_road_to_success", 2, (Need(TOTAL, 200),), opens=5),
        Goal("forest_cabin", 4, (Need("forest", 30),)),
        Goal("harvest_festival", 4, (Need("grain", 30),)),
        Goal("watchtower", 4, (Need("village", 30),)),
        Goal("locomotive", 4, (Need("rail", 30),)),
        Goal("ship", 4, (Need("river", 30),)),
        Goal("train_station", 5, (Need(TOTAL, 180), Need("longest_rail", 12))),
        Goal("harbor", 5, (Need(TOTAL, 180), Need("longest_river", 12))),
        Goal("balloon_launch_site", 5, (Need(TOTAL, 300),)),
        Goal("construction_site", 5, (Need(OBJECTIVES, 157),)),
        Goal("golden_heart", 5, (Need(RED_HEARTS, 18),)),
        # The card speaks of one zone with 3 flags, which no score sheet shows.
        Goal("flag_festival", 5, (Need(ALL_FLAGS, 40),), always_ask=True),
    )
}

_PAD = Pad(
    LINES,
    markers=(
        *(Markers(terrain, FIRST_MARKERS) for terrain in TERRAINS),
        *(Markers(terrain, (BOX_MARKER,), box=MARKER_BOX) for terrain in TERRAINS),
        *(Markers(terrain, (CARD_MARKER,), card=card) for terrain, card in MARKER_CARDS.items()),
    ),
    add_ons=ADD_ONS,
    add_on_objectives=("wraparound_objectives", "double_objectives"),
    sums={OBJECTIVES: TERRAINS, ALL_FLAGS: FLAGS},
    bests={BEST_HEART: RED_HEARTS},
    hearts=Hearts(RED_HEARTS, HEART_EDGES, HEART_THRESHOLDS),
)
_PRIZES = {
    **{hexagon: Reward(Prize.BOX, box) for hexagon, box in BOX_HEXAGONS.items()},
    **dict.fromkeys(CARDS, Reward(Prize.ACHIEVEMENT, CARD_BOX)),
    **{path.circles[path.heart - 1]: Reward(Prize.HEART, CARD_BOX) for path in PATHS if path.heart},
}
_SECOND_FLAGS = Pieces(PieceKind.LANDSCAPE_TILE, 5, flags=1, showing=("rail_end", "river_end"))
_BOXES = {
    **{number: Box(number) for number in BOXES},
    HEART_BOX: Box(
        HEART_BOX, gives=(RED_HEARTS,), hearts=1, tiles=(Pieces(PieceKind.OBJECTIVE_TILE, 5),)
    ),
    2: Box(2, tiles=(_SECOND_FLAGS,)),
    CARD_BOX: Box(CARD_BOX, piece_by_piece=True),
}
_FIRST_TILES = (Pieces(PieceKind.LANDSCAPE_TILE, 48, flags=1), Pieces(PieceKind.OBJECTIVE_TILE, 25))
_ONE_TILE = (
    *("circus", "signalman", "shepherdess", "hill", "clouds"),
    *("forest_tunnel", "grain_tunnel", "village_tunnel"),
    *(goal.key for goal in GOALS.values() if goal.box == 4),
)
_BRINGS = {
    **dict.fromkeys(_ONE_TILE, (Pieces(PieceKind.SPECIAL_TILE),)),
    **dict.fromkeys(MARKER_CARDS.values(), (Pieces(PieceKind.OBJECTIVE_TILE),)),
    # No players' report lists it among the cards that bring a tile.
    "warehouse": (Pieces(PieceKind.LOOSE, None),),
    **{goal.key: (UNKNOWN_PIECES,) for goal in GOALS.values() if goal.box == 5},
}
_TRACK = Track(PATHS, _PRIZES, SHEET_LAYOUT, len(FORCED_PATHS))

BASE = Edition(EDITION, _PAD, RANKS, _TRACK, _BOXES, GOALS, _FIRST_TILES, _BRINGS, bgg_id="370591")
ACHIEVEMENTS = BASE.achievements
