from datetime import datetime, timedelta
from itertools import pairwise
from random import Random

import pytest

from companion.storage.copies.thinning import worth_keeping

START = datetime(2026, 1, 1, 20)


def thinned_after_each(times):
    kept = []
    for time in times:
        kept.insert(0, time)
        kept = [kept[position] for position in sorted(worth_keeping(kept))]
        assert kept[0] == time
        assert len(kept) <= 20
    return kept


@pytest.mark.parametrize("seed", range(5))
def test_a_year_of_play_keeps_few_snapshots_that_reach_back_months(seed):
    dice = Random(seed)
    times = [
        START + timedelta(days=day, minutes=minute)
        for day in range(365)
        for minute in range(dice.choice((0, 1, 1, 1, 8)))
    ]
    kept = thinned_after_each(times)
    assert kept[:5] == times[:-6:-1]
    assert {time.month for time in kept} == {7, 8, 9, 10, 11, 12}
    assert max(newer - older for newer, older in pairwise(kept)) < timedelta(days=40)


def test_a_long_pause_thins_nothing():
    times = [START, START + timedelta(days=1), START + timedelta(days=900)]
    assert thinned_after_each(times) == times[::-1]


def test_a_busy_evening_does_not_push_out_its_start_or_the_days_before():
    before = [START - timedelta(days=days) for days in (3, 2, 1)]
    evening = [START + timedelta(minutes=minute) for minute in range(60)]
    assert {*before, START} <= set(thinned_after_each(before + evening))
