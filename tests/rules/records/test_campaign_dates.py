"""When a group last played."""

from datetime import date

from tests.examples import campaign, game


def test_it_is_the_latest_date_wherever_that_game_stands():
    days = (date(2026, 3, 9), date(2026, 3, 2), None)
    assert campaign(*(game(100, played_on=day) for day in days)).last_played == date(2026, 3, 9)
    assert campaign(100).last_played is None
