"""What pieces are called, and where they go. The editions share these words."""

from companion.messages import Counted, InContext, Message
from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import Section
from companion.rules.edition.pieces import PieceKind, Pieces
from companion.ui.editions import words_of
from companion.ui.text import _, listed, ngettext, said

# Maps a piece's name, or else its kind, to the noun that follows its number.
_NOUNS: dict[str, Message] = {
    PieceKind.LANDSCAPE_TILE: Counted("landscape tile", "landscape tiles"),
    PieceKind.OBJECTIVE_TILE: Counted("objective tile", "objective tiles"),
    PieceKind.SPECIAL_TILE: Counted("special tile", "special tiles"),
    PieceKind.MARKER: Counted("marker", "markers"),
    PieceKind.HEART: Counted("red heart", "red hearts"),
    "special_marker": Counted("special marker", "special markers"),
    "temple_tile": Counted("temple tile", "temple tiles"),
    "wooden_temple": Counted("wooden temple", "wooden temples"),
    "wooden_bridge": Counted("wooden bridge", "wooden bridges"),
    "wooden_gate": Counted("wooden gate", "wooden gates"),
    "temple_board": Message("temple board"),
    "store": Message("place to keep a tile"),
}
_UNNAMED = Message("any pieces named on the card")
_SHOWING = {"rail_end": Message("a rail end"), "river_end": Message("a river end")}
# A line that is not listed has its name from the sheet.
_TERRAINS = {
    "forest": InContext("of a marker", "forest"),
    "grain": InContext("of a marker", "grain"),
    "village": InContext("of a marker", "village"),
    "double": InContext("of a marker", "double"),
}


def noun(pieces: Pieces, edition: Edition) -> str:
    """Names pieces without their number."""
    if len(pieces.markers) == 1:
        return _("{terrain} marker", terrain=_terrain(pieces.markers[0][0], edition))
    return said(_NOUNS.get(pieces.name or pieces.kind, _UNNAMED).given(n=pieces.count or 0))


def counted(pieces: Pieces, edition: Edition) -> str:
    """Names pieces with their number, if that is known, and a single marker with its value."""
    if len(pieces.markers) == 1:
        line, value = pieces.markers[0]
        return f"{_terrain(line, edition)} {value}"
    return f"{pieces.count or ''} {noun(pieces, edition)}".lstrip()


def in_short(pieces: Pieces, edition: Edition) -> str:
    """Names pieces for a list, in which a single one needs no number."""
    is_single = pieces.count == 1 and not pieces.markers
    return noun(pieces, edition) if is_single else counted(pieces, edition)


def in_full(pieces: Pieces, edition: Edition) -> str:
    """Names pieces so that they can be picked out of their pile."""
    named, look = counted(pieces, edition), looks(pieces, edition)
    return _("{pieces}: {which}", pieces=named, which=look) if look else named


def looks(pieces: Pieces, edition: Edition) -> str:
    """Says what tells these pieces from others of their kind. The text is empty if nothing does."""
    if len(pieces.markers) > 1:
        lines, values = (dict.fromkeys(part) for part in zip(*pieces.markers, strict=True))
        if len(lines) > 1 and len(values) == 1:
            return _("a {n} of each colour", n=pieces.markers[0][1])
        numbers = " ".join(str(value) for _line, value in pieces.markers)
        return f"{listed(map(words_of(edition).line, lines))} {numbers}"
    flags = pieces.flags * len(edition.pad.sections[Section.FLAGS])
    parts = [ngettext("{n} flag", "{n} flags", flags)] if flags else []
    parts += (said(_SHOWING[name]) for name in pieces.showing)
    if len(parts) < 2:
        return listed(parts)
    return _("{first} and {last}", first=listed(parts[:-1]), last=parts[-1])


def destination(pieces: Pieces) -> str:
    """Says where pieces go when they leave their box."""
    match pieces.kind:
        case PieceKind.LANDSCAPE_TILE | PieceKind.SPECIAL_TILE:
            return _("Into the landscape pile")
        case PieceKind.OBJECTIVE_TILE:
            return _("Into the objective pile")
        case PieceKind.MARKER:
            return _("In with the other markers")
    is_named = (pieces.name or pieces.kind) in _NOUNS
    return _("Keep it ready on the table") if is_named else _("Read the card")


def _terrain(line: str, edition: Edition) -> str:
    return said(_TERRAINS[line]) if line in _TERRAINS else words_of(edition).line(line)
