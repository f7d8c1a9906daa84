from dataclasses import replace

import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st

from companion.rules.campaign import corrections, placing
from companion.rules.campaign.paper import Oddity, PaperSheet
from companion.rules.campaign.replay import replay
from companion.rules.editions import EDITIONS
from companion.rules.editions.base import BASE
from companion.rules.records import limits
from companion.rules.records.campaign import HandMark, KeptProgress
from companion.rules.records.wrap_up import NOTHING
from tests.examples import campaign, game, played
from tests.strategies import EDITION_KEYS, corrected


@pytest.fixture(scope="module", params=EDITION_KEYS)
def edition(request):
    return EDITIONS[request.param]


@pytest.mark.parametrize("loses", [True, False])
def test_the_changes_include_losses_and_harmless_ones(loses, edition):
    outcomes = corrected(edition).map(lambda case: case[1].loses_something)
    first_found = settings(phases=[Phase.generate])
    assert find(outcomes, lambda outcome: outcome is loses, settings=first_found) is loses


@given(data=st.data())
def test_recalculate_equals_entering_the_corrected_history_afresh(edition, data):
    before, correction, _ = data.draw(corrected(edition))

    def placed(progress):
        while progress.to_place and route and progress.track.can_check(progress.checked, route[0]):
            progress = replay(placing.check(progress, [route.pop(0)]))
        return progress

    after = replay(correction.recalculated)
    # Without those behind a gate that has shut again.
    reachable = after.track.connected((*after.track.forced, *before.campaign.circles))
    route = [circle for circle in before.campaign.circles if circle in reachable]
    afresh = placed(replay(replace(correction.recalculated, games=(), circles=())))
    for one in correction.recalculated.games:
        afresh = placed(replay(corrections.add_game(afresh.campaign, one)))
    assert (after.outcomes, after.checked, after.kit) == (
        afresh.outcomes,
        afresh.checked,
        afresh.kit,
    )
    assert after.campaign.circles == afresh.campaign.circles


@given(data=st.data())
def test_keep_our_progress_loses_no_circle_or_achievement(edition, data):
    before, correction, _ = data.draw(corrected(edition))
    after = replay(correction.keeping_progress)
    limits.check_campaign(after.campaign)
    assert after.checked[: len(before.checked)] == before.checked
    assert after.kit.achievements >= before.kit.achievements
    assert after.kit.boxes >= before.kit.boxes
    assert set(after.blossom_spaces) >= set(before.blossom_spaces)


@given(data=st.data())
def test_an_edit_and_its_reverse_never_pay_twice(edition, data):
    before, correction, reverse = data.draw(corrected(edition))
    for settled in (correction.keeping_progress, correction.recalculated):
        if correction.loses_something or settled is correction.recalculated:
            # What is given up may include the Calligrapher, and so the checkmarks that he gave.
            given_up = settled is correction.recalculated and correction.loses_something
            earned = replay(reverse(settled)).earned
            assert (
                earned <= before.earned
                if given_up and edition.blossoms
                else earned == before.earned
            )


def scored(outcome):
    """Without what blossoms bought, which may rest on an earlier game."""
    bought = outcome.purse.checkmarks if outcome.purse else 0
    return replace(outcome.game, wrap_up=NOTHING), outcome.checkmarks - bought


@given(data=st.data())
def test_no_change_alters_another_games_points(edition, data):
    before, correction, _ = data.draw(corrected(edition))
    old = {o.game.id: o for o in before.outcomes}
    for settled in (correction.keeping_progress, correction.recalculated):
        kept = [(old[o.game.id], o) for o in replay(settled).outcomes if o.game.id in old]
        assert sum(scored(a) != scored(b) for a, b in kept) <= 1
        assert len(kept) >= len(old) - 1


def test_a_loss_names_exactly_what_goes():
    before = played(200, 130, to=["circus"])
    correction = corrections.weigh(before, corrections.delete_game(before.campaign, 2))
    assert correction.lost_circles == tuple(f"box_2-circus-{n}" for n in range(1, 5))
    assert [(u.prize.name, u.key, u.box) for u in correction.lost] == [
        ("BOX", "circus", 3),
        ("ACHIEVEMENT", "circus", 3),
    ]


def test_losing_only_unplaced_checkmarks_is_no_loss():
    before = played(200, 130)
    assert not corrections.weigh(
        before, corrections.delete_game(before.campaign, 2)
    ).loses_something


def test_a_deleted_game_takes_its_ruling_along_and_passes_kept_progress_back():
    ruled = game(100, hand_marks=(HandMark("hill", True),))
    before = campaign(
        100, ruled, kept=(KeptProgress(1, 7), KeptProgress(2, 5, frozenset({"deer"})))
    )
    after = corrections.delete_game(before, 2)
    assert after.kept == (KeptProgress(1, 7, frozenset({"deer"})),)
    assert "hill" not in replay(after).kit.achievements
    bare = replay(corrections.delete_game(after, 1))
    assert (bare.earned, len(bare.checked)) == (0, 7)


PAPER = replace(
    PaperSheet(edition=BASE).toggle_place("deer"),
    games=4,
    unplaced=2,
    ticked=frozenset({"hearts_desire"}),
)


def test_a_paper_campaign_stands_where_the_sheet_does():
    progress = replay(PAPER.copied_to(campaign()))
    assert (len(progress.outcomes), len(progress.checked), progress.to_place) == (4, 17, 2)
    assert progress.kit.achievements == {"red_hearts", "hearts_desire", "circus", "deer"}
    assert progress.kit.boxes == {1, 2, 3, 4}
    assert PAPER.doubts() == []


def test_old_scores_added_later_earn_nothing_twice():
    before = replay(PAPER.copied_to(campaign()))
    scored = before.campaign
    for old in scored.games:
        scored = corrections.edit_game(
            scored, replace(game(400, forest=37, from_paper=True), id=old.id)
        )
    after = replay(scored)
    assert (after.earned, after.kit, after.best.total) == (before.earned, before.kit, 400)


def test_a_game_inserted_after_the_paper_earns_its_checkmarks():
    later = corrections.add_game(PAPER.copied_to(campaign()), game(0))
    assert replay(corrections.insert_game(later, game(130), 5)).earned == 19 + 4 + 1


def test_a_second_tap_on_paper_clears_a_hexagon_or_shortens_a_path():
    assert PAPER.toggle_place("circus").circles == BASE.track.forced
    shortened = PAPER.toggle_place("circus-deer-2")
    assert shortened.circles[-1] == "circus-deer-2"
    assert shortened.toggle_place("circus-deer-2").circles[-1] == "circus-deer-1"


@pytest.mark.parametrize(
    ("changes", "doubt"),
    [
        ({"games": 1}, (Oddity.TOO_MANY_CHECKMARKS, "")),
        ({"games": 20}, (Oddity.TOO_FEW_CHECKMARKS, "")),
        ({"ticked": frozenset({"hill"})}, (Oddity.HEXAGON_NOT_REACHED, "hill")),
        ({"ticked": frozenset({"ship"})}, (Oddity.TOO_EARLY, "ship")),
    ],
)
def test_a_contradiction_on_paper_is_found(changes, doubt):
    assert replace(PAPER, **changes).doubts() == [doubt]


@given(st.booleans(), st.lists(st.integers(0, 250), min_size=6, max_size=6), st.data())
def test_moving_a_game_never_changes_the_checkmarks_earned(from_paper, scores, data):
    start = PAPER.copied_to(campaign()) if from_paper else campaign()
    games = (*start.games, *map(game, scores))
    kept = KeptProgress(data.draw(st.integers(5, len(games))), 7, checkmarks=3)
    progress = replay(replace(start, games=games, kept=(kept,)))
    numbers = st.integers(1, len(games))
    for number, to in data.draw(st.lists(st.tuples(numbers, numbers), min_size=1, max_size=10)):
        moved = replay(corrections.move_game(progress.campaign, number, to))
        assert moved.earned == progress.earned
        progress = moved
