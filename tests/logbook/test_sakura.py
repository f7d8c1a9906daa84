"""Sakura's campaigns in storage, in files and on the command line."""

import asyncio
from dataclasses import replace
from datetime import date

import pytest

from companion.exchange import campaign_link
from companion.logbook import demo
from companion.logbook.opening import open_logbook
from companion.logbook.safekeeping import backups, restoring
from companion.rules.editions import EDITIONS
from companion.rules.editions.sakura import SAKURA
from tests import examples
from tests.commands import campaigns, totals
from tests.fixtures.campaigns import FIXTURES, stored
from tests.sakura_examples import campaign, first_game, from_paper

PLAYED = demo.played("Hanami", ("Kenji",), None, date(2026, 11, 3), 4, SAKURA)
COPIED = from_paper("gift", "hermit", used=("drinks",), blossom_destination="onigiri")
KINDS = {"played": PLAYED, "paper": COPIED, "free": campaign(first_game(), free_boxes=True)}


@pytest.mark.parametrize("group", KINDS.values(), ids=KINDS)
async def test_a_campaign_comes_back_whole_from_storage_a_backup_and_a_link(book, host, group):
    await book.commit((None, group))
    assert stored(await open_logbook(host)) == [group]
    assert restoring.read_backup(backups.make_backup(book).data).campaigns == (group,)
    assert restoring.read_link(campaign_link.write(group)).campaigns == (group,)


def _with_every_line(edition):
    lines = {line: 1 + n % 6 for n, line in enumerate(edition.pad.lines)}
    game = examples.game(edition=edition, **lines)
    return examples.campaign(game, name=edition.key, edition=edition.key)


MIXED = {
    "played": (examples.campaign(examples.reference_game(), name="Base"), PLAYED),
    "every line": tuple(map(_with_every_line, EDITIONS.values())),
}


@pytest.mark.parametrize("groups", MIXED.values(), ids=MIXED)
def test_an_export_of_both_editions_comes_back_as_such(book, run, tmp_path, groups):
    asyncio.run(book.commit(*((None, group) for group in groups)))
    (export := tmp_path / "games.csv").write_bytes(backups.make_spreadsheet(book).data)
    for _ in range(2):
        run("import", export, data_dir=tmp_path / "other")
    back = stored(asyncio.run(open_logbook(replace(book.host, data_dir=tmp_path / "other"))))

    def sheets(campaigns):
        return {c.name: (c.edition_key, [game.entries for game in c.games]) for c in campaigns}

    assert sheets(back) == sheets(groups)


def test_the_flag_reads_a_spreadsheet_as_sakura(run, file):
    sheet = file("Kirschbaum;Reisfeld;Längste Straße;Punkte\n15;20;9;117\n", "Hanami.csv")
    assert "2 checkmarks" in run("import", sheet, "--edition", "sakura", "--dry-run")
    run("import", sheet, "--edition", "sakura")
    [group] = campaigns(run)
    assert (group["edition"], group["boxes_open"], group["checkmarks_earned"]) == ("sakura", [1], 2)


PLAYS = """<plays username="u" userid="1" total="2" page="1">{}</plays>"""
PLAY = """<play id="{0}" date="2026-03-0{0}" quantity="1"><item name="{1}" objectid="{2}"/>
<players><player name="Mia" score="{3}"/></players></play>"""


def test_a_play_log_gives_each_edition_its_own_games(run, file):
    both = PLAY.format(1, "Dorfromantik", 370591, 113) + PLAY.format(2, "Sakura", 424774, 117)
    log = file(PLAYS.format(both), "plays.xml")
    run("import", log)
    assert totals(run) == {"Mia": [113]}
    run("import", log, "--edition", "sakura")
    found = {(c["edition"], *(game["total"] for game in c["games"])) for c in campaigns(run)}
    assert found == {("base", 113), ("sakura", 117)}


def test_a_base_export_is_not_misread_as_sakura(run, file, tmp_path):
    run("import", FIXTURES / "family.csv")
    run("export", tmp_path / "out.csv")
    said = run("import", tmp_path / "out.csv", "--edition", "sakura", fails=True)
    assert "holds games of “Dorfromantik”" in said
