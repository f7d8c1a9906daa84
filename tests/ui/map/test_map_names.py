"""The names on the drawn map, in every language."""

from itertools import combinations
from math import inf

import pytest

from companion import languages
from companion.rules.editions import EDITIONS
from companion.ui import text
from companion.ui.editions import words_of
from companion.ui.map.map_geometry import RIM, geometry
from companion.ui.map.map_names import NAME_ROW, NAME_SIZE, plates_for
from companion.ui.widgets.lettering import text_width

# Phones from 320 px, a phone on its side, and tablets.
ROOMS = [(296, inf), (336, inf), (366, inf), (440, inf), (404, 660), (508, 660), (828, 660)]


@pytest.mark.parametrize("language", languages.LANGUAGES)
@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_each_name_fits_its_plate_and_the_picture_and_hides_nothing(edition, language, monkeypatch):
    catalog, track = languages.catalog(language), edition.map
    monkeypatch.setattr(text, "_catalog", lambda: catalog)
    names = {key: words_of(edition).place(key) for key in (track.start, *track.hexagons)}
    faults = []
    for width, height in ROOMS:
        shape = geometry(width, track, height)
        plates = plates_for(shape, tuple(names.items()))
        for key, (x, y, across, down, rows) in plates.items():
            assert " ".join(rows) == names[key]
            assert max(text_width(row, NAME_SIZE, is_strong=True) for row in rows) + 6 <= across
            assert len(rows) * NAME_ROW < down
            assert abs(x - width / 2) + across / 2 <= width / 2 + RIM + 0.01, names[key]
            assert y + down / 2 <= shape.height, names[key]
            assert abs(x - shape.at[key][0]) < across / 2, names[key]
            faults += [
                (width, names[key], place)
                for place, spot in shape.at.items()
                if abs(spot[0] - x) < across / 2 and abs(spot[1] - y) < down / 2 and place != key
            ]
        faults += [
            (width, one.rows, other.rows)
            for one, other in combinations(plates.values(), 2)
            if 2 * abs(one.x - other.x) < one.width + other.width
            and 2 * abs(one.y - other.y) < one.height + other.height
        ]
    assert faults == []
