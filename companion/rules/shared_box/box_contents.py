"""The contents of a shared box: what goes back in, and what comes out."""

from dataclasses import dataclass, replace

from companion.rules.campaign.progress import Progress
from companion.rules.records.campaign import Campaign
from companion.rules.sheet.kit import Kit


@dataclass(frozen=True)
class BoxContents:
    """What is mixed into one edition's game at present, and for whom.

    That can be more than the group holds: a correction puts nothing back into a box.
    """

    kit: Kit
    # None while the pieces are nobody's, or those of several groups.
    campaign_id: str | None = None
    name: str = ""
    add_ons: frozenset[str] = frozenset()
    # Whether each of these pieces may or may not be in the game.
    in_doubt: bool = False
    group_deleted: bool = False

    def is_set_for(self, campaign: Campaign) -> bool:
        return self.campaign_id == campaign.id

    def can_be_packed_by(self, campaign: Campaign) -> bool:
        """Whether a group may pack up. It may not pack another's pieces, which it cannot name."""
        return self.campaign_id in (None, campaign.id) or self.group_deleted

    @property
    def is_bare(self) -> bool:
        return not (self.add_ons or to_put_back(self.kit, Kit(self.kit.edition)))


def set_for(progress: Progress) -> BoxContents:
    campaign = progress.campaign
    return BoxContents(progress.kit, campaign.id, campaign.name, campaign.add_ons)


def after_playing(table: BoxContents, progress: Progress) -> BoxContents:
    """Updates the contents after a game. Another group's pieces go, and its own all stay."""
    own = set_for(progress)
    return _with_pieces_of(own, table) if table.is_set_for(progress.campaign) else own


def after_change(table: BoxContents, before: Progress, after: Progress) -> BoxContents:
    """Updates the contents for the group at the table: gains come in, and losses stay in."""
    if not table.is_set_for(after.campaign):
        return table
    old, new = before.kit, after.kit
    hearts = new.extra_hearts if new.extra_hearts > old.extra_hearts else 0
    gains = replace(
        new.with_things(new.things - old.things), boxes=new.boxes - old.boxes, extra_hearts=hearts
    )
    return replace(table, name=after.campaign.name, kit=combined(table.kit, gains))


def after_arrival(table: BoxContents, newcomer: Progress, owner: Campaign | None) -> BoxContents:
    """Updates the contents for games played without the app. `owner` is the group at the table."""
    if table.is_bare or table.is_set_for(newcomer.campaign):
        return after_playing(table, newcomer)
    theirs, ours = newcomer.campaign.last_played, owner and owner.last_played
    if theirs and ours and theirs < ours:
        return table
    # Nothing tells which of the two groups had the box last.
    both = _with_pieces_of(set_for(newcomer), table)
    return BoxContents(kit=both.kit, add_ons=both.add_ons, in_doubt=True)


def _with_pieces_of(table: BoxContents, other: BoxContents) -> BoxContents:
    return replace(table, kit=combined(table.kit, other.kit), add_ons=table.add_ons | other.add_ons)


@dataclass(frozen=True)
class MovedPieces:
    """A whole box, or named cards and red hearts of one box."""

    box: int
    whole: bool = False
    cards: tuple[str, ...] = ()
    hearts: int = 0


def to_put_back(on_table: Kit, wanted: Kit) -> list[MovedPieces]:
    """Lists what goes back. A box that the next group has not opened is named only by number."""
    return [
        MovedPieces(box, whole=True) if box not in wanted.boxes else _surplus(box, on_table, wanted)
        for box in _differing(on_table, wanted)
    ]


def to_take_out(on_table: Kit, wanted: Kit) -> list[MovedPieces]:
    moves = []
    for box in _differing(wanted, on_table):
        move = _surplus(box, wanted, on_table)
        unopened = box not in on_table.boxes and not wanted.edition.boxes[box].piece_by_piece
        moves.append(MovedPieces(box, unopened, move.cards, move.hearts))
    return moves


def combined(one: Kit, other: Kit) -> Kit:
    hearts = max(one.extra_hearts, other.extra_hearts)
    kit = one.with_things(one.things | other.things)
    return replace(kit, boxes=one.boxes | other.boxes, extra_hearts=hearts)


def _differing(more: Kit, less: Kit) -> list[int]:
    return [
        box
        for box in sorted(more.edition.boxes)
        if box in more.boxes - less.boxes or _surplus(box, more, less) != MovedPieces(box)
    ]


def _surplus(box: int, more: Kit, less: Kit) -> MovedPieces:
    edition, extra = more.edition, more.things - less.things
    cards = tuple(key for key, home in edition.taken_singly.items() if home == box and key in extra)
    hearts = max(0, more.extra_hearts - less.extra_hearts) if box == edition.heart_box else 0
    return MovedPieces(box, cards=cards, hearts=hearts)
