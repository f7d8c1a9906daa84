"""Checkmarks are a sum, and keeping unlocks gives none: known answers in both editions."""

from dataclasses import replace
from itertools import permutations

import pytest

from companion.messages import Refusal
from companion.rules.campaign import blossoms, corrections, placing
from companion.rules.campaign.paper import PaperSheet, with_space_toggled
from companion.rules.campaign.progress import Credit
from companion.rules.campaign.replay import replay
from companion.rules.editions.base import BASE
from companion.rules.editions.sakura import SAKURA
from companion.rules.records.campaign import Entry
from companion.rules.records.wrap_up import Spending, Use, WrapUp
from tests import sakura_examples as sakura
from tests.examples import campaign, game, played
from tests.sakura_examples import heading_for, holding, late_campaign, late_game, paying

SEVEN = (135, 155, 231, 150, 170, 160, 175)


def placed(progress, circles):
    while len(progress.checked) < circles:
        progress = replay(placing.check(progress, next(iter(progress.ways_ahead.values()))[:1]))
    return progress


def numbers(progress):
    return progress.earned, len(progress.checked), progress.to_place, progress.ahead


def keeping(before, changed):
    return replay(corrections.weigh(before, changed).keeping_progress)


def with_entries(progress, number, entries):
    changed = replace(progress.campaign.games[number - 1], entries=entries)
    return corrections.edit_game(progress.campaign, changed)


def scoring(progress, *games):
    return replay(replace(progress.campaign, games=(*progress.campaign.games, *games)))


def without(progress, number):
    return corrections.delete_game(progress.campaign, number)


def test_the_newest_game_deleted_and_scored_again_earns_once():
    before = placed(played(*SEVEN), 40)
    kept = keeping(before, without(before, 7))
    assert numbers(kept) == (34, 40, 0, 6)
    again = scoring(kept, game(175))
    assert (numbers(again), again.outcomes[-1].repaid) == ((40, 40, 0, 0), 6)


def test_a_game_after_kept_progress_is_deleted_and_entered_again_without_loss():
    before = placed(played(*SEVEN), 38)
    kept = keeping(before, with_entries(before, 3, (Entry("other", 131),)))
    assert numbers(kept) == (35, 38, 0, 3)
    later = scoring(kept, game(180), game(190))
    assert numbers(later) == (48, 38, 10, 0)
    correction = corrections.weigh(later, without(later, 8))
    assert (correction.loses_something, correction.lost_waiting) == (False, 6)
    again = corrections.insert_game(correction.recalculated, game(180), 8)
    assert numbers(replay(again)) == (48, 38, 10, 0)


def test_no_order_of_the_games_changes_the_sum():
    before = placed(played(*SEVEN[:5]), 29)
    kept = scoring(keeping(before, without(before, 3)), game(180)).campaign
    sums = {replay(replace(kept, games=order)).earned for order in permutations(kept.games)}
    assert sums == {26}


def test_kept_progress_leaves_the_paper_copy_alone_and_credits_no_game():
    copied = replay(PaperSheet(9, edition=BASE).toggle_place("deer").copied_to(campaign()))
    before = scoring(copied, game(175), game(205))
    kept = keeping(before, without(before, 11))
    assert (kept.campaign.paper, kept.earned) == (copied.campaign.paper, 23)
    assert kept.outcomes[-1].unlocks == ()
    assert kept.unlock_of("on_the_road_to_success").credit is Credit.KEPT
    assert kept.unlock_of("deer").credit is Credit.PAPER
    assert not any(outcome.unlocks for outcome in kept.outcomes[:9])


def with_blossoms(collected):
    return late_game(cherry_blossoms=[collected])


def test_kept_spaces_are_not_charged_again():
    before = heading_for(holding({"cherry_blossoms"}, with_blossoms(4)), "tea_master")
    kept = scoring(keeping(before, without(before, 1)), with_blossoms(20))
    purse = blossoms.open_purse(kept)
    [way] = blossoms.ways_on(kept, purse)
    shown = blossoms.steps_along(purse, way.way)
    after = paying(kept, *shown)
    assert (sum(one.blossoms for one in shown), blossoms.open_purse(after).left) == (4, 16)
    assert "tea_master" in after.kit.achievements


def test_all_that_a_game_bought_stays_bought_and_listed_when_it_is_kept():
    start = sakura.from_paper("calligrapher", "gift", used=["gift"], first_collector="pilgrim")
    rich = scoring(replay(start), late_game(wrap_up=WrapUp(surrounded=True)))
    bought = (Spending(Use.RECHARGE, "gift", 5), Spending(Use.CHECKMARK, "", 10))
    before = paying(rich, *bought)
    correction = corrections.weigh(before, with_entries(before, 10, with_blossoms(2).entries))
    assert correction.lost_spending == bought
    kept, back = replay(correction.keeping_progress), replay(correction.recalculated)
    assert (blossoms.open_purse(kept).paid, kept.used_cards) == (bought, set())
    assert (blossoms.open_purse(back).paid, back.used_cards) == ((), {"gift"})
    assert kept.earned == back.earned + 1


@pytest.mark.parametrize(("longest_road", "price"), [(13, 3), (11, 5), (15, 1), (16, 0)])
def test_a_collectors_price_follows_its_gap(longest_road, price):
    before = paying(replay(late_campaign(late_game())), Spending(Use.GOAL, "merchant", 3))
    changed = with_entries(before, 10, late_game(longest_road=longest_road).entries)
    after = replay(corrections.weigh(before, changed).recalculated)
    assert (blossoms.open_purse(after).left, "merchant" in after.kit.achievements) == (
        23 - price,
        True,
    )


def test_a_game_moved_there_and_back_keeps_its_payments():
    start = sakura.played(440, late_game(), to=["box_3"], first_collector="pilgrim")
    before = heading_for(paying(start, Spending(Use.GOAL, "merchant", 3)), "tea_master")
    there = keeping(before, corrections.move_game(before.campaign, 2, 1))
    back = keeping(there, corrections.move_game(there.campaign, 1, 2))
    assert back.campaign.games == before.campaign.games
    assert (blossoms.open_purse(back).left, back.kit) == (12, before.kit)


def test_blossom_spaces_from_paper_are_changed_only_in_the_paper_copy():
    copied = replay(sakura.from_paper("moss_collector"))
    with pytest.raises(Refusal, match="copied from paper"):
        blossoms.uncheck(copied, copied.blossom_spaces[2])
    further = with_space_toggled(copied.campaign.paper, SAKURA, "rice_farmer")
    assert (len(copied.blossom_spaces), len(further.blossom_spaces)) == (17, 27)
    assert "rice_farmer" in replay(replace(copied.campaign, paper=further)).kit.achievements


@pytest.mark.parametrize(("lines", "total"), [({"cherry": 30}, 202), ({}, 190)])
def test_blossoms_entered_on_the_result_score_unless_the_total_was_typed(lines, total):
    before = holding({"cherry_blossoms"}, sakura.game(190, **lines))
    after = replay(blossoms.with_collected(before.campaign, before.outcomes[0], 12))
    assert (after.outcomes[0].game.total, blossoms.open_purse(after).left) == (total, 12)
