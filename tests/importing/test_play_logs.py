from datetime import date

import pytest

from tests.fixtures.campaigns import FIXTURES
from tests.fixtures.imports import games_of, previewed, reasons

BGSTATS = (FIXTURES / "bgstats.json").read_text("utf-8")
BGG = (FIXTURES / "plays.xml").read_text("utf-8")


def summary(data):
    return [
        (play.group, play.game.played_on, play.game.total, play.game.counts, play.game.note)
        for addition in previewed(data).additions
        for play in addition.plays
    ]


def test_bg_stats_gives_the_teams_score_once_in_the_order_played():
    assert summary(BGSTATS.encode()) == [
        ("Mia & Zoé", date(2026, 3, 7), 108, True, "Warm-up"),
        ("Mia & Zoé", date(2026, 3, 7), 142, True, ""),
        ("Omar", date(2026, 3, 14), 77, False, ""),
    ]


def test_bg_stats_says_what_is_skipped_and_keeps_no_address():
    plan = previewed(BGSTATS)
    assert list(reasons(plan).values()) == [
        "There is no score.",
        "The players’ scores differ (120, 130).",
        "“2**7” is not a whole number from 0 to 999.",
        "It is a game of “Dorfromantik: Sakura”.",
    ]
    assert list(map(str, plan.notes)) == ["1 play of another game."]
    assert "example.org" not in repr(plan.source)


def test_two_players_of_one_name_stay_two_people():
    assert games_of(previewed("same-name.json"))[0].players == ("Alex", "Alex (2)")


def test_the_anonymous_player_is_no_persons_name():
    log = (FIXTURES / "layouts" / "same-name.json").read_text()
    flagged = log.replace('"name": "Alex"', '"name": "Gast", "isAnonymous": true', 1)
    for text in (flagged, log.replace("Alex", "Anonymous player", 1)):
        plan = previewed(text)
        assert (games_of(plan)[0].players, plan.groups[0].name) == (("Alex",), "Alex")


def test_a_log_with_only_sakuras_plays_is_read_as_sakura():
    plan = previewed(
        (FIXTURES / "layouts" / "same-name.json").read_text().replace("370591", "424774")
    )
    assert (plan.questions, plan.additions[0].campaign.edition_key) == ([], "sakura")


def test_boardgamegeek_gives_the_oldest_first_and_one_game_a_play():
    assert summary(BGG.encode()) == [
        ("Mia & Zoé", None, 104, True, ""),
        ("Mia & Zoé", date(2026, 3, 7), 118, True, ""),
        ("Mia & Zoé", date(2026, 3, 7), 152, True, "Très bien & close"),
        ("zoe", date(2026, 3, 14), 61, False, ""),
    ]
    plan = previewed(BGG)
    assert "logged 2 times" in str(plan.notes[0])
    assert str(plan.notes[1]) == "1 play of “Dorfromantik: The Duel”, which is another game."
    assert list(reasons(plan).values()) == ["There is no score."]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", [BGSTATS, BGG], ids=["BG Stats", "BoardGameGeek"])
def test_a_log_saved_by_an_editor_gives_the_same_games(text, encoding):
    assert summary(f"\r\n{text}".encode(encoding)) == summary(text.encode())
