"""Which way a tap on a hexagon means, when copying from paper."""

from itertools import permutations

import pytest

from companion.rules.campaign.paper import PaperSheet
from companion.rules.editions import DEFAULT, EDITIONS
from companion.rules.editions.sakura import SAKURA


def tapped(*places, edition=DEFAULT):
    sheet = PaperSheet(edition=edition)
    for place in places:
        sheet = sheet.toggle_place(place)
    return sheet


def spaces(sheet):
    return {*sheet.circles, *sheet.blossom_spaces}


def hexagons(sheet):
    return sheet.edition.map.reached(spaces(sheet)).intersection(sheet.edition.map.hexagons)


@pytest.mark.parametrize("order", list(permutations(("forest_tunnel", "hill", "farm"))))
def test_three_branches_are_each_reached_from_below(order):
    sheet = tapped(*order)
    assert len(sheet.circles) == 87
    assert hexagons(sheet) == set(DEFAULT.track.hexagons) - {"clouds"}


@pytest.mark.parametrize(
    ("edition", "places", "circles", "blossoms"),
    [
        (DEFAULT, ("farm", "clouds"), 45, 0),
        (DEFAULT, ("forest_tunnel", "clouds", "hill"), 69, 0),
        (DEFAULT, ("forest_tunnel", "clouds", "deer-castle-4"), 59, 0),
        (SAKURA, ("observatory", "cartographer"), 74, 0),
        (SAKURA, ("observatory", "mt_fuji", "cartographer"), 95, 0),
        (SAKURA, ("drinks", "gift", "onigiri"), 15, 71),
        (SAKURA, ("big_blossom", "mt_fuji"), 20, 63),
        (SAKURA, ("big_blossom", "mt_fuji", "observatory"), 55, 63),
    ],
)
def test_the_way_leads_outwards_though_one_from_beyond_is_shorter(
    edition, places, circles, blossoms
):
    sheet = tapped(*places, edition=edition)
    assert (len(sheet.circles), len(sheet.blossom_spaces)) == (circles, blossoms)


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_no_tap_reaches_a_hexagon_beyond_the_one_tapped(edition):
    def up_to(hexagon):
        before = (up_to(path.origin) for path in edition.map.paths if path.to == hexagon)
        return {hexagon}.union(*before)

    for first in edition.map.hexagons:
        one = tapped(first, edition=edition)
        for second in set(edition.map.hexagons) - hexagons(one):
            both = one.toggle_place(second)
            assert second in hexagons(both) - hexagons(one) <= up_to(second), (first, second)
            assert spaces(both) > spaces(one)


def test_a_branch_that_has_turned_back_round_a_loop_goes_on_inwards():
    turned = ("counting_house", "cartographer-counting_house-1", "cartographer")
    sheet = tapped(*turned, "hermit", edition=SAKURA)
    assert len(sheet.circles) == 60 + 10 + 4 + 5
    assert "gates" not in hexagons(sheet)
    assert len(tapped("farm", "clouds", "hill-clouds-1", "shepherdess").circles) == 45 + 10 + 10


@pytest.mark.parametrize(
    ("edition", "furthest", "guessed", "ours"),
    [
        (DEFAULT, "hill", "warehouse", "circus"),
        (SAKURA, "hot_springs", "lake", "crossroads"),
        (SAKURA, "tea_master", "lake", "crossroads"),
        (SAKURA, "big_blossom", "drinks", "onigiri"),
    ],
)
def test_clearing_a_guessed_hexagon_keeps_what_the_other_way_leads_to(
    edition, furthest, guessed, ours
):
    assert guessed in hexagons(tapped(furthest, edition=edition))
    corrected = tapped(furthest, ours, guessed, edition=edition)
    meant = tapped(ours, furthest, *["rice_farmer"] * (guessed == "drinks"), edition=edition)
    assert spaces(corrected) == spaces(meant)


def test_a_second_tap_clears_a_paid_hexagon_with_its_path_and_all_beyond():
    sheet = tapped("hot_springs", "temples", edition=SAKURA)
    assert sheet == tapped("box_3", edition=SAKURA)


def test_a_paid_hexagon_at_the_end_of_a_row_fills_that_row():
    sheet = PaperSheet(edition=SAKURA).toggle_place("box_3", "crossroads")
    assert spaces(sheet) == spaces(tapped("crossroads", "box_3", edition=SAKURA))
    assert spaces(sheet.toggle_place("box_3", "crossroads")) == spaces(sheet) - {"box_3"}
    assert sheet.toggle_place("temples").toggle_place("box_3", "crossroads") == sheet
    assert len(sheet.toggle_place("box_3", "lake").circles) == 15 + 8
