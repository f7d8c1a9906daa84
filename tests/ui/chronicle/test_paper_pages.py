"""A printout alone is enough to continue the campaign."""

from dataclasses import replace
from datetime import date

import pytest

from companion.logbook import demo
from companion.rules.campaign import blossoms
from companion.rules.campaign.paper import PaperSheet
from companion.rules.campaign.placing import with_route_for_boxes
from companion.rules.campaign.replay import replay
from companion.rules.edition.track import with_open_gates
from companion.rules.editions import EDITIONS, edition_of
from companion.rules.records.campaign import Campaign
from companion.rules.stats.volumes import Volume
from companion.ui import text
from companion.ui.chronicle import first_pages
from companion.ui.editions import words_of
from companion.ui.map.map_geometry import geometry
from tests import sakura_examples as sakura
from tests.chronicles import figures, having, texts, words, written
from tests.examples import campaign, played, random_campaign


def seeded(key, games, free_boxes=False):
    edition = edition_of(key)
    one = demo.played("Crew", ("Mia",), games, date(2026, 6, 1), games or 3, edition)
    if free_boxes:
        one = with_route_for_boxes(one, True)
    return replay(one)


def spaces_shown(page, edition):
    """Reads the filled dots and hearts, and the hexagons that are not pale, by their places."""
    shape = geometry(first_pages._MAP_WIDTH, edition.map, first_pages._MAP_HEIGHT)
    [picture] = having(page, "map")[0].findall("svg")
    spots = [
        (float(c.get("cx")), float(c.get("cy")))
        for c in having(picture, "checked")[0].iter("circle")
    ]
    for layer in picture:
        image = layer.find("g/image")
        is_heart = image is not None and float(image.get("width")) < 20
        if image is not None and (
            layer.find("rect") is not None if is_heart else not image.get("opacity")
        ):
            x, y = map(float, layer.get("transform")[len("translate(") : -1].split())
            size = (18, 18) if is_heart else (float(image.get("width")), float(image.get("height")))
            spots.append((x + size[0] / 2, y + size[1] / 2))
    shown = {(round(x, 1), round(y, 1)) for x, y in spots}
    return [s for s in edition.map.spaces if tuple(round(n, 1) for n in shape.at[s]) in shown]


def copied(page):
    """Fills in the group's form and the four steps from the printed pages."""
    said = figures(page)
    [key] = (key for key, one in EDITIONS.items() if one.short_title == said["Edition"])
    free = said.get("Boxes cost no checkmark") == "Yes"
    edition = edition_of(key, free)
    names, spaces = words_of(edition), spaces_shown(page, edition)
    pink = edition.blossoms.track.connected(spaces) if edition.blossoms else ()
    circles = with_open_gates(edition.track, pink).connected(spaces)
    assert (len(circles), len(pink)) == (
        int(said["Checked circles"]),
        int(said.get("Checked blossoms", 0)),
    )
    badges = {name.text for one in having(page, "badges") for name in one.iter("b")}
    used, add_ons = (said.get(k, "").split(", ") for k in ("Which cards are used up?", "Add-ons"))
    with text.in_language("en"):
        by_name = {names.achievement(one): one for one in edition.achievements}
        owned = frozenset(one for one in edition.pad.add_ons if names.add_on(one) in add_ons)
    sheet = PaperSheet(
        int(said["Games so far"]),
        circles,
        int(said["Unplaced checkmarks"]),
        frozenset(by_name[name] for name in badges),
        pink,
        frozenset(by_name[name] for name in used if name in by_name),
        edition=edition,
    )
    return replay(
        sheet.copied_to(Campaign("", "", edition_key=key, free_boxes=free, add_ons=owned))
    )


def standing(progress):
    return (
        progress.kit,
        set(progress.on_both_tracks),
        progress.to_place,
        progress.used_cards,
        len(progress.outcomes),
        progress.campaign.add_ons,
        progress.campaign.free_boxes,
        blossoms.collectors_to_choose(progress),
    )


def with_a_used_card():
    cards = edition_of("sakura").blossoms.single_use[:2]
    progress = replay(
        sakura.from_paper("temples", ticked=cards, used=cards[:1], first_collector="pilgrim")
    )
    assert progress.used_cards
    return progress


STAGES = {
    **{f"{key} {n}": (seeded, key, n) for key in ("base", "sakura") for n in (1, 4, 8, None)},
    **{f"scattered {seed}": (random_campaign, seed, 5 * seed) for seed in (1, 2, 3)},
    "free boxes": (seeded, "sakura", 6, True),
    "used card": (with_a_used_card,),
    "add-ons": (lambda: played(150, add_ons=frozenset({"duel", "great_mill"})),),
}


@pytest.mark.parametrize("stage", STAGES)
async def test_a_copy_of_the_first_pages_stands_where_the_campaign_does(book, stage):
    make, *given = STAGES[stage]
    progress = make(*given)
    assert standing(copied(await written(book, Volume(progress)))) == standing(progress)


async def test_a_begun_path_names_its_circles_also_from_the_far_end(book):
    crew = campaign(400, 400, 400, to=("warehouse", "signalman"))
    further = ("circus-signalman-6", "circus-signalman-5", "box_2-circus-1")
    page = await written(book, Volume(replay(replace(crew, circles=crew.circles + further))))
    assert [words(one) for one in having(page, "paths")[0]] == [
        "Path from Box 2 to Circus 1 of 4 checked · circle 1",
        "Path from Circus to Signalman 2 of 6 checked · circles 5, 6",
    ]
    assert texts(page, "places") == ["Box 1 Box 2 Warehouse Signalman"]
