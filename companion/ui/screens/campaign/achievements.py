"""All achievements. Their names are printed on the campaign sheet, so they spoil nothing."""

from functools import partial

import flet as ft

from companion.rules.campaign import spoilers
from companion.rules.campaign.progress import Progress
from companion.rules.edition.rewards import Prize
from companion.rules.evening import reach
from companion.ui import text, theme
from companion.ui.cards.group import standing
from companion.ui.cards.unlocks.achievement import badge, open_achievement
from companion.ui.cards.unlocks.boxes import since
from companion.ui.editions import words_of
from companion.ui.shell import Shell, current
from companion.ui.text import _
from companion.ui.widgets.basics import MIDDLE, card, column, row
from companion.ui.widgets.buttons import tappable
from companion.ui.widgets.frame import screen
from companion.ui.widgets.lettering import widest_word
from companion.ui.widgets.texts import CENTRED, body, heading, muted

_NAME = 12


def achievements(shell: Shell, progress: Progress) -> ft.Control:
    kit, edition, words = progress.kit, progress.edition, words_of(progress.edition)
    won = [unlock.key for unlock in progress.unlocks if unlock.prize is Prize.ACHIEVEMENT]
    within_reach_first = sorted(kit.open_goals, key=lambda goal: bool(reach.lack(goal, kit)))
    goals = [
        standing.goal_row(progress, goal, partial(open_achievement, progress, goal))
        for goal in within_reach_first
    ]
    # These are sorted by name, because any other order would hint at what lies in which box.
    hidden = sorted(spoilers.hidden_achievements(kit), key=words.achievement)
    on_map = [*(k for k in won if k in edition.cards), *(k for k in edition.cards if k not in won)]
    in_boxes = [*(key for key in won if key not in edition.cards), *hidden]
    return screen(
        _("Achievements"),
        [
            card(heading(_("Open goals")), *goals, spacing=4) if goals else None,
            _badges(progress, _("From the map"), on_map),
        ],
        [_badges(progress, _("From the boxes"), in_boxes) if in_boxes else None],
        subtitle=text.unlocked(len(won), len(edition.achievements)),
    )


def _badges(progress: Progress, title: str, keys: list[str]) -> ft.Control:
    room = current().layout.column_width - 16
    names = {key: words_of(progress.edition).achievement(key) for key in keys}
    size = current().layout.grown(_NAME)
    widest = max((widest_word(name, size) for name in names.values()), default=0)
    across = max(1, min(4 if room >= 340 else 3, int(room // (widest + 2))))

    def one(key: str) -> ft.Control:
        name, unlock = names[key], progress.unlock_of(key)
        face = column(
            badge(progress, key, min(84, room / across - 10)),
            body(name, _NAME, theme.INK if unlock else theme.MUTED, text_align=CENTRED),
            muted(since(unlock), 11) if unlock else None,
            spacing=1,
            horizontal_alignment=MIDDLE,
        )
        state = (since(unlock), _("unlocked")) if unlock else (_("locked"),)
        opens = partial(open_achievement, progress, key)
        return tappable(text.listed((name, *state)), opens, face, expand=1)

    cells = [*map(one, keys), *(ft.Container(expand=1) for _gap in range(-len(keys) % across))]
    rows = (
        row(*cells[n : n + across], spacing=0, vertical_alignment=ft.CrossAxisAlignment.START)
        for n in range(0, len(cells), across)
    )
    top = ft.Container(heading(title), padding=ft.Padding.only(left=6))
    return card(top, *rows, spacing=10, padding=ft.Padding.symmetric(vertical=14, horizontal=8))
