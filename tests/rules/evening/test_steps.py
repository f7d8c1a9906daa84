"""Which steps an evening owes, and in which order."""

from dataclasses import replace

from companion.rules.campaign import corrections
from companion.rules.campaign.replay import replay
from companion.rules.evening import news
from companion.rules.evening.news import Notes
from companion.rules.evening.steps import Task, steps_left
from tests import sakura_examples as sakura
from tests.examples import game, played


def owed(progress, notes=None):
    """As the phone that saved the newest game has them."""
    notes = notes or Notes().gaining(progress.outcomes[-1].unlocks)
    return [step.unlock.name if step.unlock else step.task for step in steps_left(progress, notes)]


def test_a_plain_evening_owes_nothing():
    assert owed(played(60)) == owed(played(113, 100)) == []


def test_questions_come_first_then_the_boxes_then_the_map():
    progress = played(400, 400, game(100, red_hearts=8))
    notes = Notes().gaining(progress.outcomes[0].unlocks)
    assert owed(progress, notes) == [Task.GOALS, "box 1", "box 2", Task.CHECKMARKS]


def test_a_goal_that_only_opens_a_box_and_the_box_of_single_cards_take_no_step():
    progress = played(200, game(200, red_hearts=[6]), to=["circus"])
    assert owed(progress) == ["circus", "box 4", "box 5", Task.CHECKMARKS]


def test_what_was_never_shown_outlasts_the_next_game_and_what_was_does_not():
    progress = played(200)
    first, second = news.gained(progress, notes := Notes().gaining(progress.unlocks))
    notes = notes.showing(first).for_next_game(progress)
    assert news.gained(progress, notes) == news.unshown(progress, notes) == [second]


def test_what_a_correction_takes_back_is_not_owed_and_is_new_again_when_it_returns():
    progress = played(113)
    notes = Notes().gaining(progress.unlocks)
    assert steps_left(replay(corrections.delete_game(progress.campaign, 1)), notes) == []
    shown = notes.showing(progress.unlocks[0])
    assert (owed(progress, shown), owed(progress, shown.gaining(progress.unlocks))) == (
        [],
        ["box 1"],
    )


def test_sakuras_steps_keep_their_order():
    start = sakura.from_paper("calligrapher", "drinks")
    last = sakura.game(300, cherry_blossoms=[9], longest_road=8, wraparound=[4, 4, 5, 5])
    progress = replay(corrections.add_game(start, last))
    assert owed(progress) == [
        *(Task.CARDS_PLAYED, Task.CALLIGRAPHER, Task.GOALS, "warehouse"),
        *(Task.BLOSSOMS, Task.CHECKMARKS, Task.COLLECTOR),
    ]


def test_a_no_settles_a_card_and_the_blossoms_for_that_game_alone():
    start = sakura.from_paper("drinks", first_collector="pilgrim")
    first, second = (sakura.game(50, cherry_blossoms=[3]) for _ in range(2))
    refusals = {news.declined_key(first.id, key) for key in ("drinks", "cherry_blossoms")}
    notes = Notes(declined=frozenset(refusals))
    assert owed(replay(replace(start, games=(*start.games, first))), notes) == [Task.CHECKMARKS]
    later = replay(replace(start, games=(*start.games, first, second)))
    assert owed(later, notes) == [Task.CARDS_PLAYED, Task.BLOSSOMS, Task.CHECKMARKS]
