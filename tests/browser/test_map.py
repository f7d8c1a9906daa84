"""Real touches on the map."""

import re
from math import dist

import pytest
from playwright.sync_api import expect

from companion.rules.editions.sakura import SAKURA
from companion.ui.map.map_geometry import geometry
from companion.ui.page.taps import DOUBLE_TAP_SECONDS
from tests.browser.offline.games import database_of
from tests.examples import campaign

# The names stay readable, but take no finger, as on a phone without a screen reader.
ONLY_THE_PICTURE = "flt-semantics { pointer-events: none !important }"


def test_a_finger_gets_the_nearest_drawn_thing(new_phone, serve, tmp_path):
    crew, shape = campaign(edition="sakura"), geometry(366, SAKURA.map)
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "companion.sqlite").write_bytes(database_of(crew))
    phone = new_phone(has_touch=True).open(f"{serve().address}#/group/{crew.id}/paper?step=1")
    phone.page.add_style_tag(content=ONLY_THE_PICTURE)
    (x, y), (drinks_x, drinks_y) = phone.spot_of(phone.control("Drinks")), shape.at["drinks"]

    def touch(spot, *gaps):
        phone.page.wait_for_timeout(1000 * DOUBLE_TAP_SECONDS + 50)
        phone.touch(spot, *gaps)

    def on_screen(place, right=0):
        return shape.at[place][0] - drinks_x + x + right, shape.at[place][1] - drinks_y + y

    for circle, right, title in (
        ("drinks-gift-1", 0, "Path from Drinks to Gift"),
        ("gift-big_blossom-12", 0, "Path from Gift to Big blossom"),
        ("big_blossom-mt_fuji-1", 0, "Path from Big blossom to Mt. Fuji"),
        ("box_3-tea_master-5", 14, "Path from Box 3 to Tea master"),
    ):
        touch(on_screen(circle, right))
        phone.page.get_by_role("heading", name=title).wait_for()
        touch(phone.spot_of(phone.control("Done")))
        phone.control("Drinks").wait_for()
    touch(on_screen("drinks"), 0.15)
    phone.sees("Drinks: 53 more")
    touch(phone.spot_of(phone.control("Undo")))
    phone.sees("0 circles")
    phone.control("Gift").focus()
    phone.page.keyboard.press("Enter")
    phone.sees("Gift: 65 more")


@pytest.mark.exhaustive
def test_two_fingers_zoom_and_one_still_scrolls_and_taps(new_phone, serve, tmp_path):
    crew = campaign(400, edition="sakura")
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "companion.sqlite").write_bytes(database_of(crew))
    phone = new_phone(has_touch=True).open(f"{serve().address}#/group/{crew.id}/track")
    phone.page.add_style_tag(content=ONLY_THE_PICTURE)
    device = phone.page.context.new_cdp_session(phone.page)

    def drag(*fingers):
        """Moves each finger from one spot to another, and rests there so that nothing glides on."""
        for step, kind in ((0, "touchStart"), *((n, "touchMove") for n in range(1, 9))):
            points = [
                {"id": n, "x": x + (to_x - x) * step / 8, "y": y + (to_y - y) * step / 8}
                for n, (x, y, to_x, to_y) in enumerate(fingers)
            ]
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        phone.page.wait_for_timeout(200)
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        phone.settle()

    opened = phone.box_of("Lake")
    assert 100 < opened["y"] < 600
    x, y = phone.spot_of(phone.control("Box 2"))
    drag((x - 4, y, x - 100, y), (x + 4, y, x + 100, y))
    expect(phone.page).to_have_url(re.compile("zoom=300"))
    assert phone.box_of("Lake")["width"] == pytest.approx(3 * opened["width"], abs=3)
    assert dist(phone.spot_of(phone.control("Box 2")), (x, y)) < 10
    drag((20, 200, 320, 200))
    drag((200, 200, 200, 500))
    phone.touch(phone.spot_of(phone.control("Lake")))
    phone.is_on("Lake")
