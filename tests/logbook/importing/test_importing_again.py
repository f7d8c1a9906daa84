"""A file that comes a second time adds only what is new, wherever the first copy went."""

import json
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from companion.importing.choices import Choices
from companion.logbook import groups, importing, players
from companion.logbook.opening import open_logbook
from companion.rules.campaign import corrections, placing
from companion.rules.merge.edits import digest
from companion.rules.records.players import Renaming
from tests.examples import campaign, game
from tests.fixtures.campaigns import FIXTURES, import_file, plan_for, stored, totals
from tests.fixtures.imports import LAYOUTS, asked, holding, opened, previewed, reasons

PLAIN = "Score\n113\n141\n"
DATED = "Date,Score\n2026-01-03,113\n2026-01-10,141\n"
NAMED = (LAYOUTS / "reimport.first.csv").read_text()
BGSTATS = (FIXTURES / "bgstats.json").read_text("utf-8")
BGG = (FIXTURES / "plays.xml").read_text("utf-8")
FIRSTS = {
    "plain": (PLAIN, "", "150"),
    "dated": (DATED, "", "2026-01-17,150"),
    "named": (NAMED, "Home", "Home,3,150"),
}


async def answer(book, content, *answers, **more):
    return await importing.apply(book, previewed(content, *answers, book=book, **more))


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
        (PLAIN, DATED, [113, 141]),
        (DATED, PLAIN + "113", [113, 141, 113]),
        ("Score\n113\n", "Score\n113\n113\n", [113, 113]),
        (
            "Date,Who,Score\n2026-01-03,Zoe,113\n2026-01-10,Zoe,141\n",
            "Date,Who,Score\n2026-01-03,Zozo,113\n2026-01-10,Zozo,141\n",
            [113, 141],
        ),
        # A file of only the newer games, of which one ties.
        ("Game,Score\n1,113\n", "Game,Score\n2,113\n", [113, 113]),
        (DATED, "Date,Score\n2026-01-10,141\n2026-01-17,113\n", [113, 141, 113]),
        (DATED, "Date,Score\n2026-02-07,113\n", [113, 141, 113]),
        # A game that was forgotten goes to its place.
        (DATED, "Date,Score\n2026-01-03,113\n2026-01-05,96\n2026-01-10,141", [113, 96, 141]),
        (DATED, "Date,Score\n2025-12-03,96\n2026-01-03,113\n2026-01-10,141", [96, 113, 141]),
    ],
)
async def test_a_second_file_for_one_group_needs_no_answer(book, first, second, expected):
    await import_file(book, first)
    await import_file(book, second)
    assert list(totals(book).values()) == [expected]


@pytest.mark.parametrize(
    ("first", "second", "outcomes"),
    [
        (PLAIN, "Score\n141\n", {"A new game": [141], "The same game": []}),
        (PLAIN + "96", "Score\n113\n", {"A new game": [113], "The same game": []}),
        (PLAIN, "Score\n141\n96\n150", {"A new game": [141, 96, 150], "The same": [96, 150]}),
        (PLAIN + "96\n120", "Score\n113\n96\n120\n150", {"Row 5": [150]}),
        (PLAIN, "Score\n150\n113\n", {"A new game": [150, 113]}),
        (PLAIN + "96", "Score\n96\n150\n113\n", {"Row 3 is the first new": [150, 113]}),
        (DATED, DATED.replace("26", "25"), {"The same games": [], "New games": [113, 141]}),
        (PLAIN + "96\n120", "Score\n141\n96\n120\n150", {"The same games": [150]}),
        (
            "Game,Score\n1,113\n2,141\n3,96\n",
            "Game,Score\n1,113\n3,96\n4,141\n",
            {"A new game": [141]},
        ),
        (
            "Game,Score\n1,113\n2,141\n3,96\n",
            "Game,Score\n1,113\n2,150\n3,141\n4,96\n",
            {"The same game": [150]},
        ),
        (DATED, "Date,Score\n2026-01-11,141\n", {"The same game": [], "A new game": [141]}),
        (DATED, "Date,Score\n2025-01-10,141\n", {"The same game": [], "A new game": [141]}),
        (DATED, DATED.replace("01-10", "01-24"), {"The same game": [], "A new game": [141]}),
        (DATED, "Date,Score\n2026-01-10,120\n", {"Add as new": [120], "Leave as it is": []}),
    ],
)
async def test_any_other_overlap_is_one_question(book, first, second, outcomes):
    await import_file(book, first)
    before = totals(book)["games"]
    assert len(plan_for(book, second).questions) == 1
    for label, added in outcomes.items():
        change = await answer(book, second, label)
        assert sorted(totals(book)["games"]) == sorted(before + added)
        again = plan_for(book, second)
        assert (asked(again), again.games) == ([], 0)
        await book.undo(change)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Group,Date,Score\nA,2026-01-03,113\n", "Group,Date,Score\nB,2026-01-03,113\n"),
        (DATED + "2026-01-17,96", DATED + "2026-01-17,96"),
        (PLAIN + "96\n120", PLAIN + "96\n120"),
        ("Group,Score\nA,113\nA,141\nA,96", "Group,Score\nB,113\nB,141\nB,96"),
    ],
)
async def test_equal_totals_never_choose_a_group(book, first, second):
    await import_file(book, first, "one.csv")
    await import_file(book, second, "other.csv")
    one, other = totals(book).values()
    assert one == other


async def test_a_chance_tie_does_not_send_a_log_to_another_group(book):
    await import_file(book, "Date,Score\n2026-03-07,108\n", "Neighbours.csv")
    await import_file(book, BGSTATS)
    assert totals(book) == {"Neighbours": [108], "Mia & Zoé": [108, 142], "Omar": [77]}


@pytest.mark.parametrize("first", ["sakura", "base"])
async def test_a_log_with_both_editions_offers_the_new_plays_of_each(book, first):
    await import_file(book, BGSTATS, edition=first)
    plan = plan_for(book, BGSTATS)
    ticks = plan.offers[0].answers[0].choices.ticks if first == "base" else {}
    await import_file(book, BGSTATS, ticks=ticks)
    by_edition = {(one.edition_key, len(one.games)) for one in stored(book)}
    assert by_edition == {("base", 2), ("base", 1), ("sakura", 1)}
    assert (plan_for(book, BGSTATS).games, plan_for(book, BGSTATS).offers) == (0, [])
    log = json.loads(BGSTATS)
    later = (json.loads(json.dumps(play).replace("2026", "2027")) for play in log["plays"])
    log["plays"] += [play | {"uuid": f"new {play['uuid']}"} for play in later]
    await import_file(book, json.dumps(log))
    assert sorted(len(one.games) for one in stored(book)) == [2, 2, 4]


async def test_another_group_of_the_file_with_the_same_totals_stays_another_group(book):
    await import_file(book, "Group,Score\nA,113\nA,141\n")
    await import_file(book, "Group,Score\nA,113\nA,141\nB,113\nB,141\n")
    assert totals(book) == {"A": [113, 141], "B": [113, 141]}


async def test_a_files_groups_that_were_merged_each_go_on(book):
    await import_file(book, "Group,Score\nA,113\nA,141\nB,96", names={"A": "All", "B": "All"})
    await import_file(book, "Group,Score\nA,113\nA,141\nA,150\nB,96\nB,120")
    assert totals(book) == {"All": [113, 141, 96, 150, 120]}


async def test_the_same_plays_from_both_logs_are_one_set(book):
    await import_file(book, BGSTATS)
    await import_file(book, BGG.replace("118", "108").replace("152", "142"))
    assert totals(book)["Mia & Zoé"] == [104, 108, 142]


@pytest.mark.parametrize(
    ("first", "second", "is_asked"),
    [
        (NAMED, NAMED.replace("141", "144"), False),
        (BGSTATS.replace("108", "141"), BGSTATS.replace("108", "144"), False),
        (DATED, DATED.replace("141", "144"), True),
        ("Score\n96\n113\n141", "Score\n96\n113\n144", True),
        (PLAIN + "150", PLAIN.replace("141", "144") + "150", True),
    ],
    ids=["numbered", "log", "dated", "last", "between"],
)
async def test_a_changed_total_is_offered_as_a_correction(book, first, second, is_asked):
    await import_file(book, first)
    before, plan = totals(book), plan_for(book, second)
    assert (len(plan.questions), len(plan.corrections)) == (is_asked, not is_asked)
    assert plan_for(book, second, correct=False).games == 1
    change = await import_file(book, second, correct=True)
    assert totals(book) == {n: [144 if t == 141 else t for t in ts] for n, ts in before.items()}
    plan = plan_for(book, second)
    assert (plan.corrections, plan.questions) == ([], [])
    await book.undo(change)
    assert totals(book) == before


async def test_neither_a_correction_nor_a_forgotten_game_takes_an_unlock_back(book):
    await import_file(book, "Game,Score\n2,400\n")
    seen = book.progress_of(*book.groups())
    await book.commit((seen.campaign, placing.check(seen, seen.ways_ahead["circus"])))
    await import_file(book, "Game,Score\n2,100\n", correct=True)
    await import_file(book, "Game,Score\n1,60\n2,100\n")
    now = book.progress(seen.campaign.id)
    assert ([o.total for o in now.outcomes], "circus" in now.kit.achievements) == ([60, 100], True)


@pytest.mark.parametrize(
    ("content", "grown"),
    [
        (DATED, DATED + "2026-01-17,113"),
        (PLAIN, PLAIN + "113"),
        (DATED, "Date,Score,Mood\n2026-01-03,113,\n2026-01-10,141,\n2026-01-17,113,good"),
    ],
)
async def test_a_row_that_was_unticked_stays_so_until_it_is_ticked(book, content, grown):
    await import_file(book, content, ticks={"2": False})
    assert (plan_for(book, content).games, reasons(plan_for(book, content))["2"]) == (0, "Left out")
    await import_file(book, grown, "games (1).csv")
    assert totals(book) == {"games": [141, 113]}
    await import_file(book, grown, ticks={"2": True})
    assert totals(book) == {"games": [113, 141, 113]}
    again = plan_for(book, grown)
    assert (asked(again), again.games, again.known) == ([], 0, 3)


async def test_the_answers_that_an_earlier_release_stored_still_hold(book):
    content = "Day,Mine\n03/01/2026,113\n"
    await import_file(book, content, names={"": "Ours"}, columns={"Mine": "total"}, day_first=True)
    entry = {
        "file": digest("Day\tMine"),
        "choices": {"columns": {"Mine": "total"}, "day_first": True},
        "ticks": {digest(["None", "200 · target"]): False},
        "homes": {digest("games"): stored(book)[0].id},
        "games": 1,
    }
    then = holding(*stored(book), settings={"imports": [entry]})
    (addition,) = previewed(content + "04/01/2026,141", book=then).additions
    assert (addition.campaign.name, addition.games[0].played_on) == ("Ours", date(2026, 1, 4))


@pytest.mark.parametrize(
    "content", [DATED + "2026-01-17,96", PLAIN + "96", (LAYOUTS / "deleted-game.json").read_text()]
)
async def test_a_deleted_game_stays_deleted_until_it_is_ticked(book, content):
    await import_file(book, content)
    (seen,) = stored(book)
    await book.commit((seen, corrections.delete_game(seen, 2)))
    plan = plan_for(book, content)
    assert (asked(plan), plan.games) == ([], 0)
    (row,) = (row for row, why in reasons(plan).items() if why == "This game was deleted here.")
    await import_file(book, content, ticks={row: True})
    assert totals(book) == {seen.name: [game.total for game in seen.games]}
    assert plan_for(book, content).games == 0


async def test_an_import_that_was_undone_is_no_deletion(book):
    await import_file(book, DATED)
    await book.undo(await import_file(book, DATED + "2026-01-17,96"))
    assert plan_for(book, DATED + "2026-01-17,96").games == 1


async def test_the_answers_hold_for_the_grown_file_and_for_no_other(book, host):
    rows = "Day,Mine,Notes\n03/01/2026,113,\n10/01/2026,141,\n"
    await answer(book, rows + ",200,dream", "Mine", "2026-01-03", "Leave out")
    again = await open_logbook(host)
    await import_file(again, rows + "11/01/2026,96,\n,200,dream")
    assert [(str(g.played_on), g.total) for g in stored(again)[0].games][2:] == [("2026-01-11", 96)]
    other = "Day,Mine,Notes\n03/02/2026,45,\n"
    assert asked(plan_for(again, other, "other.csv"))[0] == "Which column is the score?"


async def test_a_file_that_was_read_as_sakura_goes_on_as_sakura(book):
    await import_file(book, DATED, edition="sakura")
    await import_file(book, DATED + "2026-01-17,96")
    assert totals(book) == {"games": [113, 141, 96]}
    assert "Which game did you play?" in asked(plan_for(book, "Total\n150"))[0]


@pytest.mark.parametrize("seed", range(20))
async def test_a_growing_file_gives_each_game_once(book, seed):
    dice = Random(seed)
    days = sorted(date(2026, 1, 1) + timedelta(dice.randrange(8)) for _ in range(14))
    rows = [
        {"Game": n, "Date": d, "Score": dice.choice((113, 113, 190))} for n, d in enumerate(days, 1)
    ]
    for copy, size in enumerate(sorted(dice.sample(range(3, 15), 4))):
        columns = [*dice.choice((["Game"], ["Date"], ["Game", "Date"])), "Score"]
        lines = [columns, *([str(row[name]) for name in columns] for row in rows[:size])]
        await import_file(book, "\n".join(map(",".join, lines)), f"scores ({copy}).csv")
        await groups.edit_group(book, *stored(book), f"Name {copy}", (), ())
        assert list(totals(book).values()) == [[row["Score"] for row in rows[:size]]]


@pytest.mark.parametrize(
    ("entered", "label"),
    [
        ([113], "The same game"),
        ([113], "A new game"),
        ([113, 141], "The same games"),
        ([113, 141], "New games"),
    ],
)
async def test_a_file_that_begins_like_a_few_entered_games_is_asked_about(book, entered, label):
    await book.commit((None, replace(campaign(*entered), name="games")))
    content = PLAIN + "96"
    assert len(plan_for(book, content).questions) == 1
    await answer(book, content, label)
    before = [] if "same" in label else entered
    assert totals(book) == {"games": [*before, 113, 141, 96]}
    again = plan_for(book, content)
    assert (asked(again), again.games) == ([], 0)


async def test_a_file_that_begins_like_three_entered_games_holds_them(book):
    await book.commit((None, replace(campaign(113, 141, 96), name="games")))
    await import_file(book, PLAIN + "96\n120")
    assert totals(book) == {"games": [113, 141, 96, 120]}


async def test_games_entered_since_do_not_make_a_short_file_new(book):
    await import_file(book, "Score\n113\n")
    (seen,) = stored(book)
    await book.commit((seen, replace(seen, games=(*seen.games, game(141), game(96)))))
    plan = plan_for(book, "Score\n113\n")
    assert (plan.games, plan.questions) == (0, [])


async def test_a_renamed_player_has_the_new_name_in_the_new_games(book):
    await import_file(book, (LAYOUTS / "renamed-player.first.csv").read_text())
    await players.rename(book, stored(book)[0], Renaming("Mum", "Anna", False))
    await import_file(book, (LAYOUTS / "renamed-player.csv").read_text())
    assert [one.players for one in stored(book)[0].games] == [("Anna",), ("Anna",)]


async def test_two_files_of_one_name_each_go_on_in_their_group_and_a_third_in_neither(book):
    other = "Date,Score\n2026-05-01,90\n"
    await import_file(book, DATED, names={"": "Family"})
    await import_file(book, other, names={"": "Club"})
    await import_file(book, DATED + "2026-01-17,96")
    await import_file(book, other + "2026-05-08,91")
    await import_file(book, "Who,Points\nEva,77")
    assert totals(book) == {"Family": [113, 141, 96], "Club": [90, 91], "games": [77]}


async def test_an_unticked_row_stays_so_in_a_renamed_file_that_is_sent_to_its_group(book):
    await import_file(book, DATED, ticks={"2": False})
    grown = "Date,Who,Score\n2026-01-03,Ida,113\n2026-01-10,Ida,141\n2026-01-17,Ida,96"
    await import_file(book, grown, "2027.csv", names={"": "games"})
    assert totals(book) == {"games": [141, 96]}


async def test_a_year_is_asked_again_when_another_date_stands_first(book):
    rows = "20 Dec,103\n13 Dec,102\n6 Dec,101\n"
    await import_file(book, f"Date,Score\n{rows}", year=2025)
    assert asked(plan_for(book, f"Date,Score\n{rows}")) == []
    await answer(book, f"Date,Score\n3 Jan,104\n{rows}", "2026")
    assert [game.played_on.year for game in stored(book)[0].games] == [2025, 2025, 2025, 2026]


def test_neither_a_tick_nor_another_files_columns_read_a_file_again():
    file, today = opened(DATED), date(2026, 11, 3)
    first = file.read(Choices(), today)
    assert file.read(Choices(ticks={"2": False}, columns={"Mine": "total"}), today) is first
    changed = file.read(Choices(columns={"Date": "remark"}), today)
    assert changed.plays[0].game.note == "Date: 2026-01-03"
    assert file.read(Choices(), today) is first
