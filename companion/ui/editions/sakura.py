"""The words and pictures of Dorfromantik: Sakura."""

from companion.messages import Counted, InContext, Message
from companion.rules.editions import sakura
from companion.ui import theme
from companion.ui.editions import base
from companion.ui.editions.at_the_table import SAKURA_TABLE
from companion.ui.editions.pictures import Picture, Pictures
from companion.ui.editions.sakura_cards import CARDS
from companion.ui.editions.sakura_names import ACHIEVEMENTS, RANKS
from companion.ui.editions.words import MATCHING_EDGES, RulesPage, Words

_TILES = {
    **{key: key for key in (*ACHIEVEMENTS, *sakura.TERRAINS, "big_blossom")},
    **{key: key.removesuffix("s") for key in sakura.FLAGS},
    **{key: key.removeprefix("longest_") for key in sakura.LENGTHS},
    **dict.fromkeys(("wraparound", "wraparound_bonus"), "wraparound_objectives"),
    "double": "double_objectives",
    **dict.fromkeys(("extra_temple_a", "extra_temple_b"), "extra_temple"),
    **{key: key for key in ("extra_bridge", "extra_gate")},
}

PICTURES = Pictures(
    terrains={
        "cherry": Picture("blossom", theme.BLOSSOM),
        "rice": Picture("grain", theme.MOSS),
        "village": Picture("village", theme.BRICK),
        "road": Picture("road", theme.WOOD),
        "river": Picture("river", theme.WATER),
        "wraparound": Picture("wraparound", theme.GOLD),
        "double": Picture("double", theme.MUTED),
    },
    lines={"cherry_blossoms": Picture("blossom", theme.BLOSSOM)},
    tiles={key: f"sakura/{name}" for key, name in _TILES.items()},
    scenery=tuple(f"sakura/{name}" for name in ("cherry", "village", "rice", "river", "meadow")),
    folder="sakura/",
    accent={
        theme.GREEN: ("#8a2c57", "#f4b3cd"),
        theme.ON_GREEN: ("#ffffff", "#2a0f1b"),
        theme.SOFT: ("#fae4ec", "#4a2c39"),
        theme.HERO: ("#7a2a4e", "#59253d"),
        theme.SKY: ("#fbe3ea", "#2f1d26"),
        theme.PAPER: ("#fbf3ec", "#1b1417"),
        theme.CARD: ("#ffffff", "#2c2226"),
        theme.SAND: ("#eee0d6", "#46393e"),
        theme.INK: ("#33222a", "#f5eae6"),
        theme.MUTED: ("#66565c", "#c6b6bb"),
        theme.OUTLINE: ("#94838a", "#8e7e85"),
    },
)

_LINES = {
    "cherry": Message("Cherry"),
    "rice": Message("Rice"),
    "village": Message("Village"),
    "road": Message("Road"),
    "river": Message("River"),
    "wraparound": Message("Wraparound"),
    "double": Message("Double"),
    "cherry_flags": Message("Cherry flags"),
    "rice_flags": Message("Rice flags"),
    "village_flags": Message("Village flags"),
    "longest_road": Message("Longest road"),
    "longest_river": Message("Longest river"),
    "wraparound_bonus": Message("Wraparound bonus"),
}

_WHAT_TO_COUNT = {
    "longest_road": Message("Tiles in the longest road"),
    "longest_river": Message("Tiles in the longest river"),
    "wraparound_bonus": Message(
        "Completed wraparound objectives touching the longest road or river (twice if both)"
    ),
    "cherry_blossoms": Message("Blossoms collected, spent or not"),
    "temples": Message("Temples with matching edges all round"),
    "hot_springs": Message("Closed springs, and completed wraparound objectives beside them"),
    "bridges": Message("Bridges on the longest river"),
    "gates": Message("Gates on the longest road"),
    "hermit": Message("His edges with no neighbour"),
    "observatory": Message("Closed zones with a flag, if it stands in one of them"),
    "cartographer": Message("Objective tiles in the direction he looks"),
    **dict.fromkeys(("sumo_wrestler", "moss_collector", "rice_farmer"), MATCHING_EDGES),
    "ship_pier": Message("Tiles between the ship and the pier"),
    "ox_cart_trading_post": Message("Tiles between the cart and the post"),
    "poet": Message("His edges that touch meadow"),
}

_ASKS = {
    "longest_road": Message("How many tiles are in your longest road?"),
    "longest_river": Message("How many tiles are in your longest river?"),
    "wraparound_bonus": Message(
        "How many completed ones touch the longest road or river? Count one twice if it touches "
        "both."
    ),
    "cherry_blossoms": Message("How many did you collect, spent or not?"),
    "temples": Message("How many have matching edges all round?"),
    "bridges": Message("How many are on your longest river?"),
    "gates": Message("How many are on your longest road?"),
    "hermit": Message("How many of his edges have no neighbour?"),
    "observatory": Message(
        "Does it stand in a closed zone with a flag? Then count all such zones. If not, enter 0."
    ),
    "cartographer": Message("How many objective tiles lie in the direction he looks?"),
    **dict.fromkeys(
        ("sumo_wrestler", "moss_collector", "rice_farmer"),
        Message("How many edges of its tile match?"),
    ),
    "ship_pier": Message("How many tiles lie between the ship and the pier?"),
    "ox_cart_trading_post": Message("How many tiles lie between the cart and the post?"),
    "poet": Message("How many of his edges touch meadow?"),
}
_SPRINGS = (
    (Message("Hot springs"), Message("How many springs are closed? Count them as your card says.")),
    (
        Message("Beside the springs"),
        Message("How many completed wraparound objectives lie beside closed springs?"),
    ),
)

_NEEDS = {
    "wraparound_markers": Counted("{n} wraparound objective", "{n} wraparound objectives"),
    "longest_road": Counted("a road of {n} tile", "a road of {n} tiles"),
    "longest_river": Counted("a river of {n} tile", "a river of {n} tiles"),
    "all_cherry": Counted(
        "{n} point from cherry objectives and flags", "{n} points from cherry objectives and flags"
    ),
    "all_rice": Counted(
        "{n} point from rice objectives and flags", "{n} points from rice objectives and flags"
    ),
    "all_village": Counted(
        "{n} point from village objectives and flags",
        "{n} points from village objectives and flags",
    ),
    "all_road": Counted(
        "{n} point from road objectives and the longest road",
        "{n} points from road objectives and the longest road",
    ),
    "all_river": Counted(
        "{n} point from river objectives and the longest river",
        "{n} points from river objectives and the longest river",
    ),
    "springs": Counted("{n} closed spring", "{n} closed springs"),
    "temples": Counted("{n} point from temples", "{n} points from temples"),
    "best_zone": Counted("{n} point from one flag zone", "{n} points from one flag zone"),
    "objectives": Counted("{n} point from all objectives", "{n} points from all objectives"),
}
_CONDITIONS = {
    "dead_end": Message("A road of 8 or more tiles, closed at both ends"),
    "dam": Message("A river of 8 or more tiles, closed at both ends"),
    "cherry_tree_village": Message("5 closed cherry zones of 2 or more tiles"),
    "rice_cherry_tree": Message("5 closed rice zones of 2 or more tiles"),
    "village_rice": Message("5 closed village zones of 2 or more tiles"),
}
_QUESTIONS = {
    "dead_end": Message("Was a road of 8 or more tiles closed at both ends?"),
    "dam": Message("Was a river of 8 or more tiles closed at both ends?"),
    "bathing_monkeys": Message("Did you close 2 or more springs?"),
    "cherry_tree_village": Message("Did you close 5 cherry zones of 2 or more tiles each?"),
    "rice_cherry_tree": Message("Did you close 5 rice zones of 2 or more tiles each?"),
    "village_rice": Message("Did you close 5 village zones of 2 or more tiles each?"),
    "colorful_flag": Message("Did one closed flag zone score 30 or more?"),
    "ox_cart_trading_post": Message(
        "Your road is long enough. Read the card: is your total enough too?"
    ),
}

_EFFECTS = {
    "wraparound_objectives": Message(
        "Complete one by laying as many tiles around it as its marker shows"
    ),
    "warehouse": Message("Keeps one landscape tile for a later turn"),
    "dead_end": Message("Once a game, its marker ends a road at one edge"),
    "dam": Message("Once a game, its marker ends a river at one edge"),
    "crossroads": Message("A tile with a three-way road"),
    "lake": Message("A tile with a three-way river"),
    "cherry_blossoms": Message("Collectors gather blossoms. Each scores 1, and can be spent"),
    "pilgrim": Message("Collects blossoms at shrines, in cherry zones"),
    "bird_lover": Message("Collects blossoms at cranes, in rice zones"),
    "gourmet": Message("Collects blossoms at inns, in village zones"),
    "merchant": Message("Collects blossoms at customers, along roads"),
    "koi_expert": Message("Collects blossoms at koi, in rivers"),
    "calligrapher": Message(
        "Surround his tile to get 1 more checkmark, and another for every 10 blossoms you pay"
    ),
    "counting_house": Message("Keeps one landscape or special tile for a later turn"),
    "mt_fuji": Message("Three tiles with a flag each. Once it is complete, 4 objectives stay open"),
    **dict.fromkeys(
        sakura.DOUBLES,
        Message("A double objective worth 7, which you complete with one of its two terrains"),
    ),
    "colorful_flag": Message("A flag of any colour. Enter it under the terrain that it scored"),
    "daimyo": Message("His sign shows an objective beside him as completed. Read the card for how"),
    "small_clouds": Message("Its clouds match any terrain but spring and mountain"),
}

_DOUBLE_RULES = (
    Message("Double objectives"),
    Message(
        "A double objective shows two terrains, and is worth 7. It is completed when one of the "
        "two has exactly 7 tiles."
    ),
    Message("Some players say that both need 7. Go by your card."),
)


def _collector_rule(key: str) -> tuple[Message, Message]:
    rule = _EFFECTS.get(key, Message("As your card says."))
    return Message("Collectors"), Message("{name}: {rule}", name=ACHIEVEMENTS[key], rule=rule)


_RULES = RulesPage(
    set_up=base.WORDS.rules.set_up,
    later_set_up={
        "temples": (
            2,
            Message(
                "Lay those 3 face down on the temple board, and the 3 temple tiles face up "
                "beside them."
            ),
        )
    },
    table=SAKURA_TABLE,
    flag_scoring=base.WORDS.rules.flag_scoring,
    later={
        "wraparound_objectives": (
            Message("Wraparound objectives"),
            Message(
                "Count the tiles that touch it, whatever their terrain. It is completed when "
                "there are as many as its marker shows."
            ),
            Message(
                "At the end, a completed one scores 2 more if it touches the longest road, and "
                "2 more if it touches the longest river."
            ),
        ),
        **dict.fromkeys(sakura.DOUBLES, _DOUBLE_RULES),
        "cherry_blossoms": (
            Message("Blossoms"),
            Message(
                "Each collector works on its own terrain. Completing an objective there gives a "
                "blossom for each of its pictures in that zone, road or river."
            ),
            Message(
                "At the end, flags in closed zones give blossoms in the same way. So do the "
                "longest road and river."
            ),
            Message("Blossoms can be spent only in the game that earned them."),
        ),
        **{key: _collector_rule(key) for key in (*sakura.COLLECTORS, "tea_master")},
        "temples": (
            Message("Temples"),
            Message(
                "The 3 removed tiles lie face down on the temple board, beside the 3 temple "
                "tiles. Read the card for how they come into play."
            ),
        ),
        "mt_fuji": (
            ACHIEVEMENTS["mt_fuji"],
            Message(
                "The mountain has three tiles, each with a flag. Read the card for how to build it."
            ),
            SAKURA_TABLE.drawing_with["mt_fuji"],
        ),
    },
)

WORDS = Words(
    sakura.SAKURA,
    ACHIEVEMENTS,
    RANKS,
    _LINES,
    one_flag={
        "cherry_flags": Message("Cherry flag"),
        "rice_flags": Message("Rice flag"),
        "village_flags": Message("Village flag"),
    },
    every_marker={
        "cherry": Message("All cherry"),
        "rice": Message("All rice"),
        "village": Message("All village"),
        "road": Message("All road"),
        "river": Message("All river"),
        "wraparound": Message("All wraparound"),
        "double": Message("All double"),
    },
    lengths=Message("Road and river"),
    lengths_title=Message("Flags, road and river"),
    rules=_RULES,
    what_to_count=_WHAT_TO_COUNT,
    needs=_NEEDS,
    questions=_QUESTIONS,
    asks=_ASKS,
    counts={"hot_springs": _SPRINGS},
    effects=_EFFECTS,
    short_names={
        "village": InContext("under an icon, 8 letters at most", "Village"),
        "cherry": InContext("under an icon, 8 letters at most", "Cherry"),
        "wraparound": InContext("under an icon, 8 letters at most", "Around"),
    },
    cards=CARDS,
    conditions=_CONDITIONS,
    places={
        **dict.fromkeys(("extra_temple_a", "extra_temple_b"), Message("+1 temple")),
        "extra_bridge": Message("+1 bridge"),
        "extra_gate": Message("+1 gate"),
        "big_blossom": Message("Big blossom"),
    },
    caveat=Message(
        "These Sakura rules come from players’ notes, which disagree in four places. If your "
        "card says something else, it is right. You can change every goal and score."
    ),
)
