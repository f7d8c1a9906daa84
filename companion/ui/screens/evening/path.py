"""The path's screen, which shows the first step that is owed, and at last the close.

With `?then=table`, `score` or `play` it leads on to that screen instead. With `?back=ADDRESS` it
shows only what was just unlocked, and returns there.
"""

from collections.abc import Awaitable, Iterator
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakKeyDictionary

import flet as ft

from companion.logbook import evening
from companion.logbook.book import Change
from companion.messages import Refusal
from companion.rules.campaign.progress import Progress
from companion.rules.edition.rewards import Prize
from companion.rules.evening.steps import QUESTIONS, OwedStep, Task
from companion.ui import links
from companion.ui.cards.changes.owed import SCREENS_AFTER, step_label
from companion.ui.guard import keyed_screen
from companion.ui.screens.evening import closing, fork, questions, sakura_choices, unlocks
from companion.ui.screens.evening.step_frame import Frame
from companion.ui.screens.evening.turn import FROM_THE_SCORE, Turn
from companion.ui.shell import Shell
from companion.ui.text import _

# This many questions fit a low screen. Any other screen holds twice as many.
_MOST_QUESTIONS = 4


@dataclass
class _Walked:
    """The steps taken on this phone, for Undo and to keep answered questions in view."""

    # Each step that was taken, with the changes that it made.
    taken: list[tuple[OwedStep | None, list[Change]]] = field(default_factory=list)
    asking: OwedStep | None = None
    answers: list[Change] = field(default_factory=list)
    began_at_score: bool = False
    # The campaign's revision when the path was last drawn.
    revision: str = ""

    async def undo_last(self, shell: Shell, progress: Progress) -> None:
        """Undoes the answers in view, or else the last step.

        A step of questions keeps its answers, and only comes back into view.
        """
        asked, changes = (None, self.answers) if self.answers else self.taken[-1]
        try:
            for change in () if asked else reversed(changes):
                await evening.undo(shell.book, shell.latest(progress), change)
        except Refusal:
            # Another phone has built on this step, so it and all before it must stay.
            self.taken, self.answers, self.began_at_score = [], [], False
            shell.drawing.refresh()
            raise
        if not self.answers:
            self.taken.pop()
        self.asking, self.answers = asked, changes if asked else []


_LAST_WALKED = WeakKeyDictionary[Shell, _Walked]()


def _walked_so_far(shell: Shell, progress: Progress) -> _Walked:
    """Returns the steps taken so far.

    They outlast a visit to another screen, such as Share, unless the campaign has changed since.
    """
    carried, last = shell.navigation.carried, _LAST_WALKED.get(shell)
    if "back" in shell.navigation.query:
        changes = carried if isinstance(carried, list) else []
        return _Walked([(None, [change]) for change in changes[-1:]])
    if not (last and last.revision == progress.campaign.revision):
        last = _LAST_WALKED[shell] = _Walked(began_at_score=carried is FROM_THE_SCORE)
    return last


def path(shell: Shell, progress: Progress) -> ft.Control:
    navigation = shell.navigation
    # The screen that led here may hand over its changes. The last of them can be undone.
    carried = navigation.carried if isinstance(navigation.carried, list) else []
    walked = ft.use_memo(partial(_walked_so_far, shell, progress), [])
    walked.revision = progress.campaign.revision
    ahead = [*_by_screen(shell, _steps_here(shell, progress), walked.asking)]
    step = walked.asking or (ahead.pop(0) if ahead else None)
    exit_to = _exit(shell, progress)
    now = partial(shell.latest, progress)

    async def take(doing: Awaitable[Change] | None) -> None:
        changes = [await doing] if doing else walked.answers
        walked.taken.append((walked.asking, changes))
        walked.asking, walked.answers = None, []
        walked.revision = now().campaign.revision
        # A correction that led here can still be undone when its unlocks have been shown.
        offer = shell.notices.current if "back" in navigation.query else None
        shell.panels.clear()
        if not _steps_here(shell, now()) and (after := _keepsake(shell, now()) or exit_to):
            navigation.go(after, carried)
        shell.notices.tell(offer if offer and offer.undo else None)
        shell.services.buzz()
        shell.drawing.refresh()

    async def note(doing: Awaitable[Change]) -> None:
        walked.asking = step
        walked.answers.append(await doing)

    async def undo() -> None:
        await walked.undo_last(shell, progress)
        if exit_to and not (walked.asking or _steps_here(shell, now())):
            navigation.go(exit_to, carried[:-1])
        shell.taps.turn_page()
        shell.drawing.refresh()

    def to_score() -> None:
        navigation.go(links.game(progress, progress.outcomes[-1].game.id, "result"))

    frame = Frame(
        behind=len(walked.taken) + (not exit_to),
        ahead=len(ahead) + bool(step and not exit_to),
        undo=undo if walked.taken or walked.answers else None if exit_to else to_score,
        is_way_back=not (walked.taken or walked.answers or walked.began_at_score),
        later=partial(navigation.go, exit_to or links.group(progress), carried),
    )
    if step is None and exit_to:
        # Another phone has taken the last step, or the address was opened when none was owed.
        shell.tasks.later(frame.later)
        return ft.Container()
    onwards = step_label(ahead[0], progress) if ahead else _last_label(shell, progress)
    content = _step(step, Turn(progress, frame, onwards, take, note, has_close=not exit_to))
    which = f"{len(walked.taken)} {step and step.task} {step and step.unlock}"
    return keyed_screen(which, content)


def _step(step: OwedStep | None, turn: Turn) -> ft.Control:
    if step is None:
        return closing.close(turn)
    if step.unlock:
        return unlocks.unlock_step(turn, step.unlock)
    if step.task in QUESTIONS:
        return questions.questions_step(turn, step)
    return {
        Task.BLOSSOMS: sakura_choices.Blossoms,
        Task.CHECKMARKS: fork.Fork,
        Task.COLLECTOR: sakura_choices.Collector,
    }[step.task](turn)


def _steps_here(shell: Shell, progress: Progress) -> list[OwedStep]:
    left = evening.steps_left(shell.book, progress)
    return [step for step in left if step.unlock] if "back" in shell.navigation.query else left


def _by_screen(shell: Shell, steps: list[OwedStep], asking: OwedStep | None) -> Iterator[OwedStep]:
    """Splits the questions that one screen cannot hold, and leaves out those that are in view."""
    most = _MOST_QUESTIONS * (1 if shell.layout.is_low else 2)
    for step in steps:
        unasked = tuple(one for one in step.questions if not (asking and one in asking.questions))
        if not step.questions:
            yield step
        for first in range(0, len(unasked), most):
            yield step._replace(questions=unasked[first : first + most])


def _exit(shell: Shell, progress: Progress) -> str | None:
    """Returns where the path leads, if that is not its close."""
    query = shell.navigation.query
    if "back" in query:
        return shell.navigation.back_path
    if (then := query.get("then", "")) in SCREENS_AFTER:
        return links.group(progress, then)
    has_score = any(game.total is not None for game in progress.campaign.games[-1:])
    return None if has_score else links.group(progress)


def _keepsake(shell: Shell, progress: Progress) -> str | None:
    """Returns the keepsake's address on the evening of the last unlock."""
    gains, query = evening.gained_tonight(shell.book, progress), shell.navigation.query
    if not progress.is_finished or all(unlock.prize is Prize.PIECE for unlock in gains):
        return None
    then = "" if "back" in query else query.get("then", "evening")
    return links.group(progress, f"keepsake?then={then}" if then else "keepsake")


def _last_label(shell: Shell, progress: Progress) -> str:
    if _keepsake(shell, progress):
        return _("See your keepsake")
    if "back" in shell.navigation.query:
        return _("Got it")
    return _("Set up the table") if shell.navigation.query.get("then") == "table" else _("Next")
