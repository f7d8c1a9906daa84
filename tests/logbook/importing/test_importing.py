import asyncio
import csv
import io
from dataclasses import replace
from datetime import date

import pytest

from companion.logbook import groups, importing
from companion.logbook.book import Logbook
from companion.logbook.opening import open_logbook
from companion.logbook.safekeeping import backups
from companion.messages import Refusal
from companion.rules.campaign import corrections
from companion.rules.edition.lines import OTHER
from companion.rules.editions import base
from companion.rules.editions.base import BASE
from companion.rules.records.campaign import Campaign, Entry, Game, PaperCopy, new_id
from tests.examples import campaign, game
from tests.fixtures.campaigns import (
    FIXTURES,
    campaign_of,
    folder_contents,
    game_of,
    import_file,
    plan_for,
    stored,
    totals,
    varied_campaign,
)
from tests.fixtures.imports import asked, reasons

FAMILY = (FIXTURES / "family.csv").read_bytes()
BGSTATS = (FIXTURES / "bgstats.json").read_bytes()
BGG = (FIXTURES / "plays.xml").read_bytes()
MARCH_7 = date(2026, 3, 7)


async def on_paper(book, scoreless):
    games = (*(Game(new_id(), from_paper=True) for _ in range(scoreless)), game_of(200))
    await book.commit(
        (None, Campaign(new_id(), "games", games=games, paper=PaperCopy(7), edition_key=BASE.key))
    )


def rows_of(file):
    return list(csv.reader(io.StringIO(file.data.decode("utf-8-sig"), newline="")))


async def test_a_preview_changes_nothing_and_an_import_can_be_undone(book, host):
    await book.commit((None, campaign_of("lake house", 60)))
    before = folder_contents(host.data_dir)
    plan = plan_for(book, FAMILY)
    added = [(a.campaign.name, a.seen is None, len(a.games)) for a in plan.additions]
    assert added == [("lake house", False, 3), ("Attic", True, 1)]
    assert folder_contents(host.data_dir) == before
    change = await importing.apply(book, plan)
    assert totals(Logbook(host)) == {"lake house": [60, 113, 146, 171], "Attic": [88]}
    await book.undo(change)
    assert totals(book) == {"lake house": [60]}


async def test_a_plan_is_applied_once_and_whole(book):
    plan = plan_for(book, FAMILY)
    await groups.create_group(book, "Attic")
    with pytest.raises(Refusal, match="already a group"):
        await importing.apply(book, plan)
    assert totals(book) == {"Attic": []}
    plan = plan_for(book, FAMILY)
    await importing.apply(book, plan)
    with pytest.raises(Refusal):
        await importing.apply(book, plan)
    assert totals(book) == {"Attic": [88], "Lake House": [113, 146, 171]}


async def test_long_work_reports_progress_while_screens_can_read_and_can_be_cancelled(book):
    plan, heard = plan_for(book, "total\n" + "100\n" * 600), []

    async def cancel(done, _of):
        if done:
            raise asyncio.CancelledError

    async def repaint(done, of):
        heard.append((done, of, book.groups()))

    with pytest.raises(asyncio.CancelledError):
        await importing.apply(book, plan, cancel)
    await importing.apply(book, plan, repaint)
    assert heard == [(done, 600, []) for done in (0, 250, 500, 600)]
    assert totals(book) == {"games": [100] * 600}


async def test_importing_again_adds_only_what_is_new_and_counts_repeats(book):
    row = "2026-03-07,113\n"
    await import_file(book, f"date,total\n{row * 2}")
    plan = plan_for(book, f"date,total\n{row * 3}")
    assert reasons(plan) == dict.fromkeys("23", "It is in “games” already.")
    await importing.apply(book, plan)
    assert totals(book) == {"games": [113, 113, 113]}


async def test_an_edited_game_is_recognised_as_imported_and_as_it_is_now(book):
    await import_file(book, "date,total\n2026-03-07,113")
    (seen,) = stored(book)
    edited = replace(seen.games[0], played_on=None, entries=(Entry(OTHER, 131),))
    await book.commit((seen, corrections.edit_game(seen, edited)))
    assert plan_for(book, "date,total\n2026-03-07,113").games == 0
    assert plan_for(book, backups.make_spreadsheet(book).data).games == 0


async def test_a_game_entered_by_hand_or_from_another_log_is_recognised(book):
    await book.commit(
        (
            None,
            Campaign(new_id(), "Mia & Zoé", games=(game_of(108, MARCH_7),), edition_key=BASE.key),
        )
    )
    await import_file(book, BGSTATS)
    await import_file(book, BGG.replace(b"118", b"142"))
    assert totals(book)["Mia & Zoé"] == [108, 104, 142, 152]


async def test_two_ids_from_one_log_are_two_games_however_alike(book):
    await import_file(book, BGSTATS)
    await import_file(book, BGSTATS.replace(b'"A2"', b'"B2"'))
    assert totals(book)["Mia & Zoé"] == [108, 108, 142]


async def test_a_logs_groups_can_be_merged_and_are_found_again_after_a_rename(book):
    found = [(group.key, group.games) for group in plan_for(book, BGSTATS).groups]
    assert sorted(found) == [("Mia & Zoé", 2), ("Omar", 1)]
    await import_file(book, BGSTATS, names={"Mia & Zoé": "All", "Omar": "all"})
    await groups.edit_group(book, *stored(book), "Family", (), ())
    await import_file(book, BGSTATS.replace(b'"2**7"', b'"99"}, {"playerRefId": 2'))
    assert totals(book) == {"Family": [108, 142, 77, 99]}
    assert plan_for(book, BGSTATS, names={"Omar": "Solo"}).games == 1


async def test_an_ambiguous_date_is_a_question_that_must_be_answered(book):
    content = "date,total\n03/11/2026,113\n04/10/2026,141"
    plan = plan_for(book, content)
    assert asked(plan) == ["Row 2: which date is “03/11/2026”?"]
    with pytest.raises(Refusal, match="answer"):
        await importing.apply(book, plan)
    for day_first, days in ((True, ["10-04", "11-03"]), (False, ["03-11", "04-10"])):
        (addition,) = plan_for(book, content, day_first=day_first).additions
        assert [f"{game.played_on:%m-%d}" for game in addition.games] == days


@pytest.mark.parametrize(
    ("content", "earlier", "expected", "earned"),
    [
        ("total\n101\n102\n103", True, [101, 102, 200, 103], 16),
        ("total\n101\n102\n103", False, [None, None, 200, 101, 102, 103], 20),
        ("game,total\n2,102", True, [None, 102, 200], 14),
    ],
)
async def test_games_fill_or_follow_those_copied_from_paper(
    content, earlier, expected, earned, book
):
    await on_paper(book, 2)
    assert asked(plan_for(book, content)) == [
        "“games” was copied from paper. Which games are these?"
    ]
    await import_file(book, content, earlier=earlier)
    assert totals(book) == {"games": expected}
    assert book.progress_of(*book.groups()).earned == earned
    assert plan_for(book, content).games == 0


async def test_add_on_points_switch_their_add_on_on(book):
    await import_file(book, "total,Pegasus,School\n120,6,0")
    assert stored(book)[0].add_ons == {"wetterau"}


@pytest.mark.parametrize("seed", range(15))
async def test_a_spreadsheet_imports_back_to_the_same_games(seed, book, host, tmp_path):
    def games(campaign):
        return [(g.played_on, g.players, g.entries, g.note, g.counts) for g in campaign.games]

    first, second = varied_campaign(seed), varied_campaign(seed + 100)
    await book.commit((None, first), (None, second))
    file = backups.make_spreadsheet(book)
    assert not [cell for row in rows_of(file) for cell in row if cell.startswith(tuple("=+-@"))]
    other = await open_logbook(replace(host, data_dir=tmp_path / "other"))
    plan = plan_for(other, file.data)
    assert (asked(plan), reasons(plan)) == ([], {})
    await importing.apply(other, plan)
    assert {c.name: games(c) for c in stored(other)} == {c.name: games(c) for c in (first, second)}
    assert plan_for(book, file.data).games == 0


async def test_a_groups_spreadsheet_names_no_locked_bonus_without_points(book):
    await import_file(book, "total,ship,harbor\n113,5,0")
    everything, own = (backups.make_spreadsheet(book, key) for key in (None, book.groups()[0].id))
    start, end = (
        ["group", "game", "date", "players", *(base.TERRAINS + base.FLAGS + base.LENGTHS)],
        ["total", "counts", "notes"],
    )
    assert rows_of(own)[0] == [*start, "red_hearts", "ship", "other", *end]
    assert everything.data == own.data
    assert own.name == "dorfromantik-games-2026-11-03.csv"
    assert own.data.startswith(b"\xef\xbb\xbf")


@pytest.mark.parametrize("written_with", ",;")
async def test_an_exports_text_stays_text_under_either_separator(
    book, host, tmp_path, written_with
):
    notes = (
        "a;=1+1",
        "a,=1+1;b",
        'x;"=1+1"',
        "list\n- one\n+2",
        "a;'=b",
        "=1",
        "fine, really; yes",
    )
    crew = campaign(*(game(113, note=note, players=("a;-b",)) for note in notes), name="A;@B")
    await book.commit((None, crew))
    file = backups.make_spreadsheet(book, separator=written_with)
    text = file.data.decode("utf-8-sig")
    assert text.startswith(written_with.join(("group", "game", "date")))
    for separator in ",;":
        cells = [c for row in csv.reader(io.StringIO(text), delimiter=separator) for c in row]
        assert [cell for cell in cells if cell.lstrip('"').startswith(tuple("=+-@"))] == []
    other = await open_logbook(replace(host, data_dir=tmp_path / "other"))
    await importing.apply(other, plan_for(other, file.data))
    (back,) = stored(other)
    assert (back.name, [(g.note, g.players) for g in back.games]) == (
        "A;@B",
        [(n, ("a;-b",)) for n in notes],
    )
