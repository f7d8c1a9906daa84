"""The words and pictures of Dorfromantik: The Board Game."""

from companion.messages import Counted, InContext, Message
from companion.rules.editions import base
from companion.ui import theme
from companion.ui.editions.at_the_table import BASE_TABLE
from companion.ui.editions.cards import Card
from companion.ui.editions.pictures import Picture, Pictures
from companion.ui.editions.words import MATCHING_EDGES, RulesPage, Words

PICTURES = Pictures(
    terrains={
        "forest": Picture("forest", theme.MOSS),
        "grain": Picture("grain", theme.GOLD),
        "village": Picture("village", theme.BRICK),
        "rail": Picture("rail", theme.WOOD),
        "river": Picture("river", theme.WATER),
    },
    lines={
        "red_hearts": Picture("heart", theme.HEART),
        "golden_heart": Picture("heart", theme.GOLD),
    },
    tiles={
        **{key: key for key in (*base.ACHIEVEMENTS, *base.TERRAINS, *base.ADD_ON_LINES)},
        **{key: key.removesuffix("s") for key in base.FLAGS},
        **{key: key.removeprefix("longest_") for key in base.LENGTHS},
    },
    scenery=("village", "forest", "grain", "river", "meadow"),
)

_ACHIEVEMENTS = {
    "balloon_launch_site": Message("Balloon Launch Site"),
    "castle": Message("Castle"),
    "circus": Message("Circus"),
    "clouds": Message("Clouds"),
    "construction_site": Message("Construction Site"),
    "deer": Message("Deer"),
    "farm": Message("Farm"),
    "flag_festival": Message("Flag Festival"),
    "forest_cabin": Message("Forest Cabin"),
    "forest_tunnel": Message("Forest Tunnel"),
    "golden_heart": Message("Golden Heart"),
    "grain_tunnel": Message("Grain Tunnel"),
    "harbor": Message("Harbor"),
    "harvest_festival": Message("Harvest Festival"),
    "hearts_desire": Message("Heart’s Desire"),
    "hill": Message("Hill"),
    "locomotive": Message("Locomotive"),
    "on_the_road_to_success": Message("On the Road to Success"),
    "red_hearts": Message("Red Hearts"),
    "shepherdess": Message("Shepherdess"),
    "ship": Message("Ship"),
    "signalman": Message("Signalman"),
    "train_station": Message("Train Station"),
    "village_tunnel": Message("Village Tunnel"),
    "warehouse": Message("Warehouse"),
    "watchtower": Message("Watchtower"),
}

_RANKS = {
    "vagabond": Message("Vagabond"),
    "newsboy": Message("Newsboy"),
    "fisherwoman": Message("Fisherwoman"),
    "coachman": Message("Coachman"),
    "night_watchman": Message("Night Watchman"),
    "actress": Message("Actress"),
    "landlady": Message("Landlady"),
    "forest_ranger": Message("Forest Ranger"),
    "farmers_wife": Message("Farmer’s Wife"),
    "engineer": Message("Engineer"),
    "ringmaster": Message("Ringmaster"),
    "captain": Message("Captain"),
    "harbormaster": Message("Harbormaster"),
    "station_master": Message("Station Master"),
    "photographer": Message("Photographer"),
    "merchant": Message("Merchant"),
    "architect": Message("Architect"),
    "inventor": Message("Inventor"),
    "astronomer": Message("Astronomer"),
    "doctor": Message("Doctor"),
    "diplomat": Message("Diplomat"),
    "balloonist": Message("Balloonist"),
    "manufacturer": Message("Manufacturer"),
    "mayor": Message("Mayor"),
    "councilor": Message("Councilor"),
    "magnate": Message("Magnate"),
    "baroness": Message("Baroness"),
    "crown_prince": Message("Crown Prince"),
    "empress": Message("Empress"),
}

_LINES = {
    "forest": Message("Forest"),
    "grain": Message("Grain"),
    "village": Message("Village"),
    "rail": Message("Rail"),
    "river": Message("River"),
    "forest_flags": Message("Forest flags"),
    "grain_flags": Message("Grain flags"),
    "village_flags": Message("Village flags"),
    "longest_rail": Message("Longest rail"),
    "longest_river": Message("Longest river"),
    "great_mill": Message("Great Mill"),
    "adolf_tower": Message("Adolf Tower"),
    "tv_tower": Message("TV Tower"),
    "pegasus": Message("Pegasus"),
    "wraparound_objectives": Message("Wraparound objectives"),
    "double_objectives": Message("Double objectives"),
    # German has different words for this tile and for the rank.
    "photographer": InContext("special tile", "Photographer"),
    "old_oak": Message("Old Oak"),
    "granary": Message("Granary"),
    "school": Message("School"),
}

_ADD_ONS = {
    "great_mill": Message("The Great Mill"),
    "wetterau": Message("The Wetterau"),
    "duel": Message("Extras from The Duel"),
}

_WHAT_TO_COUNT = {
    "longest_rail": Message("Tiles in the longest rail"),
    "longest_river": Message("Tiles in the longest river"),
    "red_hearts": MATCHING_EDGES,
    "circus": Message("Fully surrounded"),
    "signalman": Message("Railway crossings on his rail"),
    "shepherdess": Message("Sheep beside her, and those linked to them"),
    "hill": Message("Objective tiles up to 2 steps away"),
    "construction_site": Message("Its own zones with 7 or more tiles"),
    "balloon_launch_site": Message("Tiles between the site and the balloon"),
    "golden_heart": MATCHING_EDGES,
    "train_station": Message("Tiles of its rail, if closed off"),
    "harbor": Message("Tiles of its river, if closed off"),
}

_ASKS = {
    "longest_rail": Message("How many tiles are in your longest rail?"),
    "longest_river": Message("How many tiles are in your longest river?"),
    "red_hearts": Message("How many edges of its tile match?"),
    "circus": Message("Is it fully surrounded?"),
    "signalman": Message("How many railway crossings are on his rail?"),
    "shepherdess": Message("How many sheep are beside her, or linked to those sheep?"),
    "hill": Message("How many objective tiles are up to 2 steps away, completed or not?"),
    "construction_site": Message("How many of its three zones have 7 or more tiles?"),
    "balloon_launch_site": Message(
        "How many tiles lie between the site and the balloon, by the shortest way?"
    ),
    "golden_heart": Message("How many edges of its tile match?"),
    "train_station": Message("How many tiles are in its rail, if closed off?"),
    "harbor": Message("How many tiles are in its river, if closed off?"),
}

_NEEDS = {
    base.BEST_HEART: Counted("{n} point from one red heart", "{n} points from one red heart"),
    base.OBJECTIVES: Counted("{n} point from all objectives", "{n} points from all objectives"),
    base.ALL_FLAGS: Counted(
        "{n} point from one zone with 3 flags", "{n} points from one zone with 3 flags"
    ),
    base.RED_HEARTS: Counted("{n} point from red hearts", "{n} points from red hearts"),
    "longest_rail": Counted("a rail of {n} tile", "a rail of {n} tiles"),
    "longest_river": Counted("a river of {n} tile", "a river of {n} tiles"),
}

_RULES = RulesPage(
    set_up=(
        Message("Set the flag tiles aside, with any special tiles that you have unlocked."),
        Message("Shuffle the landscape tiles, and remove 3 without looking."),
        Message("Shuffle the tiles that you set aside back in."),
        Message("Shuffle the objective tiles into a second pile."),
        Message("Shuffle the markers face down."),
    ),
    table=BASE_TABLE,
    flag_scoring=Message(
        "A flag in a closed zone scores 1 for each tile. Two flags in one zone both score."
    ),
    printed=Message(
        "It has you draw objective tiles in all of the first three turns, and set aside only the "
        "special tiles. Scoring is the same."
    ),
)

_HOW = {
    base.RED_HEARTS: Message(
        "Lay a heart on a tile when your card says: each edge that matches scores 1."
    ),
    "circus": Message("Lay tiles all around it, and it scores 10."),
    "signalman": Message("Join him to a rail: each railway crossing on it scores 2."),
    "shepherdess": Message(
        "Each sheep beside her scores 1, and so does each sheep linked to one that scores."
    ),
    "hill": Message("Each objective tile up to 2 steps away scores 2, completed or not."),
    "construction_site": Message("Grow its three zones: each with 7 or more tiles scores 7."),
    "balloon_launch_site": Message(
        "Each tile on the shortest way between the site and the balloon scores 2."
    ),
    "golden_heart": Message("Lay it on a tile: it scores 2 for each edge that matches."),
    "train_station": Message("Close off its rail, and each tile of that rail scores 1."),
    "harbor": Message("Close off its river, and each tile of that river scores 1."),
    **dict.fromkeys(
        base.MARKER_CARDS.values(), Message("Draw and complete it like any other objective.")
    ),
    **dict.fromkeys(
        base.BASE.pad.building_on.values(),
        Message(
            "Complete an objective of its terrain that is joined to it, and lay the marker on it "
            "to score it twice."
        ),
    ),
}

WORDS = Words(
    base.BASE,
    _ACHIEVEMENTS,
    _RANKS,
    _LINES,
    one_flag={
        "forest_flags": Message("Forest flag"),
        "grain_flags": Message("Grain flag"),
        "village_flags": Message("Village flag"),
    },
    every_marker={
        "forest": Message("All forest"),
        "grain": Message("All grain"),
        "village": Message("All village"),
        "rail": Message("All rail"),
        "river": Message("All river"),
    },
    lengths=Message("Rail and river"),
    lengths_title=Message("Flags, rail and river"),
    rules=_RULES,
    what_to_count=_WHAT_TO_COUNT,
    needs=_NEEDS,
    questions={
        base.BEST_HEART: Message("Did one red heart score {n}?"),
        base.ALL_FLAGS: Message(
            "Did one zone with 3 flags score {n} or more? Read the card to be sure."
        ),
    },
    add_ons=_ADD_ONS,
    short_names={
        "village": InContext("under an icon, 8 letters at most", "Village"),
        "rail": InContext("under an icon, 8 letters at most", "Rail"),
    },
    cards={key: Card(how=how) for key, how in _HOW.items()},
    asks=_ASKS,
    same_as={
        "train_station": Message("Same as longest rail ({n})"),
        "harbor": Message("Same as longest river ({n})"),
    },
)
