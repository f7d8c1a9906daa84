"""Names, target sizes and clipping, on every screen and at awkward sizes."""

import re
from pathlib import Path

import pytest

from companion.languages import LANGUAGES
from tests.browser import tour
from tests.browser.phone import REFERENCE_GAME

TARGETS = """() => [...document.querySelectorAll(
    'flt-semantics:is([role=button], [role=switch], [flt-tappable]),'
    + 'flt-semantics :is(input, textarea)'
)].map(node => {
    const box = node.closest('flt-semantics').getBoundingClientRect();
    const columns = [...document.querySelectorAll('[style*=scrollbar-width]')];
    const edges = columns.map(one => one.getBoundingClientRect()).flatMap(c => [c.top, c.bottom]);
    // Flutter gives a control at a column's edge only the height that is in view.
    const isAtEdge = [0, innerHeight, ...edges]
        .some(edge => Math.min(Math.abs(box.top - edge), Math.abs(box.bottom - edge)) < 1);
    // A zoomed map scrolls aside.
    const pans = columns.some(one => one.style.overflowX && one.contains(node));
    const {left, right, width} = box, height = isAtEdge ? Infinity : box.height;
    const name = node.getAttribute('aria-label') ?? node.textContent;
    const stateless = node.role === 'switch' && !node.hasAttribute('aria-checked');
    return {name: name.trim(), left, right, width, height, stateless, pans};
})"""

# The highest column that scrolls, and what the screen has painted since the last call.
PAINTED = """() => {
    const columns = [...document.querySelectorAll('[style*=scrollbar-width]')];
    const painted = {
        column: Math.max(0, ...columns.map(node => node.getBoundingClientRect().height)),
        cut: [...clipping.found],
        sizes: [...clipping.sizes],
    };
    clipping.found.clear();
    clipping.sizes.clear();
    return painted;
}"""

USUAL, DOUBLE = 16, 32
TOURS = [
    *((320, 568, code, USUAL) for code in LANGUAGES),
    *((360, 640, code, DOUBLE) for code in LANGUAGES),
    (390, 844, "fr", 21),
    (844, 390, "en", USUAL),
    (820, 1180, "en", USUAL),
]
# The largest text with the longest words.
USUAL_TOURS = [(360, 640, "de", DOUBLE)]
# No label is smaller than this, where a long word keeps it from growing in full.
SMALLEST = {USUAL: 11, 21: 11, DOUBLE: 15}
# These show a picture to share, which is the same at every text size.
PICTURES = re.compile(r"/year|/game/[^/]+/share")


def _is_in_reach(target, width):
    is_large = min(target["width"], target["height"]) >= 43.5
    return is_large and -0.5 <= target["left"] < target["right"] <= width + 0.5


def _is_zoomed(stop, text_size):
    return text_size > USUAL or "zoom=" in stop


@pytest.mark.parametrize(
    ("width", "height", "language", "text_size"),
    [pytest.param(*t, marks=[] if t in USUAL_TOURS else pytest.mark.exhaustive) for t in TOURS],
)
def test_every_control_is_named_and_large_enough_and_nothing_is_clipped(
    new_phone, serve, tmp_path, width, height, language, text_size
):
    campaigns = tour.fill(tmp_path / "data")
    phone = new_phone(
        viewport={"width": width, "height": height}, locale=language, device_scale_factor=0.25
    )
    phone.page.add_init_script(path=Path(__file__).with_name("clipping.js"))
    tour.set_text_size(phone, text_size)
    phone.page.add_init_script(tour.CAN_SCAN)
    # Only the home network has an address for a friend.
    phone.open(serve("--lan").address)
    faults, own, cut = {}, tour.LONG_NAME.split()[0], set()
    for stop in tour.walk(phone, campaigns, language):
        targets, painted = phone.page.evaluate(TARGETS), phone.page.evaluate(PAINTED)
        assert targets, stop
        found = [
            f"target {target}"
            for target in targets
            if not target["name"]
            or target["stateless"]
            or not (_is_in_reach(target, width) or (target["pans"] and _is_zoomed(stop, text_size)))
        ]
        cut.update(painted["cut"])
        found += [f"cut: {text}" for text in painted["cut"] if own not in text]
        smallest = 11 if PICTURES.search(stop) else SMALLEST[text_size]
        found += [
            f"{size:.0f} px: {text}"
            for text, size in painted["sizes"]
            if size < smallest - 0.1 and own not in text and not text.isdigit()
        ]
        if 0 < painted["column"] < 0.35 * height:
            found.append(f"the bars leave {painted['column']:.0f} px of {stop}")
        faults = dict.fromkeys(found, stop) | faults
    # Only the players' own text may be cut. The long name shows that a cut is noticed.
    assert tour.LONG_NAME in cut or width > 360
    assert not faults, "\n".join(f"{stop}: {fault}" for fault, stop in faults.items())


def test_the_chosen_text_size_outlasts_a_restart_and_overrules_the_phones(new_phone, serve):
    phone = new_phone()
    phone.page.add_init_script(path=Path(__file__).with_name("clipping.js"))
    phone.open(f"{serve().address}#/settings")

    def comes_to(pixels):
        is_reached = "pixels => Math.abs(clipping.sizes.get('About') - pixels) < 0.5"
        phone.page.wait_for_function(is_reached, arg=pixels)

    comes_to(15)
    phone.page.evaluate("document.documentElement.style.fontSize = '24px'")
    comes_to(22.5)
    phone.tap("200%")
    comes_to(30)
    phone.reload()
    comes_to(30)


def test_no_marker_moves_while_the_total_grows_in_large_text(new_phone, serve):
    phone = new_phone(viewport={"width": 360, "height": 640}, locale="en")
    tour.set_text_size(phone, DOUBLE)
    phone.open(serve().address).create_group("Crew")
    phone.tap("Score game 1")
    before = phone.box_of("Forest 4")
    phone.tap("All markers")
    phone.sees("Total 130")
    total = phone.page.locator("flt-semantics-host").get_by_text("Total 130").bounding_box()
    save, count = phone.box_of("Save"), phone.box_of("Count the rest")
    assert phone.box_of("Forest 4") == before
    assert total["x"] + total["width"] <= save["x"] and total["height"] < 70
    assert total["y"] + total["height"] <= count["y"]


def test_a_game_is_scored_in_landscape_and_markers_tell_their_state(new_phone, serve):
    phone = new_phone(viewport={"width": 844, "height": 390}).open(serve().address)
    phone.tap("Quick game", *REFERENCE_GAME, "Done")
    phone.sees("Total 113")
    states = [
        phone.control(name).get_attribute("aria-current") for name in ("River 6", "River second 6")
    ]
    assert states == ["true", "false"]


def test_the_box_is_opened_by_the_main_button_in_landscape(new_phone, serve):
    phone = new_phone(viewport={"width": 640, "height": 360}).open(serve().address)
    phone.create_group("Tuesday Crew")
    phone.tap("Score game 1", "More", "Just the total", *"113", "OK", "Save")
    for name in ("Open Box 1", "Look inside", "Next", "Done"):
        box = phone.box_of(name)
        assert box["height"] >= 44 and box["y"] + box["height"] <= 360
        phone.tap(name)
