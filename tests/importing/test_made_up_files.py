"""Seeded files written from known campaigns, as families keep them and as they change.

Truthful answers give exactly the games and the groups. No answers give the same, or a question.
`FILES=20000` runs more of them.
"""

import csv
import io
import os
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from random import Random

import pytest

from companion.importing.choices import NO_ROW, Choices, Order
from companion.logbook import importing
from tests.fixtures.imports import after, asked, holding

LABELS = ("Total", "Highest", "Unser Rekord", "Bisher", "Wow", "Notre moyenne", "Ø", "So far")
GROUPS = (["Attic", "Lake"], ["Spiele", "Total"], ["Best", "Max"], ["None", "2026"], ["Ø", "Score"])
CREWS = ("Ida & Noa", "Ida et Min", "Noa + Ida", "Ida und Noa und Max", "Min")
CHANGES = ("grown", "newer", "overlap", "columns", "total", "date", "deleted", "forgotten", "same")
FILES = int(os.environ.get("FILES", "700"))


@dataclass(eq=False)
class Played:
    group: str
    number: int
    day: date
    crew: str
    total: int


@dataclass
class Written:
    """A file, with all that is true of it."""

    text: str
    games: list[Played]
    heading: str
    is_turned: bool
    # By row. The other rows are no games.
    rows: dict[str, Played] = field(default_factory=dict)


def campaign_of(dice, group, with_twins):
    """Twins are two games of one day with one total."""
    games, day = [], date(2026, 1, 3)
    for number in range(1, dice.randint(3, 14)):
        day += timedelta(dice.choice((0, 7, 7)))
        total = dice.choice((113, *dice.sample(range(90, 200), 5)))
        while not with_twins and any((day, total) == (one.day, one.total) for one in games):
            total += 7
        games.append(Played(group, number, day, dice.choice(CREWS), total))
    return games


def columns_for(dice, is_grouped):
    return [
        *["Group"] * is_grouped,
        *(c for c in ("Game", "Date", "Players") if dice.random() < 0.6),
    ]


def written(dice, games, columns, style):
    """`style` is the same for both states of a file."""
    style = Random(style)
    heading = style.choice(("Score", "Punkte", "Score", "How we did"))
    # Only two dates can show that the newest game is first.
    days = [{game.day for game in games if game.group == one.group} for one in games]
    is_turned = style.random() < 0.25 and "Date" in columns and min(map(len, days)) > 1
    rows = [["Our evenings"], []][: style.randint(0, 2)]
    rows.append([*columns, heading])
    file = Written("", games, heading, is_turned)
    for game in games[:: -1 if is_turned else 1]:
        rows += dice.choice([*[[]] * 15, [[]], [["Box 2 is open!"]]]) if file.rows else []
        cells = {"Group": game.group, "Game": game.number, "Date": game.day, "Players": game.crew}
        rows.append([*(cells[name] for name in columns), game.total])
        file.rows[str(len(rows))] = game
    blank, totals = [""] * len(columns), [game.total for game in games]
    rows += [[*blank, 0]] * dice.choice((0, 0, 5)) + [[]] * dice.randint(0, 1)
    figures = (sum(totals), max(totals), min(totals), round(sum(totals) / len(totals), 1))
    # With a name and no more, a label would fill its row like a game's.
    places = [n for n, name in enumerate(columns) if name in ("Game", "Date")]
    for label in dice.sample(LABELS, dice.choice((0, 0, 1, 2))) if places and games[1:] else ():
        rows.append([*blank, dice.choice(figures)])
        rows[-1][dice.choice(places)] = label
    text = io.StringIO()
    csv.writer(text, delimiter=style.choice(",;\t")).writerows(rows)
    file.text = text.getvalue()
    return file


def is_true(choices, file, stored):
    """Whether one who knows the games would give this answer. `stored` has their old totals."""
    new = [row for row, game in file.rows.items() if game not in stored]
    first_new = {file.rows[row].group: row for row in (new if file.is_turned else new[::-1])}
    facts = {
        "columns": lambda given: given == {file.heading: "total"},
        "ticks": lambda given: all((row in file.rows) == tick for row, tick in given.items()),
        "order": lambda given: given is (Order.REVERSED if file.is_turned else Order.FILE),
        "row_per_player": lambda given: not given,
        "first_new": lambda given: (
            given <= {*first_new.values()} or (given == {NO_ROW} and not new)
        ),
    }
    return all(facts[name](value) for name, value in choices.given().items() if name in facts)


def answered(book, file, name, stored):
    """Answers truthfully. A row that the answers cannot settle is ticked or unticked by hand."""
    opened, choices = importing.read_file(name, file.text.encode()), Choices()
    if any(game.total != stored.get(game, game.total) for game in file.games):
        choices = Choices(correct=True)
    for _ in range(9):
        plan = importing.preview(book, opened, choices)
        if not plan.questions:
            return plan
        answers = [one.choices for one in plan.questions[0].answers]
        fitting = [one for one in answers if is_true(one, file, stored)]
        if answers[0].ties_are_new is not None:
            known = (row for row in file.rows if plan.rows[row].is_known)
            new = {row: True for row in known if file.rows[row] not in stored}
            fitting = [Choices(ticks=new) if new else Choices(ties_are_new=False)]
        elif answers[0].correct:
            fitting = [Choices(correct=False)]
        elif not fitting:
            ticks = {row: row in file.rows and file.rows[row] not in stored for row in plan.rows}
            fitting = [Choices(ticks=ticks, ties_are_new=False)]
        choices = choices.then(fitting[0])
    raise AssertionError(asked(plan))


def totals_in(book):
    return {one.name: [game.total for game in one.games] for one in book.campaigns()}


def begins_with(games, others, group):
    """A file that begins with all the stored totals is taken to have grown."""
    own, its = ([g.total for g in some if g.group == group] for some in (games, others))
    return own[: len(its)] == its


def check(seed):
    dice = Random(seed)
    keys = dice.choice(([""], [""], dice.choice(GROUPS)))
    columns, change = columns_for(dice, len(keys) > 1), dice.choice(CHANGES)
    # In a part of a list, nothing but a number could tell a twin from a copy.
    with_twins = change in ("grown", "columns", "same") or (
        "Game" in columns and change != "deleted"
    )
    played = {key: campaign_of(dice, key, with_twins) for key in keys}
    counts = {key: dice.randint(1, len(games)) for key, games in played.items()}
    old = [game for key in keys for game in played[key][: counts[key]]]
    everything, odd = [game for key in keys for game in played[key]], dice.choice(old)
    can_change = counts[odd.group] > 2
    if change == "forgotten" and can_change:
        old.remove(odd)
    homes = {key: key or "familie" for key in keys}
    first = written(dice, old, columns, seed)
    plan = answered(holding(), first, "familie.csv", {})
    book = after(holding(), plan)
    assert totals_in(book) == {homes[k]: [g.total for g in old if g.group == k] for k in keys}
    again = importing.preview(
        book, importing.read_file("familie.csv", first.text.encode()), Choices()
    )
    assert (asked(again), again.games) == ([], 0)

    stored = {game: game.total for game in old}
    listed = {
        "newer": [game for game in everything if game not in old],
        "overlap": [g for g in everything if g.group != odd.group or g.number >= odd.number],
        "deleted": [game for game in everything if game is not odd or not can_change],
        "same": old,
    }.get(change) or everything
    if change == "newer" and any(begins_with(listed, old, key) for key in keys):
        return
    odd.total += 3 * (change == "total" and can_change)
    odd.day += timedelta(change == "date" and can_change)
    columns = columns_for(dice, len(keys) > 1) if change == "columns" else columns
    # Totals alone never lead a part of a file to a group that was renamed.
    is_known = change != "newer" and (change != "overlap" or {"Game", "Date"} & {*columns})
    if keys == [""] and is_known and dice.random() < 0.5:
        homes = {"": "Ours"}
        book = holding(replace(*book.campaigns(), name="Ours"), settings=book.settings)
    second = written(dice, listed, columns, seed)
    plan = answered(book, second, dice.choice(("familie.csv", "familie (1).csv")), stored)
    expected = [game for game in everything if game in old or game in listed]
    arranged = sorted if change in ("forgotten", "date") else list
    assert {name: arranged(totals) for name, totals in totals_in(after(book, plan)).items()} == {
        homes[key]: arranged(game.total for game in expected if game.group == key) for key in keys
    }


@pytest.mark.slow
@pytest.mark.parametrize("first", range(0, FILES, 350))
def test_truthful_answers_give_the_games_and_nothing_is_misread_unasked(first):
    for seed in range(first, first + 350):
        print(seed)
        check(seed)
