"""The two tracks of Dorfromantik: Sakura. The keys are stored, so they never change."""

from companion.rules.edition.rewards import Prize, Reward
from companion.rules.edition.track import Path, Track

BIG_BLOSSOM = "big_blossom"

# The order decides between routes of equal cost.
_PATHS = (
    Path("start", "box_1", 1),
    Path("box_1", "box_2", 3, bends=((23, 111), (31, 105))),
    Path("box_2", "lake", 3, bends=((17, 91),)),
    Path("box_2", "crossroads", 3, bends=((31, 92),)),
    Path("lake", "box_3", 4, bends=((4, 73), (5, 64))),
    Path("crossroads", "box_3", 4, bends=((19, 69), (17, 64))),
    Path("box_3", "temples", 4, bends=((20, 53), (27, 54))),
    Path("temples", "hot_springs", 5, bends=((35, 68), (39, 76))),
    Path("hot_springs", "bridges", 6, bends=((66, 82), (69, 86))),
    Path("bridges", "extra_temple_a", 3, bends=((63, 102), (68, 104))),
    Path("extra_temple_a", "calligrapher", 3),
    Path("calligrapher", "extra_bridge", 4, bends=((82, 76), (75, 72))),
    Path("extra_bridge", "observatory", 3, bends=((54, 75), (50, 72))),
    Path("observatory", "counting_house", 9, bends=((59, 61), (70, 61), (80, 66))),
    Path("hot_springs", "gates", 6, bends=((41, 97), (43, 105))),
    Path("gates", "extra_temple_b", 3, bends=((51, 117),)),
    Path("extra_temple_b", "hermit", 3, bends=((55, 130),)),
    Path("hermit", "extra_gate", 4, bends=((81, 131), (90, 129))),
    Path("extra_gate", "cartographer", 3, bends=((86, 121), (79, 118))),
    Path("cartographer", "counting_house", 9, bends=((93, 105), (96, 95), (95, 74))),
    Path("counting_house", "mt_fuji", 10, bends=((86, 53), (72, 54), (65, 50), (69, 45), (80, 43))),
    Path("big_blossom", "mt_fuji", 4, bends=((72, 38), (81, 37))),
)
_BLOSSOM_PATHS = (
    Path("box_3", "tea_master", 7, bends=((4, 46), (8, 39), (6, 28))),
    Path("tea_master", "moss_collector", 8, bends=((7, 10), (14, 4), (21, 10), (23, 20))),
    Path("moss_collector", "rice_farmer", 9, bends=((32, 17), (33, 6), (40, 4))),
    Path("rice_farmer", "drinks", 10, bends=((58, 10), (61, 4), (69, 2), (75, 5))),
    Path("drinks", "gift", 11, bends=((90, 5), (98, 10), (95, 16), (84, 19))),
    Path("moss_collector", "sumo_wrestler", 9, bends=((24, 37), (24, 45), (32, 51))),
    Path("sumo_wrestler", "onigiri", 10, bends=((40, 45), (42, 39))),
    Path("onigiri", "gift", 11, bends=((49, 24), (54, 18), (63, 17))),
    Path("gift", "big_blossom", 12, bends=((78, 28), (93, 25), (95, 31), (76, 33))),
)
# The hexagons lie roughly as printed, 100 across and 132 down, eased apart for a phone.
_LAYOUT = {
    "start": (9, 100),
    "box_1": (17, 112),
    "box_2": (29, 99),
    "box_3": (12, 57),
    "lake": (9, 83),
    "crossroads": (25, 75),
    "hot_springs": (46, 84),
    "calligrapher": (85, 83),
    "observatory": (53, 67),
    "hermit": (69, 130),
    "cartographer": (80, 112),
    "mt_fuji": (91, 40),
    "temples": (32, 60),
    "bridges": (66, 95),
    "gates": (54, 109),
    "counting_house": (91, 64),
    "extra_temple_a": (81, 100),
    "extra_bridge": (65, 74),
    "extra_temple_b": (47, 124),
    "extra_gate": (97, 123),
    "moss_collector": (28, 27),
    "rice_farmer": (47, 11),
    "sumo_wrestler": (42, 52),
    "tea_master": (9, 19),
    "drinks": (77, 10),
    "onigiri": (46, 32),
    "gift": (73, 21),
    "big_blossom": (63, 38),
}


def _cards(box: int, keys: str) -> dict[str, Reward]:
    return dict.fromkeys(keys.split(), Reward(Prize.ACHIEVEMENT, box))


_PRIZES = {
    **{f"box_{n}": Reward(Prize.BOX, n) for n in (1, 2, 3)},
    **_cards(2, "lake crossroads"),
    **_cards(4, "temples hot_springs bridges gates calligrapher hermit"),
    **_cards(4, "observatory cartographer counting_house mt_fuji"),
    "extra_temple_a": Reward(Prize.PIECE, 4, "temples"),
    "extra_temple_b": Reward(Prize.PIECE, 4, "temples"),
    "extra_bridge": Reward(Prize.PIECE, 4, "bridges"),
    "extra_gate": Reward(Prize.PIECE, 4, "gates"),
}
_BLOSSOM_PRIZES = _cards(
    3, "tea_master moss_collector rice_farmer sumo_wrestler drinks onigiri gift"
)

TRACK = Track(
    _PATHS,
    _PRIZES,
    _LAYOUT,
    forced_paths=2,
    paid=frozenset(_PRIZES),
    gates=frozenset({BIG_BLOSSOM}),
)
BLOSSOM_TRACK = Track(
    _BLOSSOM_PATHS, _BLOSSOM_PRIZES, _LAYOUT, paid=frozenset({*_BLOSSOM_PRIZES, BIG_BLOSSOM})
)
