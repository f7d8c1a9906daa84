"""The landscapes that show how a card is played. A test counts each one against its caption."""

from companion.messages import Counted, Message


def _building(terrain: str, is_area: bool) -> tuple[Message, str]:
    caption = Message(
        "The completed {n} is joined to the building. Its marker goes there, and scores again.", n=4
    )
    # An area spreads over further edges than a track or a river does.
    x, y = terrain, terrain if is_area else "."
    tiles = (
        f"0,1 ..{x}... {x}4 card",
        f"1,2 {y}{x}...{x}",
        f"2,1 {y}{y}{x}.{x}{y}",
        f"3,2 {y}{x}{y}..{x} {x}+",
    )
    return caption, "; ".join(tiles)


def _double(completing: str, other: str) -> tuple[Message, str]:
    caption = Counted(
        "One of its two terrains has exactly {n} tile, so it is completed.",
        "One of its two terrains has exactly {n} tiles, so it is completed.",
        7,
    )
    description = (
        "3,2 xyy.xx x7 new; 2,1 xxxxxx; 2,3 xx...x; 3,0 ...xx.; 1,0 ..xxx.; 1,2 xxx..x; "
        "0,1 .xx...; 4,1 ..yyy. pale; 4,3 yy...y pale"
    )
    return caption, description.replace("x", completing).replace("y", other)


BASE_LANDSCAPES = {
    "hill": (
        Counted(
            "{n} objective tile is up to 2 steps away: {points} points.",
            "{n} objective tiles are up to 2 steps away: {points} points.",
            3,
            points=6,
        ),
        "1,2 ...... card; 0,1 ww..ww w5; 0,3 ..vvv.; 1,0 .ff.ww; 2,1 ff...f; 2,3 ..www.; "
        "3,0 ..fff. f+; 3,2 ..vvv. v4; 4,1 ff...f pale; 4,3 .ww... w6 pale; 5,2 ..www. pale",
    ),
    "signalman": (
        Counted(
            "{n} railway crossing is on his rail: {points} points.",
            "{n} railway crossings are on his rail: {points} points.",
            2,
            points=4,
        ),
        "0,1 .t.... card; 1,0 w.t.t.; 2,1 .t...t crossing; 3,0 f.t.t.; 4,1 .t...t crossing; "
        "1,2 ..www. pale; 3,2 ..t.t. crossing pale",
    ),
    "forest_cabin": _building("w", is_area=True),
    "harvest_festival": _building("f", is_area=True),
    "watchtower": _building("v", is_area=True),
    "locomotive": _building("t", is_area=False),
    "ship": _building("r", is_area=False),
}

SAKURA_LANDSCAPES = {
    "wraparound_objectives": (
        Counted(
            "{n} tile of any terrain touches it, so it is completed.",
            "{n} tiles of any terrain touch it, so it is completed.",
            4,
        ),
        "2,1 ...... o4 new; 1,0 w..www; 1,2 ..fff.; 2,3 ..vvv.; 3,2 .ww...; 3,0 gap; "
        "0,1 www..w pale; 4,3 ww...w pale",
    ),
    "cherry_tree_village": _double("w", "v"),
    "rice_cherry_tree": _double("f", "w"),
    "village_rice": _double("v", "f"),
}
