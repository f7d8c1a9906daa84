from datetime import date

import pytest
from hypothesis import given

from companion.messages import Refusal
from companion.rules.campaign import destinations, placing
from companion.rules.campaign.replay import replay
from companion.rules.records import limits
from companion.rules.stats import story
from companion.rules.stats.story import Highlight, StoryKind, Unit
from tests.examples import campaign, game, played
from tests.strategies import histories

PROGRESS = histories().map(lambda steps: steps[-1])


def checking(progress, place, count):
    return replay(placing.check(progress, progress.ways_ahead[place][:count]))


def test_a_path_that_is_begun_is_the_heading_without_a_stored_destination():
    progress = checking(played(200, 170, to=["circus"]), "deer", 2)
    goal = destinations.heading(progress)
    assert (goal.place, goal.behind, goal.length) == ("deer", 2, 6)
    assert destinations.rank_to_reach(progress, goal).score == 130


def test_a_fork_offers_every_place_that_no_other_lies_before():
    progress = played(400, 400, to=["deer"])
    assert destinations.heading(progress) is None
    nearest = [(goal.place, len(goal.way)) for goal in destinations.choices(progress)]
    assert nearest == [("warehouse", 4), ("deer-castle-4", 4), ("signalman", 6)]


def test_a_far_destination_outlasts_the_hexagons_on_the_way():
    progress = replay(destinations.head_for(played(200, 140), "deer"))
    assert "circus" in progress.kit.achievements
    assert (destinations.heading(progress).place, progress.to_place) == ("deer", 0)


@given(PROGRESS)
def test_following_the_route_always_gets_nearer_and_stays_valid(progress):
    nearest = destinations.choices(progress)
    assert bool(nearest) == bool(progress.ways_ahead)
    for goal in nearest:
        after = replay(destinations.head_for(progress, goal.place))
        limits.check_campaign(after.campaign, after.campaign.games)
        left = max(0, len(goal.way) - progress.to_place)
        assert len(after.ways_ahead.get(goal.place, ())) == left


@pytest.mark.parametrize(
    "fields",
    [{"destination": "moon"}, {"reminders": (("moon", "x"),)}, {"reminders": (("hill", "\0"),)}],
)
def test_a_destination_or_reminder_that_fits_nothing_is_refused(fields):
    with pytest.raises(Refusal):
        limits.check_campaign(campaign(**fields))


def told(*games, number=None):
    progress = played(*games)
    return story.highlights(progress, progress.outcomes[(number or len(games)) - 1])


@pytest.mark.parametrize(
    ("games", "lines"),
    [
        ((113,), []),
        ((128,), [(StoryKind.SHORT_OF_CHECKMARK, 2)]),
        ((113, 113), [(StoryKind.EQUALS_BEST, 0)]),
        ((113, 104), [(StoryKind.SHORT_OF_BEST, 9)]),
        # Box 2 opens with this game, so its goal is neither named nor missed.
        ((198,), []),
        ((240, 198), [(StoryKind.SHORT_OF_GOAL, 2, "on_the_road_to_success")]),
        ((240, 184), []),
        (
            (240, game(50, red_hearts=[5])),
            [(StoryKind.SHORT_OF_GOAL, 1, "hearts_desire", Unit.EDGE)],
        ),
        ((240, game(198, counts=False)), []),
        (
            (
                game(150, longest_rail=8, forest_flags=[9]),
                game(50, longest_rail=8, grain_flags=[11]),
            ),
            [
                (StoryKind.RECORD_SET, 11, "biggest_zone"),
                (StoryKind.RECORD_EQUALLED, 8, "longest_rail"),
            ],
        ),
    ],
)
def test_a_games_story(games, lines):
    assert told(*games) == tuple(Highlight(*line) for line in lines)


def test_later_games_do_not_change_a_story():
    assert told(100, 120, 300, number=2) == (Highlight(StoryKind.ABOVE_BEST, 20),)


@pytest.mark.parametrize(("total", "short"), [(330, [20]), (310, [])])
def test_once_the_track_is_done_the_chase_is_the_next_rank_if_it_is_near(total, short):
    progress = played(*[340] * 8, total)
    while progress.ways_ahead:
        progress = replay(destinations.head_for(progress, destinations.choices(progress)[0].place))
    lines = story.highlights(progress, progress.outcomes[-1])
    chased = [line for line in lines if line.kind is StoryKind.SHORT_OF_RANK]
    assert chased == [Highlight(StoryKind.SHORT_OF_RANK, points, "baroness") for points in short]


@given(PROGRESS)
def test_a_story_is_short_and_names_no_hidden_goal(progress):
    for outcome in progress.outcomes:
        lines = story.highlights(progress, outcome)
        assert len(lines) <= 3
        goals = {line.about for line in lines if line.kind is StoryKind.SHORT_OF_GOAL}
        assert goals <= set(outcome.kit.open_goals)


def test_a_campaign_without_dates_has_had_no_break():
    assert story.recap(played(game(113, note="Hello")), date(2026, 1, 1)) is None
