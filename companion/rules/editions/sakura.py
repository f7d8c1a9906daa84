"""The facts of Dorfromantik: Sakura. The keys are stored, so they never change."""

from dataclasses import replace

from companion.rules.edition.edition import Blossoms, Edition, Rank
from companion.rules.edition.goals import Goal, LooksAt, Need
from companion.rules.edition.lines import OTHER, TOTAL, Input, Line, Markers, Section
from companion.rules.edition.pad import Pad
from companion.rules.edition.pieces import PieceKind, Pieces
from companion.rules.edition.rewards import Box
from companion.rules.editions.sakura_map import BIG_BLOSSOM, BLOSSOM_TRACK, TRACK

TERRAINS = ("cherry", "rice", "village", "road", "river")
FLAGS = ("cherry_flags", "rice_flags", "village_flags")
LENGTHS = ("longest_road", "longest_river")
_MARKERS = (4, 4, 5, 5, 6, 6)
_WRAPAROUND = ("wraparound_objectives",)
# Maps each double objective to the terrain whose closed zones earn it.
DOUBLES = {"cherry_tree_village": "cherry", "rice_cherry_tree": "rice", "village_rice": "village"}
# Maps each collector to the two lines that earn it and the sum that they must reach.
COLLECTORS = {
    "pilgrim": (("cherry", "cherry_flags"), 45),
    "bird_lover": (("rice", "rice_flags"), 45),
    "gourmet": (("village", "village_flags"), 45),
    "merchant": (("road", "longest_road"), 40),
    "koi_expert": (("river", "longest_river"), 40),
}

# A bonus line has the key of the achievement that unlocks it.
_BONUSES = (
    Line("cherry_blossoms", Input.COUNT, ceiling=50, keys=34),
    Line("temples", Input.COUNT, each=6, ceiling=18, keys=3, grows_with_pieces=True),
    Line("hot_springs", Input.COUNT, each=3, ceiling=6, keys=6, counts=2),
    Line("bridges", Input.COUNT, each=5, ceiling=15, keys=3),
    Line("gates", Input.COUNT, each=5, ceiling=15, keys=3),
    Line("hermit", Input.COUNT, each=3, ceiling=15, keys=6),
    Line("observatory", Input.COUNT, each=3, ceiling=30, keys=10),
    Line("cartographer", Input.COUNT, each=2, keys=10),
    Line("sumo_wrestler", Input.COUNT, ceiling=6, keys=6),
    Line("moss_collector", Input.COUNT, ceiling=6, keys=6),
    Line("rice_farmer", Input.COUNT, ceiling=6, keys=6),
    Line("ship_pier", Input.COUNT, terrain="river", capped_by="longest_river", keys=16),
    Line("ox_cart_trading_post", Input.COUNT, terrain="road", capped_by="longest_road", keys=16),
    Line("poet", Input.COUNT, each=3, ceiling=18, keys=6),
)


def _objectives(key: str, opened_by: tuple[str, ...] = ()) -> Line:
    return Line(key, Input.MARKERS, terrain=key, section=Section.OBJECTIVES, opened_by=opened_by)


_LINES = (
    *map(_objectives, TERRAINS),
    _objectives("wraparound", _WRAPAROUND),
    _objectives("double", tuple(DOUBLES)),
    *(
        Line(key, Input.ZONES, terrain=key.removesuffix("_flags"), section=Section.FLAGS)
        for key in FLAGS
    ),
    *(
        Line(key, Input.POINTS, terrain=key.removeprefix("longest_"), section=Section.LENGTHS)
        for key in LENGTHS
    ),
    Line("wraparound_bonus", Input.COUNT, each=2, ceiling=24, opened_by=_WRAPAROUND, keys=10),
    *(replace(line, opened_by=(line.key,)) for line in _BONUSES),
    Line(OTHER, Input.POINTS, section=Section.OTHER),
)
_PAD = Pad(
    {line.key: line for line in _LINES},
    markers=(
        *(Markers(terrain, _MARKERS) for terrain in TERRAINS),
        Markers("wraparound", _MARKERS, box=1),
        *(Markers("double", (7,), card=card) for card in DOUBLES),
    ),
    sums={
        "objectives": (*TERRAINS, "wraparound", "double"),
        **{f"all_{lines[0]}": lines for lines, _least in COLLECTORS.values()},
    },
    readings={
        "wraparound_markers": (LooksAt.MARKERS, ("wraparound",)),
        "springs": (LooksAt.FIRST_PART, ("hot_springs",)),
        "plain_springs": (LooksAt.PLAIN_POINTS, ("hot_springs",)),
        "best_zone": (LooksAt.BEST_PART, FLAGS),
        "best_colour": (LooksAt.BEST_LINE, FLAGS),
    },
    further_slot="mt_fuji",
)

_RANKS = (
    Rank("porter", 0, 1),
    Rank("rickshaw_driver", 110, 2),
    Rank("puppeteer", 120, 2),
    Rank("bamboo_rafter", 130, 3),
    Rank("radish_seller", 140, 3),
    Rank("flute_player", 150, 4),
    Rank("tofu_seller", 160, 4),
    Rank("firework_maker", 170, 5),
    Rank("barge_captain", 180, 5),
    Rank("tub_maker", 190, 6),
    Rank("tatami_weaver", 200, 6),
    Rank("bell_founder", 210, 7),
    Rank("origami_artist", 220, 7),
    Rank("mask_carver", 230, 8),
    Rank("ink_painter", 240, 8),
    Rank("weaponsmith", 250, 9),
    Rank("salt_maker", 260, 9),
    Rank("silk_weaver", 270, 10),
    Rank("pearl_diver", 280, 10),
    Rank("seaweed_farmer", 290, 11),
    Rank("tea_farmer", 300, 11),
    Rank("architect", 310, 11),
    Rank("wandering_monk", 320, 12),
    Rank("harpist", 330, 12),
    Rank("provincial_official", 340, 12),
    Rank("temple_servant", 350, 13),
    Rank("ronin", 360, 13),
    Rank("geisha", 370, 13),
    Rank("samurai", 380, 14),
    Rank("prefect", 390, 14),
    Rank("priest", 400, 14),
    Rank("shogun", 410, 15),
    Rank("prince", 420, 15),
    Rank("princess", 430, 15),
    Rank("empress", 440, 16),
    Rank("emperor", 450, 16),
)

_BOXES = (
    Box(1, gives=_WRAPAROUND),
    Box(2, tiles=(Pieces(PieceKind.LANDSCAPE_TILE, 3, flags=1),)),
    Box(3, gives=("cherry_blossoms",)),
    Box(4, piece_by_piece=True),
    Box(5),
    Box(6),
)

_FIRST_TILES = (Pieces(PieceKind.LANDSCAPE_TILE, 43, flags=1), Pieces(PieceKind.OBJECTIVE_TILE, 30))
_ONE_TILE = (
    *("crossroads", "lake", "moss_collector", "rice_farmer", "sumo_wrestler", "calligrapher"),
    *("hermit", "observatory", "cartographer", "colorful_flag", "daimyo", "small_clouds", "poet"),
)
_TWO_TILES = ("hot_springs", "ship_pier", "ox_cart_trading_post")
# A card that is not listed comes alone.
_BRINGS = {
    "wraparound_objectives": (Pieces(PieceKind.OBJECTIVE_TILE, 6),),
    **dict.fromkeys(DOUBLES, (Pieces(PieceKind.OBJECTIVE_TILE),)),
    **dict.fromkeys(_ONE_TILE, (Pieces(PieceKind.SPECIAL_TILE),)),
    **dict.fromkeys(_TWO_TILES, (Pieces(PieceKind.SPECIAL_TILE, 2),)),
    "mt_fuji": (Pieces(PieceKind.SPECIAL_TILE, 3, flags=1),),
    # There are three of each wooden piece. The track gives the others.
    "temples": (
        Pieces(PieceKind.BOARD, 1, "temple_board"),
        Pieces(PieceKind.BOARD, 3, "temple_tile"),
        Pieces(PieceKind.LOOSE, 1, "wooden_temple"),
    ),
    "bridges": (Pieces(PieceKind.LOOSE, 2, "wooden_bridge"),),
    "gates": (Pieces(PieceKind.LOOSE, 2, "wooden_gate"),),
    **dict.fromkeys(("dead_end", "dam"), (Pieces(PieceKind.LOOSE, 1, "special_marker"),)),
    **dict.fromkeys(("warehouse", "counting_house"), (Pieces(PieceKind.LOOSE, None, "store"),)),
}

_GOALS = (
    Goal("warehouse", 1, (Need("wraparound_markers", 4),)),
    # No sheet shows whether both ends are closed.
    Goal("dead_end", 2, (Need("longest_road", 8),), always_ask=True),
    Goal("dam", 2, (Need("longest_river", 8),), always_ask=True),
    *(
        Goal(key, 3, (Need(f"all_{lines[0]}", least),))
        for key, (lines, least) in COLLECTORS.items()
    ),
    Goal("master_test", 3, (Need(TOTAL, 250),), opens=5, fee=10),
    Goal(
        "bathing_monkeys",
        4,
        (Need("springs", 2),),
        opens=6,
        asked_at=(Need("plain_springs", 6),),
        opened_by="hot_springs",
    ),
    Goal("emperors_decree", 5, (Need("temples", 12),)),
    *(Goal(key, 5, (), always_ask=True) for key in DOUBLES),
    Goal("colorful_flag", 6, (Need("best_zone", 30),), asked_at=(Need("best_colour", 30),)),
    Goal("daimyo", 6, (Need("objectives", 169),)),
    Goal("small_clouds", 6, (Need(TOTAL, 300),)),
    Goal("ship_pier", 6, (Need(TOTAL, 200), Need("longest_river", 12))),
    # The only report on this card says 300, while the matching `ship_pier` needs 200.
    Goal(
        "ox_cart_trading_post",
        6,
        (Need(TOTAL, 300), Need("longest_road", 12)),
        asked_at=(Need(TOTAL, 200), Need("longest_road", 12)),
    ),
    Goal("poet", 6, (Need("temples", 18),)),
)

_BLOSSOMS = Blossoms(
    "cherry_blossoms",
    BLOSSOM_TRACK,
    prices={BIG_BLOSSOM: 30},
    collectors=tuple(COLLECTORS),
    single_use=("drinks", "onigiri", "gift"),
    recharge_price=5,
    calligrapher="calligrapher",
    checkmark_price=10,
)

SAKURA = Edition(
    "sakura",
    _PAD,
    _RANKS,
    TRACK,
    {box.number: box for box in _BOXES},
    {goal.key: goal for goal in _GOALS},
    _FIRST_TILES,
    _BRINGS,
    bgg_id="424774",
    blossoms=_BLOSSOMS,
    title="Dorfromantik: Sakura",
)
