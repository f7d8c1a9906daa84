"""The pieces that boxes and cards bring, and the piles that follow from them."""

from random import Random

import pytest

from companion.rules.edition import contents
from companion.rules.edition.pieces import PieceKind
from companion.rules.editions import BASE, SAKURA
from companion.rules.shared_box.piles import Pile, piles_of
from companion.rules.sheet.kit import Kit


def kit_of(edition, boxes=(), cards=(), **more):
    given = (key for box in boxes for key in edition.boxes[box].gives)
    return Kit(edition, frozenset(boxes), frozenset((*given, *cards)), **more)


def everything(edition):
    return kit_of(edition, edition.boxes, edition.achievements, pieces=frozenset(edition.pieces))


def counts(kit, *add_ons):
    piles = piles_of(kit, frozenset(add_ons))
    return piles.set_aside, piles.landscape, piles.objectives, piles.markers


@pytest.mark.parametrize(
    ("kit", "expected"),
    [
        (Kit(BASE), (3, 45, 25, 25)),
        (kit_of(BASE, [1]), (3, 45, 30, 30)),
        (kit_of(BASE, [1, 2, 3], ["warehouse", "circus", "signalman", "deer"]), (8, 47, 31, 31)),
        (kit_of(BASE, [1, 2, 3, 4, 5], [*BASE.cards, "ship"]), (15, 47, 33, 33)),
        (Kit(SAKURA), (3, 40, 30, 30)),
        (kit_of(SAKURA, [1, 2, 3, 4], ["temples", "hot_springs"]), (8, 40, 36, 36)),
        (everything(SAKURA), (28, 40, 39, 39)),
    ],
)
def test_the_piles_have_their_known_counts(kit, expected):
    assert counts(kit) == tuple(Pile(count, is_exact=True) for count in expected)


def test_unknown_pieces_leave_open_how_many_tiles_are_set_aside():
    assert counts(everything(BASE)) == (
        Pile(19, False),
        Pile(47, True),
        Pile(33, True),
        Pile(33, True),
    )


def test_with_an_add_on_no_count_is_exact():
    assert not any(pile.is_exact for pile in counts(Kit(BASE), "duel"))


@pytest.mark.parametrize(
    ("edition", "box", "tiles"),
    [(BASE, 3, 8), (BASE, 4, 5), (SAKURA, 2, 2), (SAKURA, 3, 3), (SAKURA, 4, 9), (SAKURA, 6, 8)],
)
def test_the_cards_special_tiles_add_up_to_their_box(edition, box, tiles):
    cards = (key for key, home in edition.achievements.items() if home == box)
    brought = (pieces for key in cards for pieces in contents.of_card(key, edition))
    assert sum(one.count for one in brought if one.kind is PieceKind.SPECIAL_TILE) == tiles


def test_there_are_three_of_each_wooden_piece():
    loose = piles_of(everything(SAKURA), frozenset()).loose
    assert {pieces.name: pieces.count for pieces in loose} == {
        "wooden_temple": 3,
        "wooden_bridge": 3,
        "wooden_gate": 3,
        "special_marker": 2,
    }


@pytest.mark.parametrize("edition", [BASE, SAKURA], ids=["base", "sakura"])
def test_every_objective_tile_has_a_marker_and_every_card_a_place(edition):
    dice = Random(1)
    for _ in range(100):
        boxes = [box for box in edition.boxes if dice.random() < 0.7]
        inside = (key for key in edition.with_pieces if edition.achievements[key] in boxes)
        cards = {key for key in inside if dice.random() < 0.5}
        piles = piles_of(kit_of(edition, boxes, cards), frozenset())
        assert piles.objectives == piles.markers
        shown = (
            *(*piles.with_special_tiles, *piles.with_board, *piles.with_unknown_pieces),
            *(*piles.laid_out, *piles.single_use),
        )
        with_marker = {markers.card for markers in edition.pad.markers}
        assert sorted(shown) == sorted(cards - with_marker)
