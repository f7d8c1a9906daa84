"""What a group may see of the boxes."""

from companion.rules.campaign import spoilers
from companion.rules.edition.rewards import Prize
from companion.rules.editions.base import BASE
from companion.rules.editions.sakura import SAKURA
from tests.examples import played, random_steps


def test_a_new_group_sees_only_the_cards_on_the_map():
    kit = played().kit
    assert spoilers.hidden_achievements(kit) == BASE.achievements.keys() - set(BASE.cards)
    assert [spoilers.known_in_box(kit, box) for box in BASE.boxes] == [[]] * 5
    assert [spoilers.known_opener(kit, box) for box in BASE.boxes] == [None] * 5


def test_the_first_box_shows_its_own_cards_and_no_others():
    kit = played(113).kit
    assert spoilers.known_in_box(kit, 1) == ["red_hearts", "hearts_desire"]
    assert spoilers.known_in_box(kit, 4) == []
    assert spoilers.hidden_achievements(played().kit) - spoilers.hidden_achievements(kit) == {
        "red_hearts",
        "hearts_desire",
    }


def test_the_opener_of_a_box_is_named_only_while_it_is_an_open_goal():
    kit = played(113).kit
    assert spoilers.known_opener(kit, 4) == "hearts_desire"
    assert spoilers.known_opener(kit, 5) is None


def test_nothing_that_is_won_stays_hidden():
    for progress in random_steps(seed=1):
        won = {unlock.key for unlock in progress.unlocks if unlock.prize is Prize.ACHIEVEMENT}
        assert won == progress.kit.achievements
        assert won.isdisjoint(spoilers.hidden_achievements(progress.kit))


def test_a_shared_picture_has_no_line_from_a_box():
    assert spoilers.lines_to_share(BASE) == ["forest", "grain", "village", "rail", "river"]
    assert "double" not in spoilers.lines_to_share(SAKURA)
    assert {"double", "cherry_blossoms"} <= spoilers.secret_lines(SAKURA)
    assert spoilers.secret_lines(BASE) & {"circus", "forest", "great_mill"} == {"circus"}
