"""All achievements. Their names are printed on the campaign sheet, so they spoil nothing."""

from functools import partial

import flet as ft

from companion.rules.progress import Prize, Progress
from companion.ui import explanations, text, theme
from companion.ui.editions import words_of
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets import standing
from companion.ui.widgets.basics import card, heading, icon, tile
from companion.ui.widgets.boxes import since
from companion.ui.widgets.frame import screen
from companion.ui.widgets.overruling import open_achievement


def achievements(shell: Shell, progress: Progress) -> ft.Control:
    def opens(key: str) -> partial[None]:
        return partial(open_achievement, progress, key)

    def section(title: str, rows: list[ft.Control]) -> ft.Control | None:
        return card(heading(title), *rows, spacing=2) if rows else None

    kit, edition, words = progress.kit, progress.edition, words_of(progress.edition)
    goals = [standing.goal_row(progress, goal, opens(goal)) for goal in kit.open_goals]
    unlocked = [
        tile(
            words.achievement(unlock.key),
            text.dotted(since(unlock), explanations.why(unlock, progress)),
            opens(unlock.key),
            leading=icon("star", theme.GOLD),
            says=_("unlocked"),
        )
        for unlock in reversed(progress.unlocks)
        if unlock.prize is Prize.ACHIEVEMENT
    ]
    # By name, because any other order would hint at what lies in which box.
    rest = sorted(
        edition.achievements.keys() - {*kit.achievements, *kit.open_goals}, key=words.achievement
    )
    locked = [
        tile(
            words.achievement(key),
            "",
            opens(key),
            leading=icon("lock", theme.MUTED),
            says=_("locked"),
        )
        for key in rest
    ]
    reached = [section(_("Open goals"), goals), section(_("Unlocked"), unlocked)]
    still_locked = [section(_("Still locked"), locked)]
    return screen(
        _("Achievements"),
        *((reached, still_locked) if any(reached) else (still_locked,)),
        subtitle=_("{n} of {all} unlocked", n=len(kit.achievements), all=len(edition.achievements)),
    )
