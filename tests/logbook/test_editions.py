from dataclasses import replace
from datetime import date

import pytest

from companion.logbook import groups
from companion.logbook.demo import played
from companion.logbook.safekeeping import backups, restoring
from companion.messages import Refusal
from companion.rules.campaign.replay import replay
from tests.examples import campaign
from tests.fixtures.campaigns import import_file, plan_for, run_sql, stored, totals


@pytest.fixture
def sand(tiny):
    return played("Sand", ("Mia",), 4, date(2026, 11, 3), 1, tiny)


def test_a_paid_hexagon_costs_a_checkmark_of_its_own(tiny):
    track = tiny.track
    costs = {place: len(way) for place, way in track.ways_ahead(()).items()}
    assert costs == {"box_1": 2, "warehouse": 4, "camel": 5, "oasis": 7}
    assert (len(track.spaces), track.checkmarks_to_finish(())) == (12, 9)
    assert not track.can_check(["pier-box_1-1"], "box_1-camel-1")


async def test_a_backup_and_a_new_start_keep_the_edition(book, sand):
    await book.commit((None, sand))
    assert restoring.read_backup(backups.make_backup(book).data).campaigns == (sand,)
    await groups.start_again(book, sand)
    assert [campaign.edition_key for campaign in stored(book)] == ["tiny", "tiny"]


async def test_a_spreadsheet_has_the_editions_lines_and_reads_back(book, sand, tiny):
    await book.commit((None, sand))
    data = backups.make_spreadsheet(book).data
    assert data.decode("utf-8-sig").startswith("group,edition,game,date,players,dune,canal,")
    plays = plan_for(book, data, edition=tiny.key).source.plays
    assert [play.game.entries for play in plays] == [game.entries for game in sand.games]


async def test_games_never_join_a_namesake_of_another_edition(book, sand):
    await book.commit((None, sand))
    await import_file(book, "total\n113", "Sand.csv", edition="base")
    await import_file(book, "total\n113", "Sand.csv")
    assert (totals(book)["Sand (2)"], len(totals(book)), stored(book)[1]) == ([113], 2, sand)


async def test_an_unknown_edition_is_neither_scored_nor_called_damaged(book, tmp_path):
    await book.commit((None, crew := campaign(113)))
    with pytest.raises(Refusal, match="newer version"):
        replay(replace(crew, edition_key="moon"))
    (path := tmp_path / "backup").write_bytes(backups.make_backup(book).data)
    run_sql(path, "UPDATE campaigns SET edition = 'moon'")
    with pytest.raises(Refusal, match="backup comes from a newer version"):
        restoring.read_backup(path.read_bytes())
