"""Telling players what to open or take, and what a box holds."""

import asyncio
from collections.abc import Sequence
from functools import partial
from math import ceil

import flet as ft

from companion.logbook import unlocking
from companion.logbook.book import Change
from companion.rules import base_game as base
from companion.rules.progress import Outcome, Prize, Progress, Unlock
from companion.ui import explanations, names, text, theme
from companion.ui.guard import component, keyed
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import (
    CENTRED,
    MIDDLE,
    body,
    bullets,
    button,
    card,
    column,
    heading,
    hexagon,
    icon,
    muted,
    row,
    soft_button,
    tile,
)
from companion.ui.widgets.frame import panel


def use_delay(seconds: float) -> bool:
    """False at first, and true once this long has passed."""
    passed, set_passed = ft.use_state(False)

    async def wait() -> None:
        await asyncio.sleep(seconds)
        set_passed(True)

    ft.use_effect(wait, [])
    return passed


@component
def PopIn(contents: tuple[object, ...], fill: str, size: float) -> ft.Control:
    """Hexagons that spin into place, one after the other."""
    shown = use_delay(0.15)

    def one(position: int, content: object) -> ft.Control:
        motion = ft.Animation(700 + 90 * position, ft.AnimationCurve.EASE_OUT_BACK)
        return ft.Container(
            hexagon(content, fill, size),
            scale=1 if shown else 0.2,
            rotate=0 if shown else -2.1,
            animate_scale=motion,
            animate_rotation=motion,
        )

    shapes = [one(*item) for item in enumerate(contents)]
    # Even rows of at most 7, which fit the narrowest screen.
    across = ceil(len(shapes) / ceil(len(shapes) / 7))
    rows = (shapes[start : start + across] for start in range(0, len(shapes), across))
    arranged = column(
        *(row(*some, spacing=2, tight=True) for some in rows),
        spacing=0,
        horizontal_alignment=MIDDLE,
    )
    return ft.Semantics(content=arranged, exclude_semantics=True)


def unlock_cards(progress: Progress, unlocks: Sequence[Unlock]) -> list[ft.Control]:
    return [_unlock_card(progress, unlock) for unlock in explanations.headlines(tuple(unlocks))]


def _unlock_card(progress: Progress, unlock: Unlock) -> ft.Control:
    box, more = names.box(unlock.box), None
    if unlock.prize is Prize.BOX:
        title, picture = _("Open {box}", box=box), PopIn((unlock.box,), theme.GREEN, 68)
        more = soft_button(_("Show what is inside"), partial(open_box, progress, unlock.box))
    elif unlock.prize is Prize.HEART:
        title = _("Take a red heart from {box}", box=box)
        picture = PopIn(("heart",), theme.HEART, 56)
    else:
        name = names.achievement(unlock.key)
        has_pieces = unlock.key in base.WITH_PIECES
        title = (
            _("Take {name} from {box}", name=name, box=box)
            if has_pieces
            else _("{name} unlocked", name=name)
        )
        picture = PopIn(("star",), theme.GOLD, 56)
        more = muted(explanations.benefit(unlock.key)) if has_pieces else None
    words = column(
        heading(title, 19 if unlock.prize is Prize.BOX else 17),
        muted(explanations.why(unlock, progress)),
        spacing=0,
        expand=True,
    )
    return card(row(picture, words, spacing=14), more, border=ft.Border.all(2, theme.GOLD))


def loose_tiles(box: int) -> str:
    kind, n = base.BOX_TILES[box]
    return _("{n} objective tiles", n=n) if kind == "objective" else _("{n} landscape tiles", n=n)


def box_pieces(box: int) -> list[str]:
    """The loose pieces of a box, without its cards."""
    pieces = [loose_tiles(box)] if box in base.BOX_TILES else []
    if box == base.MARKER_BOX:
        pieces.append(
            _("{count} markers of value {n}", count=len(base.TERRAINS), n=base.BOX_MARKER)
        )
    if box == base.HEART_BOX:
        pieces.append(text.red_hearts(1))
    return pieces


def open_box(progress: Progress, box: int) -> None:
    current().buzz()
    current().open_panel(partial(_box_panel, progress, box))


def _box_panel(progress: Progress, box: int) -> ft.Control:
    kit, opening = progress.kit, progress.opening_of(box)
    if opening is None:
        return panel(
            names.box(box), body(_how_to_open(progress, box)), leading=hexagon("lock", theme.SAND)
        )
    pieces = box_pieces(box)
    if box == base.CARD_BOX and kit.extra_hearts:
        pieces.append(text.red_hearts(kit.extra_hearts))
    cards = [
        tile(names.achievement(key), explanations.benefit(key), leading=icon("star", theme.GOLD))
        if key in kit.achievements
        else tile(
            names.achievement(key),
            _("Goal: {condition}", condition=explanations.condition(key)),
            leading="flag",
        )
        for key, home in base.ACHIEVEMENTS.items()
        if home == box and (key in kit.achievements or key in kit.open_goals)
    ]
    last_word = (
        _("Everything else stays in the box for now.")
        if box == base.CARD_BOX
        else _("What a box brings counts from the game after it opens.")
    )
    return panel(
        names.box(box),
        column(PopIn((box,), theme.GOLD, 104), horizontal_alignment=MIDDLE),
        bullets(pieces) if pieces else None,
        column(*cards, spacing=2),
        muted(last_word, text_align=CENTRED),
        button(_("Got it"), current().close_panel),
        subtitle=text.dotted(since(opening), explanations.why(opening, progress)),
    )


def since(unlock: Unlock) -> str:
    return text.game_number(unlock.game) if unlock.game else _("From the start")


def _how_to_open(progress: Progress, box: int) -> str:
    if box in base.BOX_HEXAGONS.values():
        return _("Still closed. It opens when you reach its hexagon on the track.")
    if box == base.CARD_BOX:
        return _("Still closed. The hexagons and hearts further along the track lead into it.")
    for goal in progress.kit.open_goals:
        if base.GOALS[goal].opens == box:
            return _("Still closed. It opens when you meet {goal}.", goal=names.achievement(goal))
    return _("Still closed. Play on, and you will find out how it opens.")


def question_card(progress: Progress, outcome: Outcome, goal: str) -> ft.Control:
    async def answer(met: bool) -> None:
        shell = current()
        change = await unlocking.rule(shell.book, progress, outcome.number, goal, met)
        if not shell.path.endswith("/result"):
            report(_("Noted."), change, progress)

    asking = card(
        heading(text.dotted(names.achievement(goal), text.game_number(outcome.number))),
        body(explanations.question(goal)),
        row(
            soft_button(_("No"), partial(answer, False), expand=1),
            button(_("Yes"), partial(answer, True), expand=1),
        ),
        fill=theme.GOLD_SOFT,
    )
    # The next question takes this one's place, and must not take over a second tap on it.
    return keyed(f"{outcome.game.id} {goal}", asking)


def report(done: str, change: Change, earlier: Progress) -> None:
    """Says what a change has brought or taken back, and offers to undo it."""
    current().close_panel()
    show_gains(earlier)
    current().offer_undo(f"{done} {taken_back(earlier)}".strip(), change)


def taken_back(earlier: Progress) -> str:
    now = current().book.progress(earlier.campaign.id) or earlier
    lost = text.listed(map(explanations.prize, earlier.gains_since(now)))
    return _("Taken back: {things}.", things=lost) if lost else ""


def show_gains(earlier: Progress) -> None:
    """Opens a panel with whatever the group has gained since."""
    shell = current()
    now = shell.book.progress(earlier.campaign.id) or earlier
    if gains := now.gains_since(earlier):
        shell.buzz()
        shell.open_panel(
            lambda: panel(
                _("Unlocked!"), *unlock_cards(now, gains), button(_("Got it"), shell.close_panel)
            )
        )
