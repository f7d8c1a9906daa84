"""The preview of a backup, a snapshot or a link, and taking it in."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial

import flet as ft

from companion.logbook import restoring
from companion.logbook.restoring import Arrival, Contents, Match, Preview
from companion.rules.campaign import Campaign
from companion.rules.conflicts import Answer, Conflict
from companion.rules.copies import Answers, Join, Relation
from companion.rules.replay import replay
from companion.ui import links, text, theme
from companion.ui.guard import component
from companion.ui.page.notices import Action
from companion.ui.screens import joining
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets import standing
from companion.ui.widgets.basics import (
    body,
    button,
    card,
    chip,
    chips,
    heading,
    muted,
    strong,
    tile,
)
from companion.ui.widgets.changes import show_gains
from companion.ui.widgets.frame import buttons, screen
from companion.ui.widgets.sending import copy_button

# Given the ids to replace, those to leave, and the answers for those to update.
Apply = Callable[[Collection[str], Collection[str], Mapping[str, Answers]], Awaitable[None]]


class _Fate(Enum):
    LEAVE = auto()
    ADD = auto()
    REPLACE = auto()
    UPDATE = auto()


@dataclass(frozen=True)
class _Choice:
    fate: _Fate | None = None
    answers: Answers = field(default_factory=dict)


@dataclass(frozen=True)
class Choosing:
    cards: list[ft.Control]
    # None while a question is open.
    apply: Action | None
    changes_something: bool
    only_updates: bool


@component
def Restore(shell: Shell, contents: Contents) -> ft.Control:
    preview = ft.use_memo(lambda: restoring.preview(shell.book, contents), [shell.drawing.version])

    async def apply(
        replacing: Collection[str], leaving: Collection[str], updating: Mapping[str, Answers]
    ) -> None:
        earlier = shell.book.progress(*updating) if len(updating) == 1 else None
        change = await restoring.apply(shell.book, preview, replacing, leaving, updating)
        if earlier and len(change.steps) == 1:
            shell.navigation.go(links.group(earlier))
            show_gains(earlier)
        else:
            shell.navigation.go("/")
        done = _("Added.") if contents.is_link else _("Restored.")
        shell.offer_undo(_("Updated.") if choosing.only_updates else done, change)

    choosing = use_choosing(preview, apply)
    verb = _("Add") if contents.is_link else _("Restore")
    verb = _("Update") if choosing.only_updates else verb
    action = choosing.apply if choosing.changes_something else None
    return screen(
        _("From another phone") if contents.is_link else _("Restore"),
        [_wrong_place(shell), *choosing.cards],
        subtitle=_("Nothing changes until you tap {verb}", verb=verb)
        if choosing.changes_something
        else "",
        bottom=buttons(button(verb, action, expand=1)),
    )


def _wrong_place(shell: Shell) -> ft.Control | None:
    """A tapped link never opens in an iPhone's Home Screen app, whose games are kept apart."""
    browser = shell.link.browser
    is_apart = browser.is_inside_another_app or (browser.is_ios and not browser.is_installed)
    if shell.app.device.is_shared or not (is_apart and "campaign" in shell.navigation.query):
        return None
    return card(
        heading(_("This is not the app on your Home Screen")),
        body(
            _(
                "What you add here stays in this browser. Copy the link, open the app from your "
                "Home Screen, and choose “Paste a link” in Settings."
            )
        ),
        copy_button(f"{browser.home}#{shell.navigation.route}", is_main=True),
        fill=theme.GOLD_SOFT,
    )


def use_choosing(preview: Preview, apply: Apply) -> Choosing:
    """A card for each campaign, and what is chosen on them."""
    chosen, set_chosen = ft.use_state(dict[str, _Choice]())

    def choose(key: str, change: Callable[[_Choice], _Choice]) -> None:
        set_chosen(lambda now: {**now, key: change(now.get(key, _Choice()))})

    first = Match.NEW if preview.is_snapshot else Match.DIFFERS
    cards, is_settled = [], True
    having: dict[_Fate, dict[str, Answers]] = {fate: {} for fate in _Fate}
    for arrival in sorted(
        preview.arrivals, key=lambda a: (a.match is not first, a.match is Match.IDENTICAL)
    ):
        key = arrival.campaign.id
        choice = chosen.get(key, _Choice())
        # A snapshot is opened for what is missing, and every other group has moved on since.
        joined = None if preview.is_snapshot else arrival.joined(choice.answers)
        if arrival.match is Match.DIFFERS:
            is_news = joined and (joined.conflicts or joined.campaign != joined.here)
            choice = replace(choice, fate=choice.fate or (_Fate.UPDATE if is_news else _Fate.LEAVE))
        if arrival.match is not Match.IDENTICAL:
            having[choice.fate or _Fate.ADD][key] = choice.answers
        is_settled &= not (joined and joined.unanswered and choice.fate is _Fate.UPDATE)
        cards.append(_card(arrival, joined, choice, partial(choose, key)))
    restores = having[_Fate.ADD] or having[_Fate.REPLACE]
    action = partial(apply, having[_Fate.REPLACE], having[_Fate.LEAVE], having[_Fate.UPDATE])
    return Choosing(
        cards or [card(body(_("This file holds no group that can be read.")))],
        action if is_settled else None,
        bool(restores or having[_Fate.UPDATE]),
        bool(having[_Fate.UPDATE] and not restores),
    )


def _card(
    arrival: Arrival,
    joined: Join | None,
    choice: _Choice,
    choose: Callable[[Callable[[_Choice], _Choice]], None],
) -> ft.Control:
    def option(label: str, value: _Fate) -> ft.Control:
        action = partial(choose, partial(replace, fate=value))
        return chip(label, fate is value, action, f"{label}, {name}", ticked=True)

    def answer(conflict: Conflict, value: Answer) -> None:
        choose(lambda now: replace(now, answers={**now.answers, conflict: value}))

    name, fate = (arrival.here or arrival).name, choice.fate or _Fate.ADD
    games, leave = text.games(len(arrival.campaign.games)), _("Leave as it is")
    if arrival.match is Match.IDENTICAL:
        detail = text.dotted(games, _("is here already"))
        return tile(arrival.name, detail, leading="check", fill=theme.CARD)
    if arrival.here is None:
        outcome = _("will be added") if fate is _Fate.ADD else _("will not be added")
        return card(
            tile(arrival.name, text.dotted(games, outcome), leading="plus"),
            chips([option(_("Add"), _Fate.ADD), option(leave, _Fate.LEAVE)]),
        )
    outcomes = {
        _Fate.LEAVE: _("The one here stays, and the other copy is not used."),
        _Fate.ADD: _("The other copy is added as “{name}”.", name=arrival.name),
        _Fate.REPLACE: _("The one here is replaced, and stays under “Earlier versions”."),
        _Fate.UPDATE: _("The one here gets what is new in the other copy."),
    }
    options = [(leave, _Fate.LEAVE), (_("Keep both"), _Fate.ADD), (_("Replace"), _Fate.REPLACE)]
    title, questions = _("“{name}” differs", name=name), []
    news = None
    if joined and (joined.conflicts or joined.campaign != joined.here):
        options.insert(0, (_("Update"), _Fate.UPDATE))
        title, news = _("“{name}” was played on both phones", name=name), joining.summary(joined)
        if joined.relation is Relation.FURTHER:
            title = _("“{name}” is further on in the other copy", name=name)
        if fate is _Fate.UPDATE:
            questions = joining.question_cards(joined, choice.answers, answer)
    elif joined:
        news = _("The other copy is older, and changes nothing.")
    return card(
        heading(title),
        strong(news, 15, theme.GOLD_TEXT) if news else None,
        *questions,
        tile(_("On this device"), _described(arrival.here)),
        tile(_("The other copy"), _described(arrival.campaign)),
        chips([option(*one) for one in options]),
        muted(outcomes[fate]),
        border=ft.Border.all(2, theme.GOLD),
    )


def _described(campaign: Campaign) -> str:
    progress, scoreless = replay(campaign), sum(game.total is None for game in campaign.games)
    return text.dotted(
        campaign.name,
        standing.summary(progress),
        _("{n} without a score", n=scoreless) if scoreless else "",
        text.ngettext("{n} checked circle", "{n} checked circles", len(progress.checked)),
        standing.last_played(campaign),
    )
