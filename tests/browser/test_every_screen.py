"""Names, target sizes and clipping, on every screen and at awkward sizes."""

from pathlib import Path

import pytest

from companion.languages import LANGUAGES
from tests.browser import tour
from tests.browser.phone import REFERENCE_GAME

TARGETS = """() => [...document.querySelectorAll(
    'flt-semantics:is([role=button], [role=switch], [flt-tappable]),'
    + 'flt-semantics :is(input, textarea)'
)].map(node => {
    const {left, right, width, height} = node.closest('flt-semantics').getBoundingClientRect();
    const name = node.getAttribute('aria-label') ?? node.textContent;
    const stateless = node.role === 'switch' && !node.hasAttribute('aria-checked');
    return {name: name.trim(), left, right, width, height, stateless};
})"""

TOURS = [*((320, code, 16) for code in LANGUAGES), (360, "fr", 24), (1100, "en", 16)]
# The narrowest screen with the longest words.
USUAL_TOURS = [(320, "de", 16)]


@pytest.mark.parametrize(
    ("width", "language", "text_size"),
    [pytest.param(*t, marks=[] if t in USUAL_TOURS else pytest.mark.exhaustive) for t in TOURS],
)
def test_every_control_is_named_and_large_enough_and_nothing_is_clipped(
    new_phone, serve, tmp_path, width, language, text_size
):
    campaigns = tour.fill(tmp_path / "data")
    # So tall that nothing is cut by scrolling.
    height = 7000 if text_size > 16 else 5000 if width < 800 else 2400
    phone = new_phone(
        viewport={"width": width, "height": height}, locale=language, device_scale_factor=0.25
    )
    phone.page.add_init_script(path=Path(__file__).with_name("clipping.js"))
    phone.open(serve().address)
    tour.set_text_size(phone, text_size)
    faults, clipped = [], {}
    for stop in tour.walk(phone, campaigns, language):
        targets = phone.page.evaluate(TARGETS)
        assert targets, stop
        faults += [
            (stop, target)
            for target in targets
            if not target["name"]
            or target["stateless"]
            or min(target["width"], target["height"]) < 43.5
            or not -0.5 <= target["left"] < target["right"] <= width + 0.5
        ]
        clipped = dict.fromkeys(phone.page.evaluate("[...clipping.found]"), stop) | clipped
    # Only the players' own text may be cut. The long name shows that a cut is noticed.
    assert tour.LONG_NAME in clipped or width > 800
    # At a larger text size, long words have to break.
    if text_size == 16:
        own = tour.LONG_NAME.split()[0]
        faults += [(stop, text) for text, stop in clipped.items() if own not in text]
    assert not faults, "\n".join(map(str, faults))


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
