"""The piles that a group sets up, and what it lays out beside them."""

from collections import Counter
from dataclasses import dataclass, replace

from companion.rules.campaign.progress import Progress, Unlock
from companion.rules.edition import contents
from companion.rules.edition.lines import Section
from companion.rules.edition.pieces import PieceKind, Pieces
from companion.rules.edition.rewards import Prize
from companion.rules.sheet.kit import Kit


@dataclass(frozen=True)
class Pile:
    count: int
    # Otherwise the pile has at least `count` pieces.
    is_exact: bool


@dataclass(frozen=True)
class Piles:
    # The flag tiles and the special tiles. They are shuffled in once some of `landscape` are gone.
    set_aside: Pile
    flag_tiles: int
    landscape: Pile
    objectives: Pile
    markers: Pile
    # The pieces that join no pile, hearts apart, added up by name.
    loose: tuple[Pieces, ...]
    # The cards, by what becomes of their pieces.
    with_special_tiles: tuple[str, ...]
    with_board: tuple[str, ...]
    with_unknown_pieces: tuple[str, ...]
    laid_out: tuple[str, ...]
    single_use: tuple[str, ...]


def piles_of(kit: Kit, add_ons: frozenset[str]) -> Piles:
    """Counts a group's piles. Accounts of the add-ons differ, so with one no count is exact."""
    edition, held = kit.edition, kit.held
    cards = [key for key in edition.with_pieces if key in kit.achievements]
    kinds = {key: {one.kind for one in contents.of_card(key, edition)} for key in cards}

    def count(kind: PieceKind) -> int:
        return sum(pieces.count or 0 for pieces in held if pieces.kind is kind)

    def cards_with(kind: PieceKind) -> tuple[str, ...]:
        return tuple(key for key in cards if kind in kinds[key])

    on_landscape = (pieces.flags for pieces in held if pieces.kind is PieceKind.LANDSCAPE_TILE)
    flag_tiles = sum(on_landscape) * len(edition.pad.sections[Section.FLAGS])
    markers = sum(len(kit.markers(line)) for line in edition.pad.sections[Section.OBJECTIVES])
    unknown, is_exact = cards_with(PieceKind.UNKNOWN), not add_ons
    once = edition.blossoms.single_use if edition.blossoms else ()
    return Piles(
        set_aside=Pile(flag_tiles + count(PieceKind.SPECIAL_TILE), is_exact and not unknown),
        flag_tiles=flag_tiles,
        landscape=Pile(count(PieceKind.LANDSCAPE_TILE) - flag_tiles, is_exact),
        objectives=Pile(count(PieceKind.OBJECTIVE_TILE), is_exact),
        markers=Pile(markers, is_exact),
        loose=_loose(kit),
        with_special_tiles=cards_with(PieceKind.SPECIAL_TILE),
        with_board=cards_with(PieceKind.BOARD),
        with_unknown_pieces=unknown,
        laid_out=tuple(key for key in cards if kinds[key] <= {PieceKind.LOOSE} and key not in once),
        single_use=tuple(key for key in once if key in kit.achievements),
    )


def held_with(unlock: Unlock, progress: Progress) -> int | None:
    """Counts the pieces of its kind once a further heart or piece is won. None for other prizes."""
    if unlock.prize not in (Prize.HEART, Prize.PIECE):
        return None
    order = [one.name for one in progress.unlocks]
    later = progress.unlocks[order.index(unlock.name) + 1 :] if unlock.name in order else ()
    kit = progress.kit
    if unlock.prize is Prize.HEART:
        return kit.hearts - sum(one.prize is Prize.HEART for one in later)
    then = replace(kit, pieces=kit.pieces - {one.name for one in later})
    name = contents.of_place(unlock.key, kit.edition).name
    return next((pieces.count for pieces in _loose(then) if pieces.name == name), None)


def _loose(kit: Kit) -> tuple[Pieces, ...]:
    """Adds up the loose pieces by name. Those of unknown number are shown as their cards."""
    counts: Counter[Pieces] = Counter()
    for pieces in (*kit.held, *(contents.of_place(place, kit.edition) for place in kit.pieces)):
        if pieces.kind is PieceKind.LOOSE and pieces.count:
            counts[replace(pieces, count=1)] += pieces.count
    return tuple(replace(pieces, count=count) for pieces, count in counts.items())
