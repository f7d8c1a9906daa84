"""Each card's landscape, counted from its description, and the rules that show them."""

import re
from xml.etree import ElementTree

import pytest

from companion.rules.editions import EDITIONS
from companion.rules.editions.base import BASE
from companion.rules.editions.sakura import DOUBLES, SAKURA
from companion.rules.sheet.kit import Kit
from companion.ui.diagrams.landscape import AREAS, LINES, read
from companion.ui.diagrams.landscape_svg import picture
from companion.ui.editions import words_of
from companion.ui.screens.rules import questions
from tests.ui.screens.test_play_along import holding


def shown(edition, card):
    caption, description = words_of(edition).rules.table.card_landscapes[card]
    return caption.values, read(description)


def letter(edition, terrain):
    return (AREAS + LINES)[words_of(edition).rules.table.terrains.index(terrain)]


def places(landscape, having):
    return {place for place, tile in landscape.tiles.items() if getattr(tile, having)}


def within(steps, start, landscape):
    def distance(place):
        across, down = abs(place[0] - start[0]), abs(place[1] - start[1])
        return across + max(0, down - across) // 2

    return {place for place in landscape.tiles if distance(place) <= steps}


def is_pale_but_for(counted, landscape):
    return places(landscape, "is_pale") == landscape.tiles.keys() - set(counted)


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_every_landscape_could_lie_on_a_table(edition):
    table = words_of(edition).rules.table
    for card, (_caption, description) in table.card_landscapes.items():
        landscape = read(description)
        assert card in edition.achievements
        assert len(landscape.tiles) + len(landscape.gaps) == description.count(";") + 1
        assert len({sum(place) % 2 for place in (*landscape.tiles, *landscape.gaps)}) == 1
        assert all(re.fullmatch("[wfvtr.]{6}", tile.edges) for tile in landscape.tiles.values())
        assert not landscape.cuts()
        ElementTree.fromstring(picture(landscape, table.terrains).svg)


def test_the_hill_counts_objective_tiles_two_steps_away_completed_or_not():
    values, landscape = shown(BASE, "hill")
    (hill,) = places(landscape, "is_card")
    near, completed = within(2, hill, landscape), places(landscape, "is_completed")
    objectives = places(landscape, "marker") | completed
    n = len(objectives & near)
    assert values == {"n": n, "points": n * BASE.pad.lines["hill"].each}
    assert objectives - near
    assert completed & near
    assert is_pale_but_for(near, landscape)


def test_the_signalman_counts_only_the_crossings_on_his_rail():
    values, landscape = shown(BASE, "signalman")
    (signalman,) = places(landscape, "is_card")
    rail, crossings = set(landscape.zone(signalman, "t").places), places(landscape, "has_crossing")
    n = len(crossings & rail)
    assert values == {"n": n, "points": n * BASE.pad.lines["signalman"].each}
    assert crossings - rail
    assert is_pale_but_for(rail, landscape)


@pytest.mark.parametrize(("terrain", "building"), BASE.pad.building_on.items())
def test_a_building_holds_the_marker_of_the_objective_in_its_zone(terrain, building):
    values, landscape = shown(BASE, building)
    (card,), (objective,) = places(landscape, "is_card"), places(landscape, "is_completed")
    zone = landscape.zone(objective, letter(BASE, terrain))
    assert card in zone.places
    assert values["n"] == len(zone.places) == landscape.tiles[card].marker


def test_a_wraparound_objective_counts_the_tiles_that_touch_it():
    values, landscape = shown(SAKURA, "wraparound_objectives")
    (objective,) = places(landscape, "marker")
    around = within(1, objective, landscape)
    assert [values["n"]] == [len(around - {objective})] == landscape.markers
    assert is_pale_but_for(around, landscape)


@pytest.mark.parametrize(("card", "terrain"), DOUBLES.items())
def test_a_double_objective_is_completed_by_one_of_its_terrains(card, terrain):
    values, landscape = shown(SAKURA, card)
    (objective,) = places(landscape, "marker")
    named = {letter(SAKURA, word) for word in card.split("_") if word != "tree"}
    assert set(landscape.tiles[objective].edges) - {"."} == named
    zone = landscape.zone(objective, letter(SAKURA, terrain))
    assert [values["n"]] == [len(zone.places)] == landscape.markers
    assert is_pale_but_for(zone.places, landscape)


def answers(*cards):
    asked = questions.by_key(Kit(SAKURA, achievements=frozenset(cards))).values()
    return "\n".join(str(text) for one in asked for text in (one.asks, *one.answer))


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("wraparound_objectives", "Count the tiles that touch it"),
        ("mt_fuji", "keep 4 objectives open"),
        ("pilgrim", "Pilgrim: Collects blossoms at shrines, in cherry zones"),
        ("bird_lover", "Bird lover: Collects blossoms at cranes, in rice zones"),
        ("gourmet", "Gourmet: Collects blossoms at inns, in village zones"),
        ("merchant", "Merchant: Collects blossoms at customers, along roads"),
        ("koi_expert", "Koi expert: Collects blossoms at koi, in rivers"),
        ("tea_master", "Tea master: As your card says."),
    ],
)
def test_sakuras_rules_explain_a_card_only_to_a_group_that_has_it(card, words):
    assert words in answers(card)
    assert words not in answers(*set(SAKURA.achievements) - {card})


def test_any_double_objective_brings_their_one_answer():
    for cards in (*zip(DOUBLES), DOUBLES):
        assert answers(*cards).count("shows two terrains") == 1
    assert "shows two terrains" not in answers(*set(SAKURA.achievements) - set(DOUBLES))


async def test_the_rules_show_a_cards_landscape(start):
    screen = await start(holding("village_rice", edition=SAKURA), at="rules")
    await screen.tap("Double objectives")
    screen.sees("One of its two terrains has exactly 7 tiles, so it is completed.")


async def test_a_cards_panel_shows_its_landscape(start):
    screen = await start(holding("hill"), at="play")
    await screen.tap("Hill")
    screen.sees("3 objective tiles are up to 2 steps away: 6 points.")
