"""Links, cut into the parts of a changing QR code."""

from dataclasses import replace
from functools import reduce
from random import Random

import pytest

from companion.exchange import campaign_codes, campaign_link
from companion.exchange.campaign_codes import Scanned
from companion.logbook.safekeeping import restoring, sending
from companion.messages import Refusal
from tests.examples import campaign, game
from tests.fixtures.campaigns import FIXTURES, varied_campaign

HOME = "https://a-long-family-name.github.io/dorfromantik-companion/"
CREW, OTHERS = varied_campaign(1, games=30), varied_campaign(2, games=4)
CODES = sending.codes_for([CREW], HOME)


def scanned(codes):
    return reduce(Scanned.with_code, codes, Scanned())


def refusal_of(codes):
    with pytest.raises(Refusal) as raised:
        scanned(codes).links()
    return raised.value.message


def test_the_parts_are_the_link_and_each_is_a_short_address_of_the_app():
    pieces = (code.partition("part=")[2].split(".", 3)[3] for code in CODES)
    assert campaign_link.START + "".join(pieces) == campaign_link.write(CREW)
    assert all(code.startswith(f"{HOME}#/scan?part=") and len(code) <= 600 for code in CODES)


@pytest.mark.parametrize("seed", range(10))
def test_groups_arrive_whole_in_any_order_and_despite_missed_codes(seed):
    dice, groups = Random(seed), (varied_campaign(seed), varied_campaign(seed + 20, games=3))
    codes, seen, now = sending.codes_for(groups, HOME), set(), Scanned()
    while len(seen) < len(codes):
        assert now.links() is None
        seen.add(code := dice.choice(codes))
        now = now.with_code(code)
    assert restoring.read_scanned(now.links()).campaigns == groups


def test_the_codes_of_every_release_open_whole():
    codes = (FIXTURES / "links" / "codes.txt").read_text("utf-8").split()
    groups = restoring.read_scanned(scanned(codes).links()).campaigns
    assert [(one.name, len(one.games)) for one in groups] == [("Lake House", 6), ("Crew", 1)]


def test_no_photo_is_named_in_a_code():
    crew = campaign(game(113, photo="a" * 32), card_photos=(("circus", "b" * 32),))
    [link] = scanned(sending.codes_for([crew], "")).links()
    assert campaign_link.read(link).photos == set()


@pytest.mark.parametrize("text", ["", "WIFI:S:home;;", HOME, f"{HOME}#/scan?part=1.2"])
def test_a_strangers_code_is_named(text):
    assert refusal_of([CODES[0], text]) == campaign_codes.STRANGE


@pytest.mark.parametrize("other", [OTHERS, replace(CREW, name="Renamed")])
def test_two_campaigns_are_never_mixed(other):
    assert refusal_of([CODES[0], sending.codes_for([other], HOME)[1]]) == campaign_codes.MIXED


@pytest.mark.parametrize("ending", ["1.2." + "a" * 501, "1.401.a"])
def test_a_part_that_is_too_large_is_refused(ending):
    assert refusal_of([f"#/scan?part=0123abcd.{ending}"]) == campaign_codes.TOO_LARGE


def test_parts_that_do_not_fit_are_refused():
    assert refusal_of([*CODES[1:], CODES[0][:-1]]) == campaign_codes.DAMAGED
    assert refusal_of(["#/scan?part=0123abcd.3.2.a"]) == campaign_codes.DAMAGED


def test_what_is_too_long_gets_no_code():
    most = campaign_codes.MAX_PARTS * campaign_codes.PART_CHARACTERS
    assert len(campaign_codes.cut(["a" * most])) == campaign_codes.MAX_PARTS
    assert campaign_codes.cut(["a" * (most + 1)]) is None
