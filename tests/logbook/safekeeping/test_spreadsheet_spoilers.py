"""A spreadsheet names no locked line that it can do without."""

import csv
import io
from dataclasses import replace
from datetime import date

import pytest

from companion.logbook.demo import played
from companion.logbook.opening import open_logbook
from companion.logbook.safekeeping import backups
from companion.rules.editions.base import BASE
from companion.rules.editions.sakura import SAKURA
from companion.rules.records.campaign import HandMark
from tests.examples import campaign, game, reference_game
from tests.fixtures.campaigns import import_file, stored

LOCKABLE = {key for e in (BASE, SAKURA) for key, line in e.pad.lines.items() if line.opened_by}
HARBOR = (HandMark("harbor", True),)


def named(data):
    """In any cell, as `parts` names lines too."""
    cells = [cell for row in csv.reader(io.StringIO(data.decode("utf-8-sig"))) for cell in row]
    return {word.partition("=")[0] for cell in cells for word in cell.split()} & LOCKABLE


async def exported(book, *campaigns):
    await book.commit(*((None, one) for one in campaigns))
    return backups.make_spreadsheet(book).data


async def imported(host, data):
    other = await open_logbook(replace(host, data_dir=host.data_dir.with_name("other")))
    await import_file(other, data)
    return scores(other)


def scores(book):
    return {
        c.name: (c.edition_key, [one.entries for one in c.games]) for c in stored(book) if c.games
    }


@pytest.mark.parametrize("editions", [(), ("base",), ("sakura",), ("base", "sakura")])
async def test_new_groups_are_shown_no_bonus(book, editions):
    assert named(await exported(book, *(campaign(name=e, edition=e) for e in editions))) == set()


def test_the_command_line_names_only_what_is_unlocked(run, file, tmp_path):
    run("import", file("total\n113"))
    run("export", tmp_path / "all.csv")
    assert named((tmp_path / "all.csv").read_bytes()) == {"red_hearts"}


async def test_another_groups_bonus_is_named_only_where_a_game_has_it(book, host):
    veterans = campaign(game(113, hand_marks=HARBOR), game(120, red_hearts=[6]), name="Veterans")
    data = await exported(book, veterans, beginners := campaign(name="Beginners"))
    assert named(data) == {"red_hearts"}
    assert named(backups.make_spreadsheet(book, beginners.id).data) == set()
    assert {"red_hearts", "harbor"} <= named(backups.make_spreadsheet(book, veterans.id).data)
    assert await imported(host, data) == scores(book)


async def test_a_group_of_the_other_edition_hides_nothing(book):
    data = await exported(book, campaign(113), campaign(name="Club", edition="sakura"))
    assert named(data) == {"red_hearts"}


async def test_points_on_a_locked_line_come_back_and_a_zero_names_nothing(book, host):
    crew = campaign(game(90, ship=[5], harbor=[], circus=0, hill=[0, 0]))
    data = await exported(book, crew)
    assert named(data) - {"red_hearts"} == {"ship"}
    kept = game(90, ship=[5]).entries
    assert await imported(host, data) == {"Crew": ("base", [kept])}


async def test_an_add_on_has_its_columns_while_it_is_on_or_a_game_has_it(book, host):
    crew = campaign(game(100, school=0), reference_game(), add_ons=frozenset({"great_mill"}))
    data = await exported(book, crew, campaign(90, name="Attic"))
    heading = data.decode().splitlines()[0].split(",")
    assert {*heading} & {*BASE.pad.add_on_lines(BASE.pad.add_ons)} == {"great_mill", "school"}
    assert await imported(host, data) == scores(book)


@pytest.mark.parametrize("games", [1, 4, 9, 20])
async def test_groups_of_both_editions_at_any_stage_come_back_the_same(book, host, games):
    day = date(2026, 11, 3)
    groups = [played(e.key, ("Mia",), games, day, seed=games, edition=e) for e in (BASE, SAKURA)]
    groups.append(campaign(game(100, wraparound_objectives=5, double_objectives=6)))
    groups.append(campaign(name="New", edition="sakura"))
    data = await exported(book, *groups)
    kits = [book.progress(one.id).kit for one in groups]
    assert named(data) <= {line for kit in kits for line in kit.lines(frozenset())}
    assert await imported(host, data) == scores(book)
