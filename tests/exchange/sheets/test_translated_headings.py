import pytest

from companion import languages
from companion.exchange.sheets.headings import meaning
from companion.rules.editions import DEFAULT, EDITIONS
from companion.ui.editions import words_of

OLDER = {
    "Site de Ballons": "balloon_launch_site",
    "Chantier": "construction_site",
    "Cabane Forestière": "forest_cabin",
    "Cœur d’or": "golden_heart",
    "Port": "harbor",
    "Navire": "ship",
    "Gare": "train_station",
}


def test_older_french_spellings_stay_valid():
    assert {heading: meaning(heading, DEFAULT) for heading in OLDER} == OLDER


@pytest.mark.parametrize("language", languages.LANGUAGES)
@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_every_lines_name_on_screen_is_a_heading(edition, language):
    words, catalog = words_of(edition), languages.catalog(language)
    names = {**words.achievements, **words.lines}
    lines = edition.pad.lines.keys() & names.keys()
    assert {key: meaning(names[key].translate(catalog), edition) for key in lines} == {
        k: k for k in lines
    }
