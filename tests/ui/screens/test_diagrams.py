"""Every diagram, counted from its description and held against its caption."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from companion.rules.editions import EDITIONS
from companion.rules.sheet.kit import Kit
from companion.ui.diagrams.landscape import Landscape, read
from companion.ui.diagrams.landscape_svg import picture
from companion.ui.editions import words_of
from companion.ui.screens.rules import examples, questions

SHOWN = {
    (example.description, str(example.caption)): pytest.param(
        example, id=f"{edition.key} {key} {number}"
    )
    for edition in reversed(EDITIONS.values())
    for key, question in questions.by_key(Kit(edition)).items()
    for number, example in enumerate(question.examples, 1)
}
each_example = pytest.mark.parametrize("example", SHOWN.values())


def test_a_zone_counts_tiles_and_only_across_matching_edges():
    # Two edges of the first tile lead into the zone. The last tile touches it with a meadow.
    shown = read("0,0 ..ww.. w?; 1,1 ....ww; 0,2 ww....; 1,3 ...w..")
    assert set(shown.subject.places) == {(0, 0), (1, 1), (0, 2)}
    assert shown.subject.is_closed
    assert shown.zone((1, 3), "w").openings == {(1, 5)}


def test_a_river_is_cut_by_any_other_edge_but_not_by_an_empty_place():
    assert read("0,0 r..r..; 0,2 r..r..").cuts() == []
    assert read("0,0 r..r..; 0,2 t..t..").cuts() == [((0, 0), 3), ((0, 2), 0)]


@each_example
def test_the_caption_says_what_the_zone_counts(example):
    shown, caption = read(example.description), str(example.caption)
    zone, values = shown.subject, example.caption.values
    assert not re.search(r"\d", example.caption.template)
    assert values.get("n") == (zone and len(zone.places))
    assert bool(shown.cuts()) == ("cut" in caption)
    if re.search(r"is (still )?open", caption):
        assert not zone.is_closed
        assert set(shown.gaps) == zone.openings
    if "closed" in caption:
        assert zone.is_closed
    if "too many" in caption:
        assert len(zone.places) > max(shown.markers)
    if re.search("exactly|completed", caption):
        waiting = [marker for marker in shown.markers if marker != len(zone.places)]
        assert waiting == ([values["waiting"]] if "waiting" in values else [])
        assert len(waiting) < len(shown.markers)


@each_example
def test_the_verdict_follows_from_the_rules(example):
    shown = read(example.description)
    zone = shown.subject
    if shown.markers:
        size = len(zone.places)
        assert all(place in zone.places for place, tile in shown.tiles.items() if tile.marker)
        holds = all(size == n or (size < n and not zone.is_closed) for n in shown.markers)
    elif example in (*examples.CLOSING, *examples.FLAGS):
        holds = zone.is_closed
    elif zone:
        holds = all(p in zone.places for p, tile in shown.tiles.items() if tile.sides(zone.terrain))
    else:
        holds = not shown.cuts()
    assert example.verdict.is_good == holds


@each_example
def test_no_objective_was_settled_before_the_new_tile(example):
    tiles = read(example.description).tiles
    before = Landscape({place: tile for place, tile in tiles.items() if not tile.is_new}, ())
    for place, tile in before.tiles.items():
        if tile.marker:
            zone = before.zone(place, tile.about)
            assert len(zone.places) < tile.marker
            assert not zone.is_closed


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_every_landscape_is_well_formed_and_drawn_in_each_edition(edition):
    descriptions = [description for description, _caption in SHOWN]
    assert not read(examples.PANORAMA).cuts()
    for description in (examples.PANORAMA, *descriptions):
        shown = read(description)
        assert len(shown.tiles) + len(shown.gaps) == description.count(";") + 1
        assert len({sum(place) % 2 for place in (*shown.tiles, *shown.gaps)}) == 1
        assert all(re.fullmatch("[wfvtr.]{6}", tile.edges) for tile in shown.tiles.values())
        drawn = picture(shown, words_of(edition).rules.table.terrains)
        ElementTree.fromstring(drawn.svg)
        counted = range(1, len(shown.subject.places) + 1) if shown.subject else ()
        assert [number.value for number in drawn.numbers] == (shown.markers or [*counted])


def shows_a_branch(kit):
    shown = [one.description for asked in questions.by_key(kit).values() for one in asked.examples]
    tiles = [tile for one in (examples.PANORAMA, *shown) for tile in read(one).tiles.values()]
    return any(len(tile.sides(line)) > 2 for tile in tiles for line in "tr")


def test_sakura_shows_no_branch_until_it_has_unlocked_one():
    new = Kit(EDITIONS["sakura"])
    assert not shows_a_branch(new)
    assert shows_a_branch(replace(new, achievements=frozenset({"crossroads"})))
    assert shows_a_branch(Kit(EDITIONS["base"]))
