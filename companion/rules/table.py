"""Groups that share one box: what goes back in, and what comes out."""

from dataclasses import dataclass

from companion.rules.campaign import Campaign
from companion.rules.kit import Kit


@dataclass(frozen=True)
class Table:
    """Whose pieces are mixed into one edition's game at present."""

    campaign_id: str | None = None
    name: str = ""
    kit: Kit = Kit()  # noqa: RUF009 (frozen)

    def is_set_for(self, campaign: Campaign) -> bool:
        """Only that group can pack it up: another's list would miss pieces."""
        return self.campaign_id == campaign.id


@dataclass(frozen=True)
class Move:
    """A whole box, or named cards and red hearts of one box."""

    box: int
    whole: bool = False
    cards: tuple[str, ...] = ()
    hearts: int = 0


def to_put_back(on_table: Kit, wanted: Kit) -> list[Move]:
    """A box that the incoming group has not opened is named by its number alone."""
    return [
        Move(box, whole=True) if box not in wanted.boxes else _surplus(box, on_table, wanted)
        for box in _differing(on_table, wanted)
    ]


def to_take_out(on_table: Kit, wanted: Kit) -> list[Move]:
    moves = []
    for box in _differing(wanted, on_table):
        move = _surplus(box, wanted, on_table)
        unopened = box not in on_table.boxes and not wanted.edition.boxes[box].piece_by_piece
        moves.append(Move(box, unopened, move.cards, move.hearts))
    return moves


def joined(one: Kit, other: Kit) -> Kit:
    hearts = max(one.extra_hearts, other.extra_hearts)
    return Kit(one.boxes | other.boxes, one.achievements | other.achievements, hearts, one.edition)


def _differing(more: Kit, less: Kit) -> list[int]:
    return [
        box
        for box in sorted(more.boxes)
        if box not in less.boxes or _surplus(box, more, less) != Move(box)
    ]


def _surplus(box: int, more: Kit, less: Kit) -> Move:
    edition, extra = more.edition, more.achievements - less.achievements
    cards = tuple(k for k in edition.with_pieces if edition.achievements[k] == box and k in extra)
    hearts = max(0, more.extra_hearts - less.extra_hearts) if box == edition.heart_box else 0
    return Move(box, cards=cards, hearts=hearts)
