"""What keeping the unlocks holds, and what a correction says of waiting checkmarks."""

import pytest
from hypothesis import given

from companion.rules.campaign import corrections, placing
from companion.rules.campaign.checkpoints import convert_checkpoints
from companion.rules.campaign.replay import replay
from companion.rules.records.campaign import KeptProgress
from companion.rules.records.codec import Checkpoint
from tests.examples import campaign, played
from tests.strategies import corrected

AT_DEER = played(400, 400, to=["deer"])


def deleting(before, number):
    return corrections.weigh(before, corrections.delete_game(before.campaign, number))


def test_kept_progress_holds_only_what_the_circles_do_not_give():
    assert deleting(AT_DEER, 2).keeping_progress.kept == (
        KeptProgress(1, 17, frozenset({"on_the_road_to_success"})),
    )


@given(corrected())
def test_a_circle_unchecked_after_keeping_takes_its_card_back(case):
    before, correction, _ = case
    now = replay(correction.keeping_progress)
    for circle in now.campaign.circles:
        after = replay(placing.uncheck(now, circle))
        assert after.kit.achievements & {*now.edition.cards} <= now.track.reached(after.checked)
    assert now.kit.achievements >= before.kit.achievements


def test_a_checkpoint_of_version_1_0_opens_whole_and_then_follows_the_circles():
    held = Checkpoint(1, 17, AT_DEER.kit.achievements | {"hill"})
    old = replay(convert_checkpoints(corrections.delete_game(AT_DEER.campaign, 2), [held]))
    assert old.kit.achievements == held.achievements
    after = replay(placing.uncheck(old, "circus-deer-6"))
    assert (old.kit.achievements - after.kit.achievements, after.to_place) == ({"deer"}, 1)


def test_a_card_that_was_kept_without_its_circles_outlasts_them():
    start = replay(campaign(kept=(KeptProgress(0, 0, frozenset({"circus"}), checkmarks=11),)))
    reached = replay(placing.check(start, start.ways_ahead["circus"]))
    assert "circus" in replay(placing.uncheck(reached, "box_2-circus-1")).kit.achievements


@pytest.mark.parametrize(
    ("before", "waiting"),
    [(played(200, 130), 4), (played(200, 130, to=["circus"]), 0), (AT_DEER, 13)],
)
def test_waiting_checkmarks_that_go_are_counted(before, waiting):
    correction = deleting(before, 2)
    assert correction.lost_waiting == waiting
    for settled in (correction.keeping_progress, correction.recalculated):
        assert replay(settled).to_place == before.to_place - waiting
