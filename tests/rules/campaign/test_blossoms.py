"""What blossoms buy, and that they are never spent twice."""

from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given

from companion.messages import Refusal
from companion.rules.campaign import blossoms, corrections, placing
from companion.rules.campaign.replay import replay
from companion.rules.editions.sakura import SAKURA
from companion.rules.records.wrap_up import Spending, Use, WrapUp
from tests.sakura_examples import from_paper, game, heading_for, holding, late_game, paying, played
from tests.strategies import corrected, histories

CHECKMARK = Spending(Use.CHECKMARK, "", 10)


def offered(progress):
    purse = blossoms.open_purse(progress)
    return {one.key or one.use.value: one.blossoms for one in blossoms.offers(progress, purse)}


def then(campaign, *games):
    return replay(replace(campaign, games=(*campaign.games, *games)))


def collecting(n, **more):
    return game(150, cherry_blossoms=[n], **more)


def test_the_late_reference_games_gaps():
    progress = holding({"cherry_blossoms"}, late_game())
    gaps = {"pilgrim": 1, "bird_lover": 1, "koi_expert": 1, "merchant": 3, "gourmet": 7}
    assert offered(progress) == {**gaps, "master_test": 10}
    paid = paying(progress, Spending(Use.GOAL, "gourmet", 7), Spending(Use.GOAL, "master_test", 10))
    assert (paid.outcomes[0].total, blossoms.open_purse(paid).left) == (295, 6)
    assert {"gourmet", "master_test"} <= paid.kit.achievements
    assert 5 in paid.kit.boxes


def test_the_calligrapher_sells_checkmarks_only_when_he_is_surrounded():
    cards = {"cherry_blossoms", "calligrapher"}
    surrounded = holding(cards, late_game(wrap_up=WrapUp(surrounded=True)))
    [outcome] = paying(surrounded, CHECKMARK, CHECKMARK).outcomes
    assert (outcome.total, outcome.checkmarks, outcome.purse.left) == (295, 14, 3)
    with pytest.raises(Refusal, match="need 10, and have 3 left"):
        paying(surrounded, CHECKMARK, CHECKMARK, CHECKMARK)
    with pytest.raises(Refusal, match="too few blossoms for that"):
        paying(holding(cards, late_game()), CHECKMARK)


def test_a_card_used_in_one_game_is_paid_for_after_the_next_and_played_in_the_third():
    used = then(from_paper("drinks"), collecting(9, wrap_up=WrapUp(played=frozenset({"drinks"}))))
    assert (used.used_cards, offered(used)) == ({"drinks"}, {})
    later = then(used.campaign, collecting(9))
    assert (blossoms.open_purse(later).ready, offered(later)) == ((), {"drinks": 5})
    paid = paying(later, Spending(Use.RECHARGE, "drinks", 5))
    assert blossoms.open_purse(then(paid.campaign, collecting(0))).ready == ("drinks",)


def test_blossoms_lapse_and_the_big_one_takes_30_from_one_game():
    near = heading_for(then(from_paper("gift"), collecting(41)), "big_blossom")
    assert (len(near.blossom_spaces), blossoms.open_purse(near).left) == (62, 29)
    assert not blossoms.can_spend(then(near.campaign, collecting(0)))
    short = then(near.campaign, collecting(29))
    assert heading_for(short, "big_blossom").blossom_spaces == near.blossom_spaces
    there = heading_for(then(near.campaign, collecting(30)), "big_blossom")
    assert there.kit == near.kit
    reached = replay(placing.check(there, there.ways_ahead["mt_fuji"]))
    assert (len(reached.checked), reached.kit.flags) == (20, 3)


def test_a_total_asks_for_its_blossoms_and_proves_only_the_master_test():
    progress = holding({"cherry_blossoms"}, game(260))
    assert (blossoms.open_purse(progress).collected, offered(progress)) == (None, {})
    told = blossoms.with_wrap_up(progress.campaign, progress.outcomes[0], collected=50)
    assert offered(replay(told)) == {"master_test": 10}
    assert replay(told).outcomes[0].total == 260


def test_a_game_that_does_not_count_has_no_blossoms_and_uses_no_card():
    practice = collecting(20, counts=False, wrap_up=WrapUp(played=frozenset({"drinks"})))
    progress = then(from_paper("drinks"), practice)
    assert (blossoms.open_purse(progress), progress.used_cards) == (None, set())


def test_fewer_blossoms_undo_the_newest_spending_or_keep_the_progress():
    progress = holding({"cherry_blossoms"}, late_game())
    progress = heading_for(paying(progress, Spending(Use.GOAL, "merchant", 3)), "tea_master")
    old = progress.campaign.games[0]
    fewer = replace(old, entries=late_game(cherry_blossoms=[9]).entries)
    correction = corrections.weigh(progress, corrections.edit_game(progress.campaign, fewer))
    assert [unlock.key for unlock in correction.lost] == ["tea_master"]
    after = replay(correction.recalculated)
    assert ("merchant" in after.kit.achievements, len(after.blossom_spaces)) == (True, 6)
    assert replay(correction.keeping_progress).kit == progress.kit


def test_the_first_collector_is_free_and_the_others_become_goals():
    progress = played(440, to=["box_3"])
    assert len(blossoms.collectors_to_choose(progress)) == 5
    chosen = replay(replace(progress.campaign, first_collector="gourmet"))
    assert (blossoms.collectors_to_choose(chosen), chosen.unlock_of("gourmet").game) == ((), 1)
    assert {"pilgrim", "bird_lover", "merchant", "koi_expert"} < set(chosen.kit.open_goals)


def check_the_books(progress):
    rules, bought = SAKURA.blossoms, []
    for purse in filter(None, (outcome.purse for outcome in progress.outcomes)):
        own = purse.game.points(rules.line) or purse.game.wrap_up.collected or 0
        spent = sum(one.blossoms for one in purse.paid)
        # Only unlocks that were kept can have cost more than the game now has.
        assert spent <= own or purse.unfounded
        assert 0 <= purse.left <= max(0, own - spent)
        for one in purse.paid:
            if one.use is Use.SPACE:
                assert one.blossoms == rules.price_of(one.key)
                bought.append(one.key)
    kept = {
        space
        for one in (*progress.campaign.kept, progress.campaign.paper)
        if one
        for space in one.blossom_spaces
    }
    assert len(bought) == len(set(bought))
    assert set(bought) <= set(progress.blossom_spaces) <= {*bought, *kept}
    assert rules.track.connected(progress.blossom_spaces) == progress.blossom_spaces


@pytest.mark.slow
@given(histories(SAKURA))
def test_each_game_spends_only_its_own_blossoms_and_spaces_stay_connected_and_paid(steps):
    has_unchecked = False
    for before, progress in pairwise([steps[0], *steps]):
        check_the_books(progress)
        purses = [outcome.purse for outcome in progress.outcomes if outcome.purse]
        # Unchecking a circle can take the card that a purchase rested on. The purchase stays.
        if progress.campaign.games == before.campaign.games:
            has_unchecked |= len(progress.checked) < len(before.checked)
        assert has_unchecked or not any(purse.unfounded for purse in purses)


@pytest.mark.slow
@given(corrected(SAKURA))
def test_so_it_is_after_any_correction(case):
    _, correction, _ = case
    check_the_books(replay(correction.recalculated))
    check_the_books(replay(correction.keeping_progress))


@pytest.mark.slow
def test_the_made_up_campaigns_spend_in_every_way():
    uses = set()

    @given(histories(SAKURA))
    def note(steps):
        uses.update(one.use for game in steps[-1].campaign.games for one in game.wrap_up.spent)

    note()
    assert uses == set(Use) - {Use.OTHER}
