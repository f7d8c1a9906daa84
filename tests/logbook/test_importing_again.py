"""A file that comes a second time adds only what is new, wherever the first copy went."""

import csv
import io
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from companion.logbook import backups, groups, importing, players
from companion.logbook.opening import open_logbook
from companion.rules import placing
from companion.rules.players import Renaming
from tests.examples import campaign, game
from tests.fixtures.campaigns import FIXTURES, import_file, plan_for, stored, totals

PLAIN = "Score\n113\n141\n"
DATED = "Date,Score\n2026-01-03,113\n2026-01-10,141\n"
NAMED = (FIXTURES / "layouts" / "reimport.first.csv").read_text()
BGSTATS = (FIXTURES / "bgstats.json").read_text("utf-8")
BGG = (FIXTURES / "plays.xml").read_text("utf-8")
FIRSTS = {
    "plain": (PLAIN, "", "150"),
    "dated": (DATED, "", "2026-01-17,150"),
    "named": (NAMED, "Home", "Home,3,150"),
}


@pytest.mark.parametrize("how", ["named in the preview", "renamed", "another file name"])
@pytest.mark.parametrize(("content", "key", "more"), FIRSTS.values(), ids=FIRSTS)
async def test_only_the_new_row_is_added(book, content, key, more, how):
    await import_file(book, content, "familie.csv", names={key: "Ours"} if "preview" in how else {})
    if how == "renamed":
        await groups.edit_group(book, *stored(book), "Ours", (), ())
    name = "familie (1).csv" if "file" in how else "familie.csv"
    assert plan_for(book, content, name).games == 0
    await import_file(book, content + more, name)
    assert list(totals(book).values()) == [[113, 141, 150]]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (NAMED, (FIXTURES / "layouts" / "reimport.csv").read_text(), [113, 141]),
        (PLAIN, DATED, [113, 141]),
        (DATED + "2026-01-17,150", DATED + "2026-01-18,150", [113, 141, 150]),
        (
            "Date,Who,Score\n2026-01-03,Zoe,113\n2026-01-10,Zoe,141\n",
            "Date,Who,Score\n2026-01-03,Zozo,113\n2026-01-10,Zozo,141\n",
            [113, 141],
        ),
        (DATED + "2026-01-17,150", DATED.replace("26", "25") + "2025-01-17,150", [113, 141, 150]),
        (
            "Game,Date,Score\n1,2026-01-03,113\n2,2026-01-10,141\n",
            "Game,Date,Score\n1,2026-01-03,113\n2,2026-01-11,141\n3,2026-01-17,141\n",
            [113, 141, 141],
        ),
        # A corrected date, in a file from which a row was deleted.
        (
            "Game,Date,Score\n1,13.1.26,113\n2,20.1.26,141\n3,27.1.26,128\n4,14.2.26,167\n",
            "Game,Date,Score\n1,13.1.26,113\n3,28.1.26,128\n4,14.2.26,167\n",
            [113, 141, 128, 167],
        ),
        # A mistyped year, which had put its game first, and a month that was taken for the day.
        (DATED + "2025-01-17,96", DATED + "2026-01-17,96\n2026-01-24,150", [96, 113, 141, 150]),
        (
            "Date,Score\n2026-03-01,113\n2026-10-01,141\n",
            DATED + "2026-01-17,96",
            [113, 141, 96],
        ),
        # A day's slip that changes the order.
        (
            "Date,Score\n2026-01-10,113\n2026-01-10,141\n2026-01-10,96\n",
            "Date,Score\n2026-01-11,113\n2026-01-10,141\n2026-01-10,96\n2026-01-17,150\n",
            [113, 141, 96, 150],
        ),
        # A new game that ties with a row that was deleted.
        (
            "Game,Score\n1,113\n2,141\n3,96\n4,120\n",
            "Game,Score\n1,113\n3,96\n4,120\n5,141\n",
            [113, 141, 96, 120, 141],
        ),
        (DATED + "2026-01-17,96", DATED + "2026-01-24,150\n2026-02-07,96", [113, 141, 96, 150, 96]),
        (DATED, PLAIN + "113", [113, 141, 113]),
        (PLAIN, "Score\n141\n120\n113\n", [113, 141, 120]),
        ("Score\n113\n", "Score\n113\n113\n", [113, 113]),
        # A file of only the newer games, of which one ties.
        (PLAIN, "Score\n141\n", [113, 141, 141]),
        (PLAIN, "Score\n113\n", [113, 141, 113]),
        (PLAIN + "96", "Score\n113\n150\n162\n", [113, 141, 96, 113, 150, 162]),
        (PLAIN, "Score\n150\n113\n", [113, 141, 150, 113]),
        ("Game,Score\n1,113\n", "Game,Score\n2,113\n", [113, 113]),
        (DATED, "Date,Score\n2026-01-10,141\n2026-01-17,113\n", [113, 141, 113]),
        (DATED, "Date,Score\n2026-02-07,113\n", [113, 141, 113]),
        (DATED, "Date,Score\n2026-01-10,120\n", [113, 141, 120]),
        ("Date,Game,Score\n2026-01-03,1,113\n", "Date,Game,Score\n2026-01-03,2,113\n", [113, 113]),
        (
            "Date,Who,Score\n2026-01-03,Ida,113\n",
            "Date,Who,Score\n2026-01-03,Noa,113\n",
            [113, 113],
        ),
    ],
)
async def test_a_second_file_for_one_group(book, first, second, expected):
    await import_file(book, first)
    await import_file(book, second)
    assert list(totals(book).values()) == [expected]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Group,Date,Score\nA,2026-01-03,113\n", "Group,Date,Score\nB,2026-01-03,113\n"),
        (PLAIN, "Score\n113\n150\n162\n"),
        (DATED + "2026-01-17,96", DATED.replace("113", "150") + "2026-01-17,162"),
        ("Group,Score\nA,113\nA,141\n", "Group,Score\nA,113\nA,141\nB,113\nB,141\n"),
    ],
)
async def test_another_group_that_ties_stays_another_group(book, first, second):
    await import_file(book, first, "one.csv")
    await import_file(book, second, "other.csv")
    assert len(totals(book)) == 2


async def test_a_file_whose_games_lie_in_several_groups_goes_on_in_the_latest(book):
    earlier = "2025-03-01,96\n2025-03-08,104\n2025-03-15,99\n"
    await import_file(book, f"Date,Score\n{earlier}", "2025.csv")
    await import_file(book, DATED, "2026.csv")
    await import_file(book, f"{DATED}{earlier}2026-01-17,150", "all.csv")
    assert totals(book) == {"2025": [96, 104, 99], "2026": [113, 141, 150]}


async def test_a_file_that_begins_with_a_renamed_groups_last_game_goes_on_there(book):
    await import_file(book, DATED + "2026-01-17,96", names={"": "Ours"})
    await import_file(book, "Date,Score\n2026-01-17,96\n2026-01-24,150\n2026-01-31,162")
    assert totals(book) == {"Ours": [113, 141, 96, 150, 162]}


async def test_a_group_that_was_renamed_in_the_file_is_the_same_group(book):
    rows = "Group,Score\nA,113\nA,141\nA,96\n"
    await import_file(book, rows)
    await import_file(book, rows.replace("A", "B") + "B,150")
    assert totals(book) == {"A": [113, 141, 96, 150]}


async def test_the_same_plays_from_both_logs_and_a_spreadsheet_are_one_set(book):
    await import_file(book, BGSTATS, names={"Mia & Zoé": "Family"})
    await import_file(book, BGG.replace("118", "108").replace("152", "142").replace("Zoé", "zoe77"))
    assert totals(book)["Family"] == [108, 142, 104]
    sheet = "Date,Score\n2026-03-07,108\n2026-03-07,142\n2026-03-14,77\n"
    assert plan_for(book, sheet).games == 0


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (DATED, DATED.replace("141", "144")),
        (NAMED, NAMED.replace("141", "144")),
        (PLAIN, PLAIN.replace("141", "144")),
        (PLAIN + "150", PLAIN.replace("141", "144") + "150"),
        (BGSTATS.replace("108", "141"), BGSTATS.replace("108", "144")),
    ],
    ids=["dated", "numbered", "last", "between", "log"],
)
async def test_a_changed_total_is_offered_as_a_correction(book, first, second):
    await import_file(book, first)
    before = totals(book)
    (offer,) = plan_for(book, second).corrections
    assert (offer.game.total, offer.play.game.total, plan_for(book, second).games) == (141, 144, 0)
    assert plan_for(book, second, correct=False).games == 1
    change = await import_file(book, second, correct=True)
    assert totals(book) == {n: [144 if t == 141 else t for t in ts] for n, ts in before.items()}
    assert plan_for(book, second).corrections == ()
    await book.undo(change)
    assert totals(book) == before


async def test_the_only_stored_game_is_corrected_by_a_file_that_has_grown(book):
    await import_file(book, "Date,Score\n2026-01-03,131\n")
    await import_file(book, DATED, correct=True)
    assert totals(book) == {"games": [113, 141]}


async def test_a_correction_takes_no_unlock_back(book):
    await import_file(book, "Game,Score\n1,400\n")
    seen = book.progress_of(*book.groups())
    await book.commit((seen.campaign, placing.check(seen, seen.ways_ahead["circus"])))
    await import_file(book, "Game,Score\n1,100\n", correct=True)
    now = book.progress(seen.campaign.id)
    assert (now.best.total, "circus" in now.kit.achievements) == (100, True)


async def test_a_row_that_was_left_out_is_offered_again_and_no_other(book):
    await import_file(book, DATED, left_out=frozenset({"2"}))
    assert totals(book) == {"games": [141]}
    assert [game.total for game in plan_for(book, DATED).additions[0].games] == [113]


@pytest.mark.parametrize("seed", range(20))
async def test_a_growing_file_gives_each_game_once(book, seed):
    dice = Random(seed)
    days = sorted(date(2026, 1, 1) + timedelta(dice.randrange(8)) for _ in range(14))
    rows = [
        {"Game": n, "Date": d, "Score": dice.choice((113, 120, 141))} for n, d in enumerate(days, 1)
    ]
    for copy, size in enumerate(sorted(dice.sample(range(2, 15), 4))):
        columns = [*(name for name in ("Game", "Date") if dice.random() < 0.5), "Score"]
        lines = [columns, *([str(row[name]) for name in columns] for row in rows[:size])]
        await import_file(book, "\n".join(map(",".join, lines)), f"scores ({copy}).csv")
        await groups.edit_group(book, *stored(book), f"Name {copy}", (), ())
        assert list(totals(book).values()) == [[row["Score"] for row in rows[:size]]]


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


async def test_one_undated_total_that_ties_with_another_groups_is_a_new_game(book):
    await import_file(book, "Score\n113\n", "Attic.csv")
    await import_file(book, "Score\n113\n", "Cellar.csv")
    await import_file(book, "Score\n113\n", "Cellar (1).csv")
    assert totals(book) == {"Attic": [113], "Cellar": [113]}


async def test_a_lone_undated_total_that_may_be_a_copy_is_offered_as_a_new_game(book):
    await import_file(book, "Score\n113\n")
    plan = plan_for(book, PLAIN)
    assert (plan.games, [tie.play.game.total for tie in plan.ties]) == (1, [113])
    await import_file(book, PLAIN, ties_are_new=True)
    assert totals(book) == {"games": [113, 113, 141]}


@pytest.mark.parametrize(
    ("first", "second", "if_same", "if_new"),
    [
        (PLAIN, "Score\n141\n", [[113, 141]], [[113, 141, 141]]),
        (PLAIN + "96", "Score\n113\n", [[113, 141, 96]], [[113, 141, 96, 113]]),
        (PLAIN, "Score\n141\n96\n150", [[113, 141, 96, 150]], [[113, 141, 141, 96, 150]]),
        (
            "Group,Score\nA,113\nA,141",
            "Group,Score\nB,113\nB,141",
            [[113, 141]],
            [[113, 141], [113, 141]],
        ),
        (
            PLAIN,
            "Group,Date,Score\nB,13.1.26,113\nB,14.1.26,141\nB,15.1.26,96",
            [[113, 141, 96]],
            [[113, 141], [113, 141, 96]],
        ),
    ],
)
async def test_where_only_totals_agree_the_player_decides(book, first, second, if_same, if_new):
    await import_file(book, first)
    assert plan_for(book, second).ties
    for are_new, expected in ((False, if_same), (True, if_new)):
        assert {tie.is_new for tie in plan_for(book, second, ties_are_new=are_new).ties} == {
            are_new
        }
        change = await import_file(book, second, ties_are_new=are_new)
        assert sorted(totals(book).values()) == expected
        await book.undo(change)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (DATED, DATED),
        (DATED, "Date,Score\n2026-01-17,141"),
        (PLAIN + "96", PLAIN + "96\n150"),
        ("Game,Score\n1,113", "Game,Score\n2,113"),
    ],
)
async def test_what_dates_numbers_or_three_totals_settle_is_no_tie(book, first, second):
    await import_file(book, first)
    assert plan_for(book, second).ties == ()


async def test_a_total_that_differs_between_two_logs_is_offered_as_a_correction(book):
    await import_file(book, BGSTATS)
    plan = plan_for(book, BGG.replace("118", "108").replace("152", "144"))
    assert [(one.game.total, one.play.game.total) for one in plan.corrections] == [(142, 144)]
    assert 144 not in [game.total for one in plan.additions for game in one.games]


async def test_games_entered_since_do_not_make_a_short_file_new(book):
    await import_file(book, "Score\n113\n")
    (seen,) = stored(book)
    await book.commit((seen, replace(seen, games=(*seen.games, game(141), game(96)))))
    assert plan_for(book, "Score\n113\n").games == 0


async def test_a_renamed_player_does_not_make_their_games_new(book):
    rows = "date,players,total\n2026-03-01,Ana,113\n2026-03-08,Ana,96"
    await import_file(book, rows)
    await players.rename(book, stored(book)[0], Renaming("Ana", "Anna", False))
    await import_file(book, rows + "\n2026-03-15,Ana,140")
    assert [one.players for one in stored(book)[0].games] == [("Anna",), ("Anna",), ("Ana",)]
