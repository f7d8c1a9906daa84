"""What holds for any campaign, of any edition."""

from itertools import pairwise

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from companion.rules.editions import EDITIONS
from companion.rules.records import limits
from tests.strategies import EDITION_KEYS, histories

# The fixture only registers an edition, so examples may share it.
sharing = settings(
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow]
)


@pytest.fixture(params=[*EDITION_KEYS, "tiny"])
def edition(request, tiny):
    return EDITIONS[request.param]


@sharing
@given(data=st.data())
def test_every_step_can_be_stored_and_its_checked_spaces_are_connected_and_paid(edition, data):
    for progress in data.draw(histories(edition)):
        limits.check_campaign(progress.campaign)
        assert progress.track.connected(progress.checked) == progress.checked
        assert len(progress.checked) <= progress.earned
        on_paper = progress.earned_before(1)
        assert progress.earned == on_paper + sum(one.checkmarks for one in progress.outcomes)


@sharing
@given(data=st.data())
def test_a_new_game_changes_no_earlier_one_and_takes_nothing_back(edition, data):
    for before, after in pairwise(data.draw(histories(edition))):
        if len(after.outcomes) > len(before.outcomes):
            assert after.outcomes[:-1] == before.outcomes
            assert after.outcomes[-1].kit == before.kit
            assert before.gains_since(after) == ()


@sharing
@given(data=st.data())
def test_each_thing_is_unlocked_once_and_its_box_is_open(edition, data):
    progress = data.draw(histories(edition))[-1]
    won = [unlock.key for unlock in progress.unlocks if unlock.prize.name == "ACHIEVEMENT"]
    assert sorted(won) == sorted(progress.kit.achievements)
    assert {unlock.box for unlock in progress.unlocks} == progress.kit.boxes
