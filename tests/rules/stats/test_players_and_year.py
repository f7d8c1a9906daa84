from datetime import date

import pytest

from companion.messages import Refusal
from companion.rules.records import players
from companion.rules.records.campaign import PaperCopy
from companion.rules.records.players import Player
from companion.rules.stats.year import year_of, year_to_tell
from tests.examples import campaign, game, played


def games_of(*tables):
    return [game(100, players=tuple(table.split())) for table in tables]


@pytest.mark.parametrize(("regulars", "name"), [((), "Ben"), (("ben",), "ben")])
def test_a_player_is_spelled_as_the_group_does_or_else_as_most_games_do(regulars, name):
    progress = played(*games_of("Ben", "Ben", "BEN"), players=regulars)
    assert players.roster(progress.campaign) == [Player(name, 3)]


def test_a_merge_lists_the_player_once_in_the_other_ones_spelling():
    crew = campaign(*games_of("ANA Ben", "Ana Ben Anna", "Anna", "Ben"), players=("Ana", "Anna"))
    renaming = players.renaming(crew, "Ana", " anna ")
    one_for_each_place = renaming.of_campaign(crew)
    assert [" ".join(g.players) for g in one_for_each_place.games] == [
        "Anna Ben",
        "Anna Ben",
        "Anna",
        "Ben",
    ]
    assert (one_for_each_place.players, renaming.merges) == (("Anna",), True)
    assert (renaming.games_touched(crew), renaming.games_with_both(crew)) == (2, 1)


def test_another_spelling_of_the_same_name_is_no_merge():
    crew = campaign(*games_of("BEN", "BEN", "Ben"))
    renaming = players.renaming(crew, "BEN", "Ben")
    assert (renaming.merges, renaming.games_touched(crew)) == (False, 2)


@pytest.mark.parametrize("typed", [" ", "Ana, Ben", "a;b", "x" * 81, "A\0"])
def test_what_is_not_one_name_is_refused(typed):
    with pytest.raises(Refusal):
        players.renaming(campaign(players=("Ana",)), "Ana", typed)


@pytest.mark.parametrize(
    ("years", "today", "told"),
    [
        ([2025, 2026], date(2026, 11, 3), 2026),
        ([2025, 2026], date(2026, 1, 31), 2025),
        ([2025, 2026], date(2026, 2, 1), 2026),
        ([2023, 2026], date(2026, 1, 5), 2026),
        ([2023, 2024], date(2026, 6, 1), 2024),
        ([2026, 2062], date(2026, 6, 1), 2026),
        ([2062], date(2026, 6, 1), 2062),
        ([], date(2026, 6, 1), None),
    ],
)
def test_which_year_is_told(years, today, told):
    assert year_to_tell(years, today) == told


def test_a_year_across_groups():
    march, may = date(2026, 3, 1), date(2026, 5, 1)
    one = played(
        game(190, played_on=date(2025, 12, 31), players=("Ben",)),
        game(150, played_on=may, players=("Ana", "Ben")),
        game(400, played_on=may, players=("ANA",), counts=False),
        game(180),
        players=("Ana",),
        to=["circus"],
    )
    two = played(game(150, played_on=march, players=("Ben",)), game(played_on=may))
    year = year_of([one, two], 2026)
    # The unlocks are Circus for one group and Box 1 for the other.
    assert (year.games, year.evenings, year.unlocks, year.undated) == (4, 2, 2, 1)
    assert year.bests == ((two, two.outcomes[0]),)
    assert year.played_most == (Player("Ana", 2), Player("Ben", 2))


def test_paper_dates_no_unlock_to_a_year():
    copied = game(played_on=date(2026, 3, 1), from_paper=True)
    progress = played(copied, paper=PaperCopy(7))
    assert year_of([progress], 2026).unlocks == 0


def test_each_edition_has_a_best_of_its_own(tiny):
    small = played(game(30, played_on=date(2026, 3, 1)), edition=tiny.key)
    base = played(game(150, played_on=date(2026, 4, 1)))
    assert [outcome.total for _, outcome in year_of([base, small], 2026).bests] == [30, 150]
