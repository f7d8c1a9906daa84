"""Every figure is counted by hand."""

from dataclasses import replace
from datetime import date

from companion.rules.campaign.replay import replay
from companion.rules.stats import advice, feats, story
from companion.rules.stats.feats import FeatKind
from companion.rules.stats.year import MilestoneKind, year_of
from tests.examples import campaign, game, reference_game


def played(*games, **more):
    return replay(campaign(*games, **more))


def test_the_last_five_games_stand_against_the_five_before():
    old = [game(forest=[4, 5], forest_flags=[10]) for _ in range(5)]
    new = [game(forest=[4, 5, 6], forest_flags=[7]) for _ in range(4)]
    progress = played(300, *old, game(50, counts=False), *new, 112)
    parts = {"objectives": (15, 9), "flags": (7, 10)}
    assert advice.trends(progress) == ((40, 19), parts, [12], 5)
    assert advice.trends(played(*old)) is None
    assert advice.trends(played(100, *new, 112)) == ((40, 100), {}, [1, 6], 1)


def test_the_markers_left_behind_are_those_held_and_not_completed():
    # 130 points of markers, of which 78 were completed. Box 1 then adds five 4s.
    progress = played(reference_game(), reference_game(), 200, game(forest=20))
    left = advice.left_on_the_table(progress)
    assert (left.points, left.games) == ((52 + 72) / 2, 2)
    assert left.most_missed == [("forest", 6, 2, 2), ("grain", 6, 2, 2), ("rail", 6, 2, 2)]
    assert advice.left_on_the_table(played(113)) is None


def test_averages_go_by_the_number_of_players():
    tables = ((100, "AB"), (150, "BC"), (90, "A"), (300, ""))
    progress = played(*(game(total, players=tuple(names)) for total, names in tables))
    assert advice.by_number_of_players(progress) == [(1, 1, 90), (2, 2, 125)]


def test_each_feat_is_proved_by_the_first_sheet_that_shows_it():
    day = date(2026, 3, 7)
    progress = played(
        game(longest_rail=18, longest_river=14, forest_flags=[20, 19], grain_flags=[16, 15]),
        game(500, counts=False),
        *(325, 330, game(340, played_on=day), game(425, played_on=day), 324),
    )
    found = {
        f.kind: (f.best, f.least, f.done_in and f.done_in.number) for f in feats.feats(progress)
    }
    assert found == {
        FeatKind.FIRST_LENGTH: (18, 18, 1),
        FeatKind.SECOND_LENGTH: (14, 18, None),
        FeatKind.BOTH_LENGTHS: (14, 15, None),
        FeatKind.EVERY_MARKER: (0, 30, None),
        FeatKind.FLAG_POINTS: (70, 70, 1),
        FeatKind.ONE_ZONE: (20, 20, 1),
        FeatKind.EVERY_FLAG: (4, 6, None),
        FeatKind.BONUSES: (0, 150, None),
        FeatKind.STEADY: (4, 3, 5),
        FeatKind.CLIMB: (4, 4, 6),
        FeatKind.DOUBLE_BILL: (2, 2, 6),
        FeatKind.BEYOND: (425, 425, 6),
    }


def test_the_top_ten_and_the_crown_go_to_the_earlier_game():
    progress = played(*range(100, 110), 400, 400, game(450, counts=False))
    assert [one.number for one in feats.top_ten(progress)] == [11, 12, *range(10, 2, -1)]
    assert feats.crowned_in(progress).number == 11
    assert feats.crowned_in(played(399)) is None


def test_a_far_rank_is_no_near_miss():
    def short_of_rank(total):
        progress = played(*[390] * 9, total)
        progress = replace(progress, checked=tuple(progress.track.spaces))
        told = story.highlights(progress, progress.outcomes[-1])
        return [one.amount for one in told if one.kind is story.StoryKind.SHORT_OF_RANK]

    assert (short_of_rank(180), short_of_rank(380)) == ([], [20])


def test_a_year_has_its_hours_months_milestones_and_photos():
    def on(month, total, year=2026, **more):
        return game(total, played_on=date(year, month, 5), **more)

    games = (on(12, 150, 2025, minutes=99), on(1, 205, minutes=50), on(1, 210, photo="a" * 32))
    year = year_of([played(*games, on(3, 401, minutes=70))], 2026)
    assert (year.games, year.minutes, year.timed) == (3, 120, 2)
    assert year.months == (2, 0, 1, *[0] * 9)
    steps = [(one.step, one.points, one.played.outcome.number) for one in year.milestones]
    assert steps == [(MilestoneKind.HUNDRED, 200, 2), (MilestoneKind.CROWNED, 0, 4)]
    assert [one.outcome.number for one in year.photographed] == [3]
