from datetime import date
from random import Random

import pytest

from companion.logbook.demo import played as demo
from companion.rules.campaign.replay import replay
from companion.rules.editions import EDITIONS
from companion.rules.stats.comparison import best_besides, side_by_side
from tests.examples import game, played, reference_game


def test_the_best_other_game_counts_and_is_the_earliest():
    progress = played(150, 200, 200, game(400, counts=False), game())
    assert [best_besides(progress, one).number for one in progress.outcomes] == [2, 3, 2, 2, 2]
    alone = played(150)
    assert best_besides(alone, alone.outcomes[0]) is None


def test_a_blank_line_is_unknown_where_it_may_be_among_the_other_points():
    own, other = reference_game(), game(150, longest_rail=10, circus=0)
    pairs = {pair.line: pair for pair in side_by_side(played(own, other), own, other)}
    assert (*pairs["forest"][1:], pairs["forest"].lead) == (15, None, None)
    assert [pairs[line].lead for line in ("longest_rail", "other", "total")] == [-2, -140, -37]
    assert "circus" not in pairs


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_the_lines_leads_add_up_to_that_of_the_total(edition):
    progress = replay(demo("Crew", (), 20, date(2026, 1, 1), seed=1, edition=edition))
    for seed in range(30):
        own, other = Random(seed).sample(progress.campaign.games, 2)
        *lines, total = side_by_side(progress, own, other)
        assert sum(pair.lead for pair in lines) == total.lead == own.total - other.total
