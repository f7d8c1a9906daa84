"""Seeded spreadsheets that mix what families do. Each gives its games, or says why not."""

import csv
import io
from datetime import date, timedelta
from random import Random

import pytest

from companion.exchange.matching import in_order
from companion.exchange.reading import read_games
from companion.messages import Refusal

LABELS = ("Total", "Highest", "Unser Rekord", "Bisher", "Wow", "Notre moyenne", "Ø", "So far")
CREWS = ("Ida & Noa", "Ida et Max", "Noa + Ida", "Ida und Noa und Max")


def figures(scores):
    return (sum(scores), max(scores), min(scores), len(scores), round(sum(scores) / len(scores), 1))


def made_up(seed):
    """A file, and its games as they were played."""
    dice = Random(seed)
    columns = dice.sample(("Game", "Date", "Players"), dice.randint(1, 3))
    days, games = [date(2026, 1, 3)], []
    for _ in range(dice.randint(2, 13)):
        days.append(days[-1] + timedelta(dice.choice((0, 7, 7))))
    restarts = "Date" in columns and dice.random() < 0.3
    for n, day in enumerate(days, 1):
        number = days[:n].count(day) if restarts else n
        score = dice.choice((113, 141, dice.randint(80, 200)))
        crew = dice.choice(CREWS) if n <= 8 else "Tom & Eva"
        games.append({"Game": number, "Date": day, "Players": crew, "Score": score})
    is_turned = len(set(days)) > 1 and columns != ["Players"] and dice.random() < 0.3
    header = [*columns, "Score"]
    rows = []
    for game in games[:: -1 if is_turned else 1]:
        rows += [[]] * (dice.random() < 0.1)
        rows.append([game[column] for column in header])
    rows += [[*[""] * len(columns), 0]] * dice.choice((0, 0, 5))
    rows += [[]] * dice.randint(0, 1)
    summaries = dice.sample(figures([game["Score"] for game in games]), dice.randint(0, 3))
    for figure, label in zip(summaries, dice.sample(LABELS, 3), strict=False):
        row = [*[""] * len(columns), figure]
        row[dice.randrange(len(columns))] = label
        rows.append(row)
    text = io.StringIO()
    csv.writer(text, delimiter=dice.choice(",;\t")).writerows([header, *rows])
    dated = "Date" in columns
    return text.getvalue(), [(game["Date"] if dated else None, game["Score"]) for game in games]


def outcome(text):
    try:
        source = read_games(text.encode())
    except Refusal:
        return None
    games = [(play.game.played_on, play.game.total) for play in in_order(source.plays)]
    return None if source.column_question else games


@pytest.mark.parametrize("first", range(0, 600, 200))
def test_none_is_misread_and_hardly_any_refused(first):
    files = [made_up(seed) for seed in range(first, first + 200)]
    read = [(text, outcome(text), games) for text, games in files]
    assert [text for text, found, games in read if found not in (None, games)] == []
    assert sum(found is None for _text, found, _games in read) < 6
