"""Works out from a campaign which steps the evening still has."""

from enum import Enum, auto
from typing import NamedTuple

from companion.rules.campaign import blossoms
from companion.rules.campaign.progress import Outcome, Progress, Unlock
from companion.rules.evening import news
from companion.rules.evening.news import Notes


class Task(Enum):
    """What a step asks of the players. The steps come in this order."""

    CARDS_PLAYED = auto()
    CALLIGRAPHER = auto()
    GOALS = auto()
    UNLOCK = auto()
    BLOSSOMS = auto()
    CHECKMARKS = auto()
    COLLECTOR = auto()


QUESTIONS = (Task.CARDS_PLAYED, Task.CALLIGRAPHER, Task.GOALS)


class TableQuestion(NamedTuple):
    """A question about the table. `key` is the single-use card, the Calligrapher or the goal."""

    task: Task
    game_id: str
    key: str


class OwedStep(NamedTuple):
    task: Task
    questions: tuple[TableQuestion, ...] = ()
    unlock: Unlock | None = None


def steps_left(progress: Progress, notes: Notes) -> list[OwedStep]:
    """Lists the steps that are owed now. Taking one may bring more, such as a card on the map."""
    unanswered = [one for one in _questions(progress) if answer_to(one, progress, notes) is None]
    asking = (OwedStep(task, tuple(q for q in unanswered if q.task is task)) for task in QUESTIONS)
    is_due = {
        Task.BLOSSOMS: _has_blossoms_to_spend(progress, notes),
        Task.CHECKMARKS: progress.to_place and progress.ways_ahead,
        Task.COLLECTOR: blossoms.collectors_to_choose(progress),
    }
    return [
        *(step for step in asking if step.questions),
        *(OwedStep(Task.UNLOCK, unlock=unlock) for unlock in news.unshown(progress, notes)),
        *(OwedStep(task) for task, due in is_due.items() if due),
    ]


def _questions(progress: Progress) -> list[TableQuestion]:
    about_goals = [TableQuestion(Task.GOALS, o.game.id, goal) for o, goal in progress.questions]
    if not (purse := blossoms.open_purse(progress)):
        return about_goals
    asked = [TableQuestion(Task.CARDS_PLAYED, purse.game.id, card) for card in purse.ready]
    if blossoms.asks_about_calligrapher(progress, progress.outcomes[-1]):
        asked.append(TableQuestion(Task.CALLIGRAPHER, purse.game.id, purse.blossoms.calligrapher))
    return asked + about_goals


def answer_to(question: TableQuestion, progress: Progress, notes: Notes) -> bool | None:
    """Returns the players' answer, or None if they have given none."""
    outcome = progress.outcome(question.game_id)
    return _answer(question, outcome, notes) if outcome else None


def _answer(question: TableQuestion, outcome: Outcome, notes: Notes) -> bool | None:
    game, key = outcome.game, question.key
    if question.task is Task.GOALS:
        return next((mark.unlocked for mark in game.hand_marks if mark.achievement == key), None)
    if question.task is Task.CALLIGRAPHER:
        return game.wrap_up.surrounded
    if key in game.wrap_up.played:
        return True
    return False if news.declined_key(game.id, key) in notes.declined else None


def _has_blossoms_to_spend(progress: Progress, notes: Notes) -> bool:
    """Whether blossoms can be spent, or the newest game does not yet say how many it has."""
    purse = blossoms.open_purse(progress)
    if not purse or news.declined_key(purse.game.id, purse.blossoms.line) in notes.declined:
        return False
    return purse.is_in_play and (purse.collected is None or blossoms.can_spend(progress))
