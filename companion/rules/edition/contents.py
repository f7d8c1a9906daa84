"""Which pieces come with a card, with a box, or with a place on the track."""

from collections.abc import Iterable
from dataclasses import replace

from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import Markers
from companion.rules.edition.pieces import PieceKind, Pieces


def of_card(key: str, edition: Edition) -> tuple[Pieces, ...]:
    """Lists an achievement's pieces, without the card itself.

    A card that comes with its box has those of the box's markers and hearts that score on its line.
    """
    pad, box = edition.pad, edition.boxes[edition.achievements[key]]
    lines = {line.key for line in pad.lines.values() if key in line.opened_by and key in box.gives}
    markers = (m for m in pad.markers if m.card == key or m.line in lines)
    hearts = box.hearts if pad.hearts and pad.hearts.line in lines else 0
    return (*edition.brings.get(key, ()), *_markers(markers), *red_hearts(hearts))


def of_box(number: int, edition: Edition) -> tuple[Pieces, ...]:
    """Lists the pieces that opening a box brings at once, without its cards."""
    box = edition.boxes[number]
    return (
        *box.tiles,
        *(pieces for key in box.gives for pieces in edition.brings.get(key, ())),
        *_markers(m for m in edition.pad.markers if m.box == number),
        *red_hearts(box.hearts),
    )


def of_place(place: str, edition: Edition) -> Pieces:
    """Returns the further piece that a place gives: one more of its card's loose pieces."""
    own = edition.brings[edition.pieces[place].card or ""]
    return next(replace(pieces, count=1) for pieces in own if pieces.kind is PieceKind.LOOSE)


def red_hearts(count: int) -> tuple[Pieces, ...]:
    return (Pieces(PieceKind.HEART, count),) if count else ()


def goals_in_box(number: int, edition: Edition) -> list[str]:
    """Lists the goals that opening a box reveals."""
    return [g.key for g in edition.goals.values() if g.box == number and not g.opened_by]


def goals_opened_by(card: str, edition: Edition) -> list[str]:
    return [goal.key for goal in edition.goals.values() if goal.opened_by == card]


def _markers(sets: Iterable[Markers]) -> tuple[Pieces, ...]:
    each = tuple((markers.line, value) for markers in sets for value in markers.values)
    return (Pieces(PieceKind.MARKER, len(each), markers=each),) if each else ()
