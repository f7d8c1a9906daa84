"""Opening History and searching in it, with a year's games and with ten times as many."""

from collections import defaultdict
from dataclasses import replace
from random import Random
from statistics import median

from tests.benchmarks.bench import played_group, visit
from tests.benchmarks.figures import compared, in_turns

SIZES = (30, 300)
_WORDS = ("rain", "all", "day", "Oma", "built", "the", "longest", "river", "crème", "cat", "luck")
_PLAYERS = ("Ana", "Ben", "Chloé", "Rainer", "Oma")
# Each key changes what is found. The first finds nearly every game, and Backspace brings all back.
_KEYS = [key for word in ("ra", "31", "om") for key in (*word, "Backspace", "Backspace")]


def _with_notes(games):
    dice, campaign = Random(games), played_group(0, games)
    told = (
        replace(
            game,
            note=" ".join(dice.choices(_WORDS, k=dice.choice((0, 0, 5, 30)))),
            players=tuple(dice.sample(_PLAYERS, dice.randint(2, 4))),
        )
        for game in campaign.games
    )
    return replace(campaign, games=tuple(told))


def _keys(opened):
    opened.page.get_by_role("textbox", name="Search").click()
    opened.page.wait_for_timeout(600)
    for key in _KEYS:
        opened.page.evaluate("stopwatch.awaitRows()")
        opened.page.keyboard.press(key)
        yield opened.page.evaluate("stopwatch.result")
        opened.page.wait_for_timeout(300)


def history(bench, runs):
    apps = {games: bench.holding(f"notes-{games}", _with_notes(games)) for games in SIZES}
    times = defaultdict(list)
    for games in in_turns(runs, *SIZES):
        with visit(apps[games]) as opened:
            opened.open("Group 1")
            # History opens soonest from the map, and so sets the keys the hardest mark.
            opened.open("Map")
            times[games, "open"].append(opened.open("History"))
            keys = list(_keys(opened))
            times[games, "A key"].append(median(keys))
            times[games, "The first key"].append(keys[0])
    measure = "History with 300 games, against 30"
    yield compared(measure, times[300, "open"], times[30, "open"], "ms")
    for games in SIZES:
        for key in ("A key", "The first key"):
            measure = f"{key} in Search with {games} games, against opening History"
            yield compared(measure, times[games, key], times[games, "open"], "ms")
