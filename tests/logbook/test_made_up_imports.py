"""Seeded pairs of files from one campaign. The second is read rightly, or the preview asks."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import product
from random import Random
from types import SimpleNamespace

from tests.fixtures.campaigns import plan_for


def written(dice, rows, columns):
    is_turned = len({row["Date"] for row in rows}) > 1 and "Date" in columns and dice.random() < 0.2
    cells = ([str(row[name]) for name in columns] for row in rows[:: -1 if is_turned else 1])
    return "\n".join(map(",".join, (columns, *cells)))


def made_up(dice):
    """Two files, and the totals of the games in either."""
    rows, day = [], date(2026, 1, 3)
    for n in range(1, dice.randint(3, 14)):
        day += timedelta(dice.choice((0, 7, 7)))
        score = dice.choice((113, *dice.sample(range(90, 200), 5)))
        rows.append({"Game": n, "Date": day, "Players": "Ida & Noa", "Score": score})
    columns = [name for name in ("Game", "Date", "Players") if dice.random() < 0.5]
    old = dice.randint(1, len(rows))
    first = written(dice, rows[:old], [*columns, "Score"])
    change = dice.choice(("grown", "newer", "overlap", "columns", "total", "date", "deleted"))
    row = dice.choice(rows[:old])
    listed = {
        "newer": rows[old:],
        "overlap": rows[dice.randrange(old) :],
        "deleted": [other for other in rows if other is not row or old < 3],
    }.get(change) or rows
    if change == "columns":
        columns = [name for name in ("Game", "Date", "Players") if dice.random() < 0.6]
    if change == "total" and old > 2:
        row["Score"] += 3
    if change == "date" and old > 2:
        row["Date"] += timedelta(1)
    return first, written(dice, listed, [*columns, "Score"]), [row["Score"] for row in rows]


def holding(*campaigns):
    return SimpleNamespace(campaigns=lambda: list(campaigns))


def outcomes(old, content, name):
    """The totals after each way to answer what the preview offers."""
    for ties_are_new, correct in product((True, False), repeat=2):
        plan = plan_for(holding(old), content, name, ties_are_new=ties_are_new, correct=correct)
        after = {one.id: one for one in (old, *(added.campaign for added in plan.additions))}
        yield sorted(game.total for one in after.values() for game in one.games)


def is_misread(seed):
    dice = Random(seed)
    first, second, totals = made_up(dice)
    plan = plan_for(holding(), first, "familie.csv")
    if not (plan.ready and plan_for(holding(), second).ready):
        return False
    old = replace(plan.additions[0].campaign, name=dice.choice(("familie", "Ours")))
    name = dice.choice(("familie.csv", "familie (1).csv"))
    is_asked = plan_for(holding(old), second, name).ties
    return not (is_asked or sorted(totals) in outcomes(old, second, name))


def test_no_game_is_lost_or_doubled_unasked():
    assert [*filter(is_misread, range(300))] == []
