"""Copying a paper campaign sheet, in four steps. It shows only what the paper shows."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import flet as ft

from companion.logbook import paper
from companion.rules.campaign.paper import Oddity, PaperSheet
from companion.rules.campaign.progress import Progress
from companion.rules.records import limits
from companion.ui import links, text, theme
from companion.ui.editions import words_of
from companion.ui.screens.paper.paper_map import map_step
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets.basics import bullets, card, figure, row
from companion.ui.widgets.buttons import button, icon_button, soft_button, switch, tappable
from companion.ui.widgets.columns import Cards
from companion.ui.widgets.fields import Keypad
from companion.ui.widgets.frame import buttons, panel, screen
from companion.ui.widgets.texts import body, heading, muted, strong


@dataclass
class _Copy:
    shell: Shell
    campaign_id: str
    sheet: PaperSheet

    def change(self, field: str, value: Any) -> None:
        self.put(replace(self.sheet, **{field: value}))

    def put(self, sheet: PaperSheet) -> None:
        self.sheet = sheet
        self.shell.drawing.refresh()
        self.shell.tasks.later(lambda: paper.keep(self.shell.book, self.campaign_id, self.sheet))


def paper_campaign(shell: Shell, progress: Progress) -> ft.Control:
    campaign, home = progress.campaign, links.group(progress)
    copy = ft.use_memo(
        lambda: _Copy(shell, campaign.id, paper.unfinished(shell.book, campaign)), []
    )
    if not paper.can_continue(campaign):
        reason = body(_("This group has games already. Copy a paper campaign into a new group."))
        return screen(_("From paper"), [card(reason)])

    async def finish() -> None:
        change = await paper.continue_campaign(shell.book, campaign, copy.sheet)
        shell.navigation.go(home)
        shell.offer_undo(_("Your campaign is copied. Play on!"), change)

    steps = (
        (_("Games played"), _games),
        (_("Your map"), None),
        (_("Achievements"), _achievements),
        (_("Check and finish"), _summary),
    )
    step = min(shell.navigation.query_number("step"), len(steps) - 1)
    title, draw = steps[step]
    is_last = step == len(steps) - 1
    subtitle = _("From paper: step {n} of {all}", n=step + 1, all=len(steps))
    bottom = buttons(
        soft_button(_("Previous"), partial(shell.navigation.set_query, step=step - 1), expand=2)
        if step
        else None,
        button(_("Finish"), finish, expand=3)
        if is_last
        else button(_("Next"), partial(shell.navigation.set_query, step=step + 1), expand=3),
    )
    if draw is None:
        return map_step(copy.sheet, copy.put, title, subtitle, bottom)
    return screen(title, draw(copy), subtitle=subtitle, bottom=bottom, page_key=str(step))


def _counter(copy: _Copy, title: str, detail: str, field: str) -> ft.Control:
    value = getattr(copy.sheet, field)

    def put(number: int) -> None:
        limits.check_number(number)
        copy.change(field, number)

    def step(by: int) -> None:
        put(max(0, getattr(copy.sheet, field) + by))

    def accept(number: int) -> None:
        put(number)
        copy.shell.panels.close()

    number = tappable(
        f"{title}, {value}",
        lambda: copy.shell.panels.open(lambda: panel(title, Keypad(value, accept))),
        strong(value, 34),
        bgcolor=theme.PAPER,
        padding=8,
        alignment=ft.Alignment.CENTER,
        expand=1,
    )
    fewer = icon_button("minus", _("{what}: one fewer", what=title), partial(step, -1))
    more = icon_button("plus", _("{what}: one more", what=title), partial(step, 1))
    return card(heading(title), muted(detail), row(fewer, number, more))


def _games(copy: _Copy) -> Cards:
    return [
        _counter(
            copy,
            _("Games so far"),
            _("The highest game number on your campaign sheet. No old scores are needed."),
            "games",
        ),
        _counter(
            copy,
            _("Unplaced checkmarks"),
            _("Earned, but not yet drawn on the map. Usually none."),
            "unplaced",
        ),
    ]


def _achievements(copy: _Copy) -> Cards:
    given, words = copy.sheet.from_track(), words_of(copy.sheet.edition)

    def tick(field: str, key: str) -> ft.Control:
        def toggle() -> None:
            copy.change(field, getattr(copy.sheet, field) ^ {key})

        return switch(words.achievement(key), "", key in getattr(copy.sheet, field), toggle)

    rules, held = copy.sheet.edition.blossoms, given | copy.sheet.ticked
    used = [tick("used_cards", key) for key in rules.single_use if key in held] if rules else []
    rest = sorted(copy.sheet.edition.achievements.keys() - given, key=words.achievement)
    known = text.listed(sorted(map(words.achievement, given)))
    return [
        muted(_("Tick those that are ticked on your campaign sheet.")),
        card(heading(_("From your map")), body(known), fill=theme.SOFT) if given else None,
        card(heading(_("Which cards are used up?")), *used, spacing=0) if used else None,
        card(*(tick("ticked", key) for key in rest), spacing=0),
    ]


def _summary(copy: _Copy) -> Cards:
    sheet = copy.sheet
    totals = card(
        figure(_("Games so far"), sheet.games),
        figure(_("Checked circles"), len(sheet.circles)),
        figure(_("Checked blossoms"), len(sheet.blossom_spaces)) if sheet.blossom_spaces else None,
        figure(_("Unplaced checkmarks"), sheet.unplaced),
        figure(_("Achievements"), len(sheet.ticked | sheet.from_track())),
    )
    doubts = [_doubt(sheet, *doubt) for doubt in sheet.doubts()]
    advice = card(
        heading(_("Worth a second look")),
        bullets(doubts),
        muted(_("If the paper says so, just finish: it is kept as you entered it.")),
        fill=theme.GOLD_SOFT,
    )
    later = muted(
        _(
            "You can add old scores and forgotten games later in History. They give no extra "
            "checkmarks."
        )
    )
    return [totals, advice if doubts else None, later]


def _doubt(sheet: PaperSheet, doubt: Oddity, key: str) -> str:
    words = words_of(sheet.edition)
    counts = {"checkmarks": text.checkmarks(sheet.checkmarks), "games": text.games(sheet.games)}
    match doubt:
        case Oddity.TOO_MANY_CHECKMARKS:
            return _("{checkmarks} for {games}: that is more than can be earned.", **counts)
        case Oddity.TOO_FEW_CHECKMARKS:
            return _("{checkmarks} for {games}: every game earns at least one.", **counts)
        case Oddity.HEXAGON_NOT_REACHED:
            return _(
                "{name} is ticked, but its hexagon is not reached.", name=words.achievement(key)
            )
    return _(
        "{name} usually comes later. Is a tick or a circle missing?", name=words.achievement(key)
    )
