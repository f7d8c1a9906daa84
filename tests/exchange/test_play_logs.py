from datetime import date

import pytest

from companion.exchange.matching import in_order
from companion.exchange.reading import read_games
from companion.messages import Refusal
from tests.fixtures.campaigns import FIXTURES

BGSTATS = (FIXTURES / "bgstats.json").read_text("utf-8")
BGG = (FIXTURES / "plays.xml").read_text("utf-8")


def summary(data):
    return [
        (play.group, play.game.played_on, play.game.total, play.game.counts, play.game.note)
        for play in in_order(read_games(data).plays)
    ]


def test_bg_stats_gives_the_teams_score_once_in_the_order_played():
    assert summary(BGSTATS.encode()) == [
        ("Mia & Zoé", date(2026, 3, 7), 108, True, "Warm-up"),
        ("Mia & Zoé", date(2026, 3, 7), 142, True, ""),
        ("Omar", date(2026, 3, 14), 77, False, ""),
    ]


def test_bg_stats_says_what_is_skipped_and_keeps_no_address():
    source = read_games(BGSTATS.encode())
    assert list(map(str, source.skipped)) == [
        "Play of 2026-03-15 19:00:00: There is no score.",
        "Play of 2026-03-16 19:00:00: The players’ scores differ (120, 130).",
        "Play of 2026-03-17 19:00:00: “2**7” is not a whole number from 0 to 999.",
        "1 play of “Dorfromantik: Sakura”, which is another game.",
        "1 play of another game.",
    ]
    assert "example.org" not in repr(source)


def test_boardgamegeek_gives_the_oldest_first_and_one_game_a_play():
    assert summary(BGG.encode()) == [
        ("Mia & Zoé", None, 104, True, ""),
        ("Mia & Zoé", date(2026, 3, 7), 118, True, ""),
        ("Mia & Zoé", date(2026, 3, 7), 152, True, "Très bien & close"),
        ("zoe", date(2026, 3, 14), 61, False, ""),
    ]
    source = read_games(BGG.encode())
    assert "logged 2 times" in str(*source.notes)
    assert list(map(str, source.skipped)) == [
        "Play of 2026-03-21: There is no score.",
        "1 play of “Dorfromantik: The Duel”, which is another game.",
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", [BGSTATS, BGG], ids=["BG Stats", "BoardGameGeek"])
def test_a_log_saved_by_an_editor_gives_the_same_games(text, encoding):
    assert summary(f"\r\n{text}".encode(encoding)) == summary(text.encode())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n".join(BGSTATS.splitlines()[:7]), "cut short at line 7"),
        (BGG[:300], "cut short at line 5"),
        ('{"games": [], "plays": 3}', "“plays” is not as BG Stats writes it"),
        ('{"recipes": []}', "This is not a backup"),
        ("<html><p>Sign in</html>", "This is not a backup"),
        ("<items/>", "This is not a backup"),
    ],
)
def test_what_is_no_whole_log_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_games(text.encode())
