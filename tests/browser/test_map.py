"""Real touches on the map."""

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
