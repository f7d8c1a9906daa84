"""The landscapes that answer the questions. A test counts each one against its caption."""

from typing import NamedTuple

from companion.messages import Counted, Message


class ExampleLabel(NamedTuple):
    word: Message
    is_good: bool


class Example(NamedTuple):
    verdict: ExampleLabel
    # Its `{n}` is the number of tiles in the zone that the landscape is about.
    caption: Message
    # In the form that landscape.py reads.
    description: str


_YES = ExampleLabel(Message("Yes"), True)
_NO = ExampleLabel(Message("No"), False)
_COMPLETED = ExampleLabel(Message("Completed"), True)
_FAILED = ExampleLabel(Message("Failed"), False)

PANORAMA = (
    "0,1 www..w; 1,0 w..www; 1,2 wr..rw; 0,3 .r.fr.; 2,1 v.r.r.; 3,2 vr.ffr; 4,1 v.r.rv; "
    "2,3 .fff.. f5; 3,0 ..vvvv v!; 4,3 wt..tw"
)
LANDSCAPE_TILE = "0,0 wr.frw"
FLAG_TILE = "0,0 ..vvvv v!"
OBJECTIVE_TILE = "0,0 ww..ww w5"

_BANKS = "0,3 fr..rf; 0,1 wwwffw; 1,0 w..www; 2,3 .fff.."
EDGES = (
    Example(
        ExampleLabel(Message("Allowed"), True),
        Message("The river runs on. The other edges need not match."),
        f"{_BANKS}; 1,2 vr..rv new",
    ),
    Example(
        ExampleLabel(Message("Not allowed"), False),
        Message("The new tile would cut the river."),
        f"{_BANKS}; 1,2 vv...v new",
    ),
)

_GROVE = "1,0 ..www.; 0,1 wwwff.; 1,2 ww...w w?; 0,3 ff..ff; 2,3 .vvv.."
ZONES = (
    Example(
        ExampleLabel(Message("Joined"), True),
        Counted("This zone has {n} tile.", "This zone has {n} tiles.", 4),
        f"{_GROVE}; 2,1 w...ww",
    ),
    Example(
        ExampleLabel(Message("Not joined"), False),
        Counted(
            "One tile is turned away, so the zone has {n} tile.",
            "One tile is turned away, so the zone has {n} tiles.",
            3,
        ),
        f"{_GROVE}; 2,1 www...",
    ),
)

_HAMLET = "1,0 w.vvv.; 0,1 wvv..w; 1,2 vv...v v?; 0,3 ..fff.; 2,3 ..www."
CLOSING = (
    Example(
        ExampleLabel(Message("Closed"), True),
        Counted(
            "This zone of {n} tile is closed all round.",
            "This zone of {n} tiles is closed all round.",
            4,
        ),
        f"{_HAMLET}; 2,1 .ff.vv",
    ),
    Example(
        ExampleLabel(Message("Not closed"), False),
        Counted(
            "This zone of {n} tile still has an empty place beside it.",
            "This zone of {n} tiles still has an empty place beside it.",
            3,
        ),
        f"{_HAMLET}; 2,1 gap",
    ),
)

_CAN_GROW = Counted(
    "The zone has {n} tile and is open, so it can grow.",
    "The zone has {n} tiles and is open, so it can grow.",
    3,
)
_WOOD = "2,1 .vv.ww w4 new; 0,1 www..w; 1,0 v.www.; 1,2 www.fw; 0,3 .fff.."
_AT_ONCE = Example(
    _YES,
    Counted(
        "The zone has exactly {n} tile, so it is completed at once.",
        "The zone has exactly {n} tiles, so it is completed at once.",
        4,
    ),
    _WOOD,
)
PLACING = (
    _AT_ONCE,
    Example(
        _NO,
        Counted(
            "The zone would have {n} tile: too many.", "The zone would have {n} tiles: too many.", 5
        ),
        f"{_WOOD}; 2,3 .ff.ww",
    ),
    Example(
        _YES,
        _CAN_GROW,
        "2,1 ...www w4 new; 0,1 f...ff; 1,0 v.ww.v; 1,2 www.f.; 0,3 .fff..; 2,3 gap",
    ),
    Example(
        _NO,
        Counted(
            "The zone would be closed with only {n} tile.",
            "The zone would be closed with only {n} tiles.",
            3,
        ),
        "2,1 .vv.ww w4 new; 0,1 f...ff; 1,0 v.ww.v; 1,2 ww..f.; 0,3 .fff..",
    ),
)

_FIELDS = "1,0 vv..ff; 1,2 ..f..f new; 0,3 ..www."
SHARING = (
    Example(
        _YES,
        Counted(
            "At {n} tile, both objectives are completed.",
            "At {n} tiles, both objectives are completed.",
            5,
        ),
        f"0,1 fff..f f5; 2,3 ff..ff f5; 2,1 w.ff.w; {_FIELDS}",
    ),
    Example(
        _YES,
        Counted(
            "At {n} tile, one is completed. The {waiting} stays open.",
            "At {n} tiles, one is completed. The {waiting} stays open.",
            4,
            waiting=6,
        ),
        f"0,1 fff..f f4; 2,3 .ff.ff f6; 2,1 ww...w; {_FIELDS}",
    ),
)

_LANE = "1,0 w..vvw; 0,3 .fff.."
_TOWN = f"0,1 wvv..w v4; {_LANE}"
_REACHED = Example(
    _COMPLETED,
    Counted("The zone reaches exactly {n} tile.", "The zone reaches exactly {n} tiles.", 4),
    f"{_TOWN}; 1,2 vv.ffv; 2,1 .ffvv. new",
)
FAILING = (
    _REACHED,
    Example(
        _FAILED,
        Counted(
            "The zone jumps to {n} tile: too many.", "The zone jumps to {n} tiles: too many.", 5
        ),
        f"{_REACHED.description}; 2,3 vv.ww.",
    ),
    Example(
        ExampleLabel(Message("Still possible"), True),
        _CAN_GROW,
        f"{_TOWN}; 1,2 vv.ffv new; 2,1 gap",
    ),
    Example(
        _FAILED,
        Counted(
            "The zone is closed with only {n} tile.", "The zone is closed with only {n} tiles.", 3
        ),
        f"{_TOWN}; 1,2 v.fffv new",
    ),
)
GROWING = (
    _REACHED,
    Example(
        ExampleLabel(Message("Allowed"), True),
        Counted(
            "Later it grows to {n} tile. You keep the marker.",
            "Later it grows to {n} tiles. You keep the marker.",
            5,
        ),
        f"0,1 wvv..w v?; {_LANE}; 1,2 vv.ffv; 2,1 .ffvv.; 2,3 vv.ww. new",
    ),
)

_STRETCHES = "0,3 tt.ww. t?; 0,1 vt.t.v; 1,0 tw..t.; 2,3 t.ff.t; 2,1 wt.t.w"
_BROKEN = Example(
    ExampleLabel(Message("Not joined"), False),
    Counted(
        "Only the longer stretch counts: {n} tile.", "Only the longer stretch counts: {n} tiles.", 3
    ),
    f"{_STRETCHES}; 1,2 gap",
)
LONGEST = (
    Example(
        ExampleLabel(Message("Joined"), True),
        Counted("This zone has {n} tile.", "This zone has {n} tiles.", 6),
        f"{_STRETCHES}; 1,2 ..t.t.",
    ),
    _BROKEN,
)
BRANCHES = (
    Example(
        ExampleLabel(Message("Joined"), True),
        Counted("With the branch, {n} tile counts.", "With the branch, {n} tiles count.", 5),
        "1,0 tw.t.. t?; 1,2 t.t.t.; 2,3 .ftfft; 0,3 tt.ww.; 0,1 vv.t.t; 2,1 www..w",
    ),
    _BROKEN,
)

_ACRES = "1,2 fff..f f!; 0,1 wff..w; 1,0 w.fff.; 2,1 vv.fff; 0,3 ..vvv."
FLAGS = (
    Example(
        ExampleLabel(Message("It scores"), True),
        Counted("The zone is closed: {n} point.", "The zone is closed: {n} points.", 5),
        f"{_ACRES}; 2,3 f.ww.f",
    ),
    Example(
        ExampleLabel(Message("No points"), False),
        Counted(
            "The zone has {n} tile, but is still open.",
            "The zone has {n} tiles, but is still open.",
            4,
        ),
        f"{_ACRES}; 2,3 gap",
    ),
)
