"""Copying single circles from paper."""

import pytest

from companion.rules.campaign.paper import PaperSheet
from companion.rules.editions.base import BASE

# Warehouse and Signalman are reached, and the six circles between them are free.
LOOP = (
    PaperSheet(edition=BASE)
    .toggle_place("circus")
    .toggle_place("signalman")
    .toggle_place("warehouse")
)


def checked(sheet, path="warehouse-signalman"):
    return sorted(int(c.rpartition("-")[2]) for c in sheet.circles if c.startswith(path))


@pytest.mark.parametrize(
    ("taps", "circles"),
    [
        ([(5, "warehouse")], [1, 2, 3, 4, 5]),
        ([(2, "signalman")], [2, 3, 4, 5, 6]),
        ([(2, "warehouse"), (6, "signalman")], [1, 2, 6]),
        ([(5, "warehouse"), (5, "signalman")], [5, 6]),
        ([(6, "warehouse"), (3, "warehouse")], [1, 2, 3]),
        ([(4, "signalman"), (4, "signalman")], [5, 6]),
        ([(6, "signalman"), (2, None)], [2, 3, 4, 5, 6]),
    ],
)
def test_a_path_with_both_ends_reached_fills_from_the_chosen_one(taps, circles):
    sheet = LOOP
    for number, end in taps:
        sheet = sheet.toggle_place(f"warehouse-signalman-{number}", end)
    assert checked(sheet) == circles
    assert set(sheet.circles) >= set(LOOP.circles)


def test_a_path_fills_from_its_reached_end_even_if_a_way_round_is_shorter():
    sheet = (
        PaperSheet(edition=BASE)
        .toggle_place("circus")
        .toggle_place("circus-signalman-5")
        .toggle_place("warehouse")
    )
    filled = sheet.toggle_place("warehouse-signalman-6")
    assert checked(filled) == [1, 2, 3, 4, 5, 6]
    assert checked(filled, "circus-signalman") == [1, 2, 3, 4, 5]
