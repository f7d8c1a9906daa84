"""An action on one group reads no other group's games."""

from dataclasses import replace

import pytest

from companion.importing.choices import Choices
from companion.logbook import importing
from companion.logbook.book import Logbook
from companion.logbook.safekeeping import restoring
from companion.logbook.safekeeping.comparing import Contents, Match
from companion.messages import Refusal
from tests.fixtures.campaigns import campaign_of, game_of, run_sql

PLAYS = b"""<plays><play id="7" date="2026-02-02"><item objectid="370591"/>
<players><player name="Mia" score="120"/></players></play></plays>"""


async def beside_a_damaged_group(book, *campaigns):
    """Opens a logbook in which reading the games of the group "Others" is refused."""
    others = replace(campaign_of("Others"), games=(game_of(90),))
    await book.commit(*((None, one) for one in (*campaigns, others)))
    game = others.games[0].id
    run_sql(book.host.database_path, f"UPDATE games SET note = 'x' WHERE id = '{game}'")
    fresh = Logbook(book.host)
    with pytest.raises(Refusal):
        fresh.progress(others.id)
    return fresh


async def test_a_preview_finds_its_group_its_copy_and_a_taken_name(book):
    crew, owls = campaign_of("Crew"), campaign_of("Owls")
    book = await beside_a_damaged_group(book, crew, replace(owls, id="copy", name="Owls (2)"))
    sent = (replace(crew, games=(game_of(120),)), owls)
    arrivals = restoring.preview(book, Contents(sent)).arrivals
    assert [(one.here.name, one.match) for one in arrivals] == [
        ("Crew", Match.DIFFERS),
        ("Owls (2)", Match.IDENTICAL),
    ]
    [namesake] = restoring.preview(book, Contents((campaign_of("Others"),))).arrivals
    assert (namesake.name, namesake.match) == ("Others (2)", Match.NEW)


async def test_a_play_log_is_previewed_for_the_group_that_was_chosen(book):
    book = await beside_a_damaged_group(book, crew := campaign_of("Crew"))
    file = importing.read_file("plays.xml", PLAYS)
    [addition] = importing.preview(book, file, Choices(names={"Mia": "Crew"})).additions
    assert (addition.seen.id, len(addition.games)) == (crew.id, 1)
