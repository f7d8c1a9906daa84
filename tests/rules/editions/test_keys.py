"""What other code assumes of an edition's key, title and terrains."""

from operator import ne

import pytest

from companion.importing.words.titles import edition_named
from companion.rules.editions import EDITIONS
from companion.ui.editions import pictures_of, words_of

pytestmark = pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)


def test_an_import_knows_it_by_its_title_and_its_number(edition):
    assert edition_named(edition.title) == edition_named(edition.bgg_id) == edition


def test_its_key_is_not_taken_for_another_with_a_damaged_letter(edition):
    alike = [key for key in EDITIONS if len(key) == len(edition.key)]
    assert 1 not in [sum(map(ne, key, edition.key)) for key in alike]


def test_the_diagrams_have_five_terrains_with_names_and_pictures(edition):
    words = words_of(edition)
    named = words.lines.keys() & pictures_of(edition).terrains.keys()
    assert [terrain in named for terrain in words.rules.table.terrains] == [True] * 5
