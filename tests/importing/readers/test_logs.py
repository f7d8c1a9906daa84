import json

import pytest

from companion.importing.readers.contents import Logged, number_namesakes
from companion.importing.readers.decoding import readings
from companion.importing.readers.opening import open_contents
from companion.messages import Refusal
from tests.fixtures.campaigns import FIXTURES

BGSTATS = (FIXTURES / "bgstats.json").read_text("utf-8")
BGG = (FIXTURES / "plays.xml").read_text("utf-8")


def opened(text):
    return open_contents(text.encode(), "utf-8")


def test_a_bg_stats_play_has_its_game_its_people_and_worked_out_scores():
    export = {
        "games": [{"id": 1, "bggId": 370591, "name": "Dorf"}],
        "players": [{"id": 1, "name": "Mia"}, {"id": 2, "name": "Gast", "isAnonymous": True}],
        "plays": [
            {
                **{"uuid": "AB", "gameRefId": 1, "playDate": "2026-03-07", "durationMin": 50},
                **{"ignored": True, "comments": "Close", "bggId": 9},
                "playerScores": [{"playerRefId": 1, "score": "78+2*20-5"}, {"playerRefId": 2}],
            }
        ],
    }
    game = ("bgstats:ab", "370591", "Dorf", "2026-03-07")
    assert opened(json.dumps(export)).plays == [
        Logged(*game, ("Mia", ""), ("113", ""), "Close", counts=False, minutes="50")
    ]


def test_boardgamegeeks_pages_give_the_oldest_first_and_say_what_they_lack():
    page = """<?xml version="1.0"?><plays total="3">
        <play id="{}" date="2026-03-07" quantity="2" length="50" incomplete="1">
        <item name="Dorf" objectid="370591"/><comments>Close</comments>
        <players><player username="zoe" score="113"/></players></play></plays>\n"""
    log = opened(page.format(8) + page.format(7))
    rest = ("370591", "Dorf", "2026-03-07", ("zoe",), ("113",), "Close", False, "50", 2)
    assert log.plays == [Logged("bgg:7", *rest), Logged("bgg:8", *rest)]
    assert "only 2 of 3 plays" in str(log.notes[0])


def test_namesakes_stay_two_people_and_the_anonymous_player_has_no_name():
    assert number_namesakes(["Alex", "Anonymous player", " alex"]) == ("Alex", "", "alex (2)")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", [BGSTATS, BGG], ids=["BG Stats", "BoardGameGeek"])
def test_a_log_saved_by_an_editor_gives_the_same_plays(text, encoding):
    data = f"\r\n{text}".encode(encoding)
    found = [open_contents(data, reading.encoding).plays for reading in readings(data, "en")]
    assert opened(text).plays in found


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n".join(BGSTATS.splitlines()[:7]), "cut short at row 7"),
        (BGG[:300], "cut short at row 5"),
        ('{"games": [], "plays": 3}', "“plays” is not as BG Stats writes it"),
        ('{"recipes": []}', "This is not a backup"),
        ("<html><p>Sign in</html>", "This is not a backup"),
        ("<items/>", "This is not a backup"),
    ],
)
def test_what_is_no_whole_log_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        opened(text)
