"""What a tap on the map does, and which way the map shows."""

from dataclasses import replace

from companion.rules.campaign import corrections
from companion.rules.campaign.map_taps import MapTap, plan_way, tap_on, unrefunded_loss
from companion.rules.campaign.replay import replay
from companion.rules.records.wrap_up import Spending, Use
from tests import sakura_examples as sakura
from tests.examples import played

ROOT = sakura.SAKURA.blossoms.track.start


def collecting(blossoms, start=None):
    start = start or sakura.from_paper(ROOT)
    game = sakura.game(90, cherry_blossoms=[blossoms])
    return replay(replace(start, games=(*start.games, game)))


def test_a_checkmark_goes_only_on_the_next_circle_and_only_if_one_waits():
    rich, poor = played(113, 300), played(113, 141)
    first, second, *_ = rich.ways_ahead["circus"]
    assert tap_on(rich, rich.checked[-1]) is MapTap.TAKE_BACK_CHECKMARK
    assert (tap_on(rich, first), tap_on(rich, second)) == (MapTap.PLACE_CHECKMARK, None)
    assert tap_on(poor, first) is None


def test_only_blossoms_pay_for_the_next_space_of_their_track():
    rich, poor = collecting(3), collecting(0)
    first, second, *_ = plan_way(rich, "drinks").spaces
    assert tap_on(rich, first).step == Spending(Use.SPACE, first, 1)
    assert (tap_on(rich, second), tap_on(poor, first), poor.to_place) == (None, None, 1)
    assert tap_on(sakura.heading_for(rich, "drinks"), first) is MapTap.TAKE_BACK_BLOSSOMS


def test_blossoms_from_paper_take_no_tap():
    progress = replay(sakura.from_paper("drinks"))
    assert {tap_on(progress, space) for space in progress.blossom_spaces} == {None}


def test_unchecking_is_a_loss_once_the_blossoms_have_lapsed():
    paid = sakura.heading_for(collecting(3), "drinks")
    _first, second, third = paid.blossom_spaces
    assert unrefunded_loss(paid, second) is None
    lapsed = collecting(9, paid.campaign)
    assert unrefunded_loss(lapsed, second).lost_blossom_spaces == (second, third)


def test_unchecking_is_a_loss_while_no_checkmark_pays_for_a_kept_circle():
    paid = played(113, 300, to=["circus"])
    last = paid.checked[-1]
    assert unrefunded_loss(paid, last) is None
    kept = corrections.weigh(paid, corrections.delete_game(paid.campaign, 2)).keeping_progress
    assert unrefunded_loss(replay(kept), last).lost_circles == (last,)


def test_a_planned_way_goes_as_far_as_its_own_track_is_paid_for():
    progress = collecting(3)
    plans = [plan_way(progress, place) for place in ("drinks", "calligrapher", ROOT)]
    assert [(plan.takes_blossoms, len(plan.affordable)) for plan in plans] == [
        (True, 3),
        (False, 1),
        (False, 0),
    ]


def test_without_a_choice_the_way_leads_to_the_destination_and_at_a_fork_nowhere():
    fork = played(113, 141)
    assert plan_way(fork) == ("", (), (), False)
    heading = plan_way(replay(replace(fork.campaign, destination="circus")))
    assert (heading.place, len(heading.spaces), heading.affordable) == ("circus", 4, ())
