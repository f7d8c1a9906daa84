"""A campaign as a link, and a play for BG Stats."""

import base64
import json
import zlib
from dataclasses import replace
from datetime import datetime
from random import Random
from urllib.parse import unquote

import pytest

from companion.exchange import bgstats_link, campaign_link
from companion.logbook.safekeeping import sending
from companion.logbook.safekeeping.restoring import read_link
from companion.messages import Refusal
from companion.rules.records.campaign import Edit
from tests.examples import campaign, game
from tests.fixtures.campaigns import FIXTURES, varied_campaign

HOME = "https://example.org/dorf/"
CREW = varied_campaign(1, games=6)
LINK = HOME + campaign_link.write(CREW)


def link_holding(plain):
    packed = base64.urlsafe_b64encode(zlib.compress(plain)).decode().rstrip("=")
    checksum = zlib.crc32(packed.encode())
    return f"{HOME}#/import?campaign={campaign_link.VERSION}.{packed}.{checksum:08x}"


def contents():
    packed = LINK.replace("..", "").split(".")[-2]
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(packed + "==")))


@pytest.mark.parametrize("seed", range(10))
def test_a_link_holds_the_whole_campaign(seed):
    sent = replace(
        varied_campaign(seed),
        destination="circus",
        reminders=(("deer", "Zoé’s words"),),
        edits=frozenset({Edit("name", "0123abcd", "4567ef01")}),
    )
    assert read_link(campaign_link.write(sent)).campaigns == (sent,)


@pytest.mark.parametrize("version", range(1, campaign_link.VERSION + 1))
def test_a_link_of_every_version_opens_whole(version):
    kept = json.loads((FIXTURES / "links" / f"{version}.json").read_text("utf-8"))
    [sent] = read_link(kept["link"]).campaigns
    assert (sent.name, len(sent.circles), len(sent.edits)) == tuple(kept["name_circles_edits"])
    assert [[one.total, one.note, list(one.players)] for one in sent.games] == kept["games"]


def test_a_link_is_found_in_a_message_and_across_lines():
    broken = "\r\n".join(LINK[at : at + 72] for at in range(0, len(LINK), 72))
    for text in (f"Here it is: {LINK}. Have fun!", f"<{LINK}>", broken):
        assert read_link(text).campaigns == (CREW,)


def test_a_link_cut_anywhere_is_called_cut():
    for end in range(LINK.index("=") + 1, len(LINK)):
        with pytest.raises(Refusal, match="cut short"):
            read_link(LINK[:end])


def test_a_changed_letter_is_noticed():
    for at in range(LINK.index("=") + 3, len(LINK) - 9):
        if LINK[at] == ".":
            continue
        for letter in ("a" if LINK[at] != "a" else "b", "!", ""):
            with pytest.raises(Refusal, match="changed on its way"):
                read_link(LINK[:at] + letter + LINK[at + 1 :])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HOME, "not a link to a campaign"),
        (LINK.replace("campaign=2.", "campaign=99."), "newer version"),
        (link_holding(json.dumps(contents() | {"edition": "moon"}).encode()), "newer version"),
        (link_holding(b" " * (2**20 + 1)), "can hold 1 MB"),
        (link_holding(b"[" * 100_000), "changed on its way"),
    ],
    ids=["none", "version", "edition", "size", "depth"],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_link(text)


def test_any_value_in_any_place_is_refused_or_can_be_stored():
    dice, refused = Random(1), 0
    for _ in range(600):
        plain = node = contents()
        while True:
            key = dice.choice(list(node) if isinstance(node, dict) else range(len(node)))
            if not (isinstance(node[key], dict | list) and node[key] and dice.random() < 0.8):
                break
            node = node[key]
        node[key] = dice.choice([None, -1, 10**30, 1.5, "", "x" * 3000, "\ud800", [], [[]], {}])
        try:
            [read] = read_link(link_holding(json.dumps(plain).encode())).campaigns
        except Refusal:
            refused += 1
        else:
            assert read_link(campaign_link.write(read)).campaigns == (read,)
    assert refused > 400


def test_a_long_campaign_or_one_with_a_photo_goes_as_a_file():
    assert sending.link_to(varied_campaign(2, games=20), HOME).startswith(HOME + "#")
    assert sending.link_to(varied_campaign(2, games=120), HOME) is None
    assert sending.link_to(campaign(game(113, photo="a" * 32)), HOME) is None


def test_bg_stats_gets_every_field_that_it_needs():
    crew = campaign(game(113, players=("Mum & Dad", "Zoé"), note="The ship!"))
    link = bgstats_link.play_link(crew, crew.games[0], datetime(2026, 11, 3, 20, 15))
    start, _, data = link.partition("?data=")
    assert start == "https://app.bgstatsapp.com/createPlay.html"
    assert not set(data) & set(" +&#")
    play = json.loads(unquote(data))
    ids = {player.pop("sourcePlayerId") for player in play["players"]}
    score = {"startPlayer": False, "winner": True, "score": 113}
    assert len(ids) == 2
    assert play == {
        "sourceName": "Dorfromantik Companion",
        "sourcePlayId": crew.games[0].id,
        "playDate": "2026-11-03 20:15:00",
        "game": {
            "name": "Dorfromantik",
            "sourceGameId": "base",
            "bggId": 370591,
            "highestWins": True,
            "noPoints": False,
        },
        "players": [{"name": "Mum & Dad", **score}, {"name": "Zoé", **score}],
    }
