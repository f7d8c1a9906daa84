import pytest

from companion.rules.campaign import corrections
from companion.rules.campaign.progress import Reason
from companion.rules.campaign.replay import replay
from companion.rules.edition.rewards import Prize
from companion.rules.editions import base
from companion.rules.records.campaign import HandMark
from tests.examples import game, played, random_campaign

# After these two games all five boxes but the third are open.
OPENING = (200, game(200, red_hearts=[6]))


def met_by(last):
    return {u.key for u in played(*OPENING, last).outcomes[-1].unlocks if u.reason is Reason.GOAL}


@pytest.mark.parametrize(
    ("goal", "enough", "short"),
    [
        ("forest_cabin", game(forest=30), game(forest=29, forest_flags=[9])),
        ("harvest_festival", game(grain=30), game(grain=29)),
        ("watchtower", game(village=30), game(village=29)),
        ("locomotive", game(rail=30), game(rail=29, longest_rail=12)),
        ("ship", game(river=30), game(river=29, ship=6)),
        ("train_station", game(180, longest_rail=12), game(179, longest_rail=12)),
        ("harbor", game(180, longest_river=12), game(180, longest_river=11)),
        ("balloon_launch_site", game(300), game(299)),
        ("construction_site", game(forest=100, river=57), game(forest=100, river=56, ship=9)),
        ("golden_heart", game(red_hearts=[6, 6, 6]), game(red_hearts=17)),
    ],
)
def test_a_goal_is_met_at_its_number_and_not_below(goal, enough, short):
    assert goal in met_by(enough)
    assert goal not in met_by(short)


def test_a_total_only_game_proves_only_goals_about_the_total():
    unlocked = played(400, 400, 400).kit.achievements
    assert unlocked == {"red_hearts", "on_the_road_to_success", "balloon_launch_site"}


def test_whatever_a_game_brings_counts_from_the_next():
    progress = played(130, 300, 300, 300, 300)
    assert [progress.opening_of(box).game for box in (2, 5)] == [2, 3]
    assert progress.unlock_of("balloon_launch_site").game == 4
    assert ["balloon_launch_site" in o.kit.bonus_lines for o in progress.outcomes[3:]] == [
        False,
        True,
    ]


@pytest.mark.parametrize(
    ("before", "hearts", "verdict"),
    [
        ([100], [6], "met"),
        ([100], [5], "no"),
        ([400, 170], [5, 5], "no"),
        ([100], 6, "met"),
        ([400, 150], 6, "met"),
        ([400, 170], 5, "no"),
        ([400, 170], 6, "ask"),
        ([400, 170], 10, "ask"),
        ([400, 170], 11, "met"),
        ([400, 400, 0], 15, "ask"),
        ([400, 400, 0], 16, "met"),
        ([400, 400, 400], 20, "ask"),
        ([400, 400, 400], 21, "met"),
    ],
)
def test_hearts_desire_is_proved_ruled_out_or_asked(before, hearts, verdict):
    progress = played(*before, game(red_hearts=hearts))
    assert ("hearts_desire" in progress.kit.achievements) == (verdict == "met")
    assert (4 in progress.kit.boxes) == (verdict == "met")
    assert ("hearts_desire" in progress.outcomes[-1].questions) == (verdict == "ask")


def test_flag_festival_is_only_ever_asked():
    assert played(*OPENING, game(forest_flags=[13, 13, 13])).questions == ()
    progress = played(*OPENING, game(forest_flags=[14, 14, 14]))
    assert [goal for _, goal in progress.questions] == ["flag_festival"]
    for answer in (True, False):
        answered = replay(corrections.mark_by_hand(progress.campaign, 3, "flag_festival", answer))
        assert answered.questions == ()
        assert ("flag_festival" in answered.kit.achievements) is answer


def test_an_unlocked_ruling_opens_its_box_and_checks_no_circle():
    progress = played(game(0, hand_marks=(HandMark("hill", True), HandMark("ship", True))))
    assert (progress.kit.boxes, progress.kit.achievements) == ({3, 4}, {"hill", "ship"})
    assert len(progress.checked) == 1


def test_a_not_met_ruling_holds_for_its_game_alone():
    overruled = game(200, hand_marks=(HandMark("on_the_road_to_success", False),))
    assert played(200, overruled, 200).unlock_of("on_the_road_to_success").game == 3


def test_a_game_that_does_not_count_keeps_its_number_and_earns_nothing():
    progress = played(200, game(400, counts=False), 100)
    assert [(o.number, o.checkmarks) for o in progress.outcomes] == [(1, 7), (2, 0), (3, 2)]
    assert (progress.best.total, progress.kit.boxes) == (200, {1, 2})


def test_points_on_a_locked_line_are_kept():
    outcome = played(game(forest=95, hill=[5])).outcomes[0]
    assert (outcome.total, outcome.kit.is_locked("hill")) == (105, True)


def test_a_new_best_must_beat_an_earlier_game():
    assert [o.new_best for o in played(100, 100, 120, 110).outcomes] == [False, False, True, False]


@pytest.mark.parametrize("seed", range(25))
def test_nothing_counts_in_the_game_that_unlocked_it(seed):
    progress = random_campaign(seed)
    for outcome in progress.outcomes:
        earlier = [u for u in progress.unlocks if u.game < outcome.number]
        assert outcome.kit.boxes == {u.box for u in earlier if u.prize is Prize.BOX}
        assert outcome.kit.achievements == {u.key for u in earlier if u.prize is Prize.ACHIEVEMENT}
        for unlock in outcome.unlocks:
            if unlock.prize is Prize.ACHIEVEMENT and unlock.reason is Reason.GOAL:
                assert progress.opening_of(base.GOALS[unlock.key].box).game < outcome.number
