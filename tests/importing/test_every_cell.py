"""Seeded files written from known campaigns: every filled cell lands, and an export comes back."""

import csv
import io
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from companion.exchange.csv_export import write_csv
from companion.importing.choices import Choices
from companion.logbook import importing
from companion.rules.campaign.replay import replay
from tests.fixtures.campaigns import varied_campaign
from tests.fixtures.imports import after, asked, holding, opened, previewed, reasons

GROUPS = ("Spiele", "Total", "Best", "Max", "Average", "Score", "None", "2026", "Ø", "Datum", "A;B")
CREWS = (("Ida", "Noa"), ("Max",), ("Min", "Max"), ("Best", "Ida"), ("Jan", "Mai"))
# Headings that the app does not know, each with what may stand under it.
UNKNOWN = {
    "Zuletzt gelacht": ("Opa", "alle", "Best", "Total"),
    "Würfel": ("3", "5", "12"),
    "Pizza?": ("yes", "no", ""),
    "Lucky tile": ("the mill, again", "", 'the "big" one', "record"),
    "Temp.": ("21,5", "19", "-2"),
    "": ("see photo", "", "7/10"),
}
UNREADABLE = {"Datum": "Ostern", "Dauer": "bis 9 oder so"}


def games_for(dice):
    """Totals tie, and one is often the sum or the average of those before it."""
    games, day = [], date(2026, 1, 13)
    for group in dice.choices(dice.sample(GROUPS, dice.randint(1, 3)), k=dice.randint(3, 12)):
        day += timedelta(dice.choice((0, 1, 7)))
        before = [game["Punkte"] for game in games[-2:]] or [100]
        total = dice.choice((113, 113, dice.randint(70, 260), sum(before) % 999, sum(before) // 2))
        crew, minutes = dice.choice(CREWS), dice.randint(30, 130)
        games.append(
            {"Gruppe": group, "Datum": day, "Wer": crew, "Dauer": minutes, "Punkte": total}
        )
    return games


def cell_of(value):
    if isinstance(value, tuple):
        return " & ".join(value)
    return f"{value:%d.%m.%Y}" if isinstance(value, date) else str(value)


def is_truthful(choices, left_out):
    """The unknown columns are only remarks, and every row is a game."""
    meant = {"Punkte": "total", "Dauer": "minutes"}
    return (
        all(meaning == meant.get(name, "remark") for name, meaning in choices.columns.items())
        and all(tick != left_out for tick in choices.ticks.values())
        and not choices.row_per_player
    )


@pytest.mark.parametrize("first", range(0, 300, 100))
def test_every_filled_cell_ends_in_a_field_or_a_note_or_was_left_out_by_an_answer(first):
    for dice in map(Random, range(first, first + 100)):
        games, unknown = games_for(dice), dice.sample(list(UNKNOWN), dice.randint(0, 4))
        known = [name for name in ("Datum", "Wer", "Dauer") if dice.random() < 0.7]
        headings = dice.sample(names := ["Gruppe", "Punkte", *known, *unknown], len(names))
        for game in games:
            game |= {name: dice.choice(UNKNOWN[name]) for name in unknown}
        odd = dice.choice(games[1:])
        odd |= {n: text for n, text in UNREADABLE.items() if n in known and dice.random() < 0.3}
        text = io.StringIO()
        rows = ([cell_of(game[name]) for name in headings] for game in games)
        csv.writer(text, delimiter=dice.choice(",;\t")).writerows([headings, *rows])
        file, choices, left_out = opened(text.getvalue()), Choices(), dice.random() < 0.3
        while (plan := importing.preview(holding(), file, choices)).questions:
            answers = (one.choices for one in plan.questions[0].answers)
            choices = choices.then(next(one for one in answers if is_truthful(one, left_out)))
        stored = {
            play.row: (one.campaign.name, game)
            for one in plan.additions
            for play, game in zip(one.plays, one.games, strict=True)
        }
        for row, written in enumerate(games, 2):
            if choices.ticks.get(str(row)) is False:
                assert str(row) not in stored
                continue
            assert str(row) in stored, (text.getvalue(), reasons(plan))
            group, game = stored[str(row)]
            fields = {"Gruppe": group, "Datum": game.played_on, "Wer": game.players}
            fields |= {"Dauer": game.minutes, "Punkte": game.total}
            for name in headings:
                noted = f"{name}: {written[name]}".removeprefix(": ")
                is_noted = name in (*unknown, *UNREADABLE) and noted in game.note.split("\n")
                assert written[name] in ("", fields.get(name)) or is_noted, (text.getvalue(), name)
        again = importing.preview(after(holding(), plan), file, Choices())
        assert (asked(again), again.games) == ([], 0), text.getvalue()


@pytest.mark.parametrize("seed", range(40))
def test_an_export_comes_back_exactly_whatever_its_dates(seed):
    dice = Random(seed)
    days = [None, *(date(2026, 1, 1) + timedelta(dice.randrange(400)) for _ in range(4))]
    campaigns = []
    for name in dice.sample(GROUPS, dice.randint(1, 3)):
        one = varied_campaign(dice.randrange(1000))
        dated = [dice.choice(days) for _ in one.games]
        if dice.random() < 0.5:
            dated.sort(key=lambda day: day or date.min, reverse=True)
        games = (replace(g, played_on=day) for g, day in zip(one.games, dated, strict=True))
        campaigns.append(replace(one, id=name, name=name, games=tuple(games)))
    data = write_csv([*map(replay, campaigns)], dice.choice(",;"))

    def scored(game):
        # A 0 on a line that is still locked gets no column, which would name that line.
        return game.total, [entry for entry in game.entries if entry.points]

    def told(campaign):
        return [
            (g.played_on, g.players, scored(g), g.note, g.counts, g.minutes) for g in campaign.games
        ]

    plan = previewed(data)
    assert (asked(plan), reasons(plan)) == ([], {})
    back = {one.campaign.name: told(one.campaign) for one in plan.additions}
    assert back == {one.name: told(one) for one in campaigns if one.games}
    again = previewed(data, book=holding(*campaigns))
    assert (asked(again), again.games, again.corrections) == ([], 0, [])
