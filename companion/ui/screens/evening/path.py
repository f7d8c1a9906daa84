"""The path's screen, which shows the first step that is owed, and at last the close.

With `?then=table`, `score` or `play` it leads on to that screen instead. With `?back=ADDRESS` it
shows only what was just unlocked, and returns there.
"""

from collections.abc import Awaitable
from dataclasses import dataclass, field
from functools import partial

import flet as ft

from companion.logbook import evening
from companion.logbook.book import Change
from companion.rules.campaign.progress import Progress
from companion.rules.edition.rewards import Prize
from companion.rules.evening.steps import QUESTIONS, Step, Task
from companion.ui import links
from companion.ui.cards.owed import SCREENS_AFTER, step_label
from companion.ui.guard import keyed
from companion.ui.screens.evening import choosing, closing, fork, questions, unlocks
from companion.ui.screens.evening.step_frame import Frame
from companion.ui.screens.evening.turn import Turn
from companion.ui.shell import Shell
from companion.ui.text import _


@dataclass
class _Walked:
    """What this visit has done. It serves only Undo, and to keep answered questions in view."""

    # Each step that was taken, with the changes that it made.
    taken: list[tuple[Step | None, list[Change]]] = field(default_factory=list)
    asking: Step | None = None
    answers: list[Change] = field(default_factory=list)


def path(shell: Shell, progress: Progress) -> ft.Control:
    navigation, book = shell.navigation, shell.book
    # The screen that led here may hand over its changes. The last of them can be undone.
    carried = navigation.carried if isinstance(navigation.carried, list) else []
    walked = ft.use_memo(lambda: _Walked([(None, [change]) for change in carried[-1:]]), [])
    left = _steps_here(shell, progress)
    step = walked.asking or next(iter(left), None)
    ahead = [one for one in left if one is not step and not _is_part_of(one, walked.asking)]
    exit_to = _exit(shell, progress)

    def now() -> Progress:
        return book.progress(progress.campaign.id) or progress

    async def take(doing: Awaitable[Change] | None) -> None:
        changes = [await doing] if doing else walked.answers
        walked.taken.append((walked.asking, changes))
        walked.asking, walked.answers = None, []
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
        asked, changes = (None, walked.answers) if walked.answers else walked.taken.pop()
        walked.asking, walked.answers = asked, changes if asked else []
        for change in () if asked else reversed(changes):
            await evening.undo(book, now(), change)
        if exit_to and not (asked or _steps_here(shell, now())):
            navigation.go(exit_to, carried[:-1])
        shell.taps.turn_page()
        shell.drawing.refresh()

    def to_score() -> None:
        navigation.go(links.game(progress, progress.outcomes[-1].game.id, "result"))

    frame = Frame(
        behind=len(walked.taken) + (not exit_to),
        ahead=len(ahead) + bool(step and not exit_to),
        undo=undo if walked.taken or walked.answers else None if exit_to else to_score,
        later=partial(navigation.go, exit_to or links.group(progress), carried),
    )
    if step is None and exit_to:
        # Another phone has taken the last step, or the address was opened when none was owed.
        shell.tasks.later(frame.later)
        return ft.Container()
    onwards = step_label(ahead[0], progress) if ahead else _last_label(shell, progress)
    content = _step(step, Turn(progress, frame, onwards, take, note))
    which = f"{len(walked.taken)} {step and step.task} {step and step.unlock}"
    return ft.Stack([keyed(which, content)], fit=ft.StackFit.EXPAND)


def _step(step: Step | None, turn: Turn) -> ft.Control:
    if step is None:
        return closing.close(turn)
    if step.unlock:
        return unlocks.unlock_step(turn, step.unlock)
    if step.task in QUESTIONS:
        return questions.questions_step(turn, step)
    return {
        Task.BLOSSOMS: choosing.Blossoms,
        Task.CHECKMARKS: fork.Fork,
        Task.COLLECTOR: choosing.Collector,
    }[step.task](turn)


def _steps_here(shell: Shell, progress: Progress) -> list[Step]:
    left = evening.steps_left(shell.book, progress)
    return [step for step in left if step.unlock] if "back" in shell.navigation.query else left


def _is_part_of(step: Step, asking: Step | None) -> bool:
    return bool(asking and set(step.questions) & set(asking.questions))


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
