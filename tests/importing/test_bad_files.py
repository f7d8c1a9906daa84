"""Whatever a file holds, a reader gives games or a refusal, in bounded memory."""

import csv
import re
from random import Random

import pytest

from companion.messages import Refusal
from companion.rules.records import limits
from tests.fixtures.campaigns import FIXTURES, plan_for
from tests.fixtures.children import in_child_within, needs_linux
from tests.fixtures.imports import previewed
from tests.fixtures.workbooks import SHEET, typed, with_part, workbook

CSV = (FIXTURES / "family.csv").read_bytes()
XLSX = workbook(Games=typed(csv.reader(CSV.decode().splitlines())))
ODDITIES = [
    *(b"", b'"', b",", b";", b"\n", b"\r", b"\0", b"\xff", b"+", b"-1", b"1e999", b"9" * 5000),
    *(b"null", b"[]", b"{}", b"true", b"<a/>", b"&#0;", b"\\ud800", b"99/99/99", b"total"),
    *(
        text.encode()
        for text in ("²", "٣", "\u2028", "{x}", "x" * 90, "1 May 99999999999999999999")
    ),
]


def mutated(data, dice):
    for _ in range(dice.randint(1, 3)):
        start, end = dice.choice([m.span() for m in re.finditer(rb'"[^"]*"|\w+|\W|$', data)])
        if data[start : start + 1] == b'"' and dice.random() < 0.6:
            start, end = start + 1, max(start + 1, end - 1)
        odd = dice.choice([*ODDITIES, data[start:end] * 2, dice.randbytes(2)])
        data = data[:start] + odd + (data[end:] if dice.random() < 0.97 else b"")
    return data


def mutations_of(name):
    data = (FIXTURES / name).read_bytes()
    return lambda dice: mutated(data, dice)


MUTATIONS = {
    "csv": (mutations_of("family.csv"), 400),
    "BG Stats": (mutations_of("bgstats.json"), 400),
    "BoardGameGeek": (mutations_of("plays.xml"), 400),
    "xlsx": (lambda dice: with_part(XLSX, SHEET, lambda xml: mutated(xml, dice)), 150),
}


@pytest.mark.parametrize(("mutate", "rounds"), MUTATIONS.values(), ids=MUTATIONS)
def test_a_mutated_file_gives_storable_games_or_a_clear_refusal(mutate, rounds, book):
    dice, games, refusals = Random(1), 0, []
    for _ in range(rounds):
        try:
            plan = plan_for(book, mutate(dice))
        except Refusal as refusal:
            refusals.append(str(refusal))
            continue
        games += plan.games
        for addition in plan.additions:
            limits.check_campaign(addition.campaign)
    assert games
    assert refusals
    assert all(text.isprintable() and len(text) < 250 for text in refusals)


MANY = "20000 games"
PLAY = b'<play><item objectid="370591"/></play>'
TOO_MUCH = {
    "size": (lambda: b"total\n" + b" " * 20 * 2**20, "20 MB"),
    "one game too many": (lambda: b"total\n" + b"1\n" * 20_001, MANY),
    "XML plays": (lambda: b"<plays>" + PLAY * 20_001 + b"</plays>", MANY),
}


@pytest.mark.slow
@needs_linux
@pytest.mark.parametrize(("make", "cause"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_a_file_past_the_limits_is_refused_within_150_mb(make, cause):
    data = make()
    assert re.search(cause, in_child_within(150, lambda: previewed(data)))
