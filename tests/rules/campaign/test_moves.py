"""The moves that a group is offered on the map."""

from companion.rules.campaign import blossoms, destinations, paper
from companion.rules.campaign.replay import replay
from tests import sakura_examples as sakura


def test_checkmarks_come_before_blossoms():
    start = sakura.late_campaign(sakura.late_game())
    progress = replay(start)
    assert progress.to_place and blossoms.can_spend(progress)
    assert blossoms.track_in_turn(progress) is progress
    while progress.to_place:
        progress = replay(destinations.head_for(progress, destinations.choices(progress)[0].place))
    assert blossoms.track_in_turn(progress) == blossoms.trail(progress)


def test_the_calligrapher_is_asked_about_once_he_is_won():
    groups = [
        sakura.holding(cards, sakura.late_game())
        for cards in ({"cherry_blossoms"}, {"cherry_blossoms", "calligrapher"})
    ]
    assert [blossoms.asks_about_calligrapher(g, g.outcomes[0]) for g in groups] == [False, True]


def test_a_paper_copy_lists_only_the_blossoms_and_cards_that_the_group_had():
    early, late = replay(sakura.from_paper()), replay(sakura.from_paper("drinks"))
    assert [paper.can_list_spaces(one, one.campaign.paper) for one in (early, late)] == [
        False,
        True,
    ]
    assert paper.single_use_cards(early) == []
    assert "drinks" in paper.single_use_cards(late)
