"""The preview of a backup, an earlier version or a link, and taking it in."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import partial

import flet as ft

from companion.logbook.safekeeping import restore_choices, restoring
from companion.logbook.safekeeping.restore_choices import Choice, Decision, Fate, decide
from companion.logbook.safekeeping.restoring import Arrival, Contents, Match, Preview
from companion.rules.campaign.replay import replay
from companion.rules.merge.conflicts import Answer, Answers, Conflict
from companion.rules.merge.merging import Relation
from companion.rules.records.campaign import Campaign
from companion.ui import links, text, theme
from companion.ui.cards import standing
from companion.ui.cards.changes import show_gains
from companion.ui.cards.recency import last_played_on
from companion.ui.cards.sending import copy_button
from companion.ui.cards.village import village
from companion.ui.guard import component
from companion.ui.page.notices import Action
from companion.ui.screens.data import merge_changes, merge_questions
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets.basics import (
    CENTRED,
    MIDDLE,
    body,
    button,
    card,
    chip,
    chips,
    column,
    heading,
    muted,
    strong,
    tile,
)
from companion.ui.widgets.frame import buttons, screen

# The arguments are the ids to replace, the ids to leave, and the answers for each merge.
Apply = Callable[[Collection[str], Collection[str], Mapping[str, Answers]], Awaitable[None]]


@dataclass(frozen=True)
class Choosing:
    cards: list[ft.Control]
    # The action is None while a question is unanswered.
    apply: Action | None
    # What becomes of the campaigns that are not left as they are.
    fates: frozenset[Fate]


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
        shell.offer_undo(done, change)

    choosing = use_choosing(preview, apply)
    verb, done = _words_for(choosing.fates, contents.is_link)
    action = choosing.apply if choosing.fates else None
    cards = choosing.cards
    if contents.is_link and len(preview.arrivals) == 1 and preview.arrivals[0].here is None:
        cards = [_newcomer(shell, preview.arrivals[0])]
    return screen(
        _("From another phone") if contents.is_link else _("Restore"),
        [_wrong_place(shell), *cards],
        subtitle=_("Nothing changes until you tap {verb}", verb=verb) if choosing.fates else "",
        bottom=buttons(button(verb, action, expand=1)),
    )


def _words_for(fates: frozenset[Fate], is_link: bool) -> tuple[str, str]:
    """Returns the main button's label, and the notice that follows its tap."""
    if fates == {Fate.UPDATE}:
        return _("Update"), _("Updated.")
    if not is_link:
        return _("Restore"), _("Restored.")
    return (_("Replace"), _("Replaced.")) if Fate.REPLACE in fates else (_("Add"), _("Added."))


def _newcomer(shell: Shell, arrival: Arrival) -> ft.Control:
    """A campaign that is new here leaves nothing to choose."""
    progress, light = replay(arrival.campaign), theme.ON_HERO
    best, games = progress.best, text.games(len(progress.outcomes))
    score = _("Best score") + f" {best.total}" if best else ""
    return card(
        column(village(progress, shell.layout.column_width - 28, 230), horizontal_alignment=MIDDLE),
        heading(arrival.name, 26, color=light, text_align=CENTRED),
        strong(text.dotted(score, standing.rank_or_blank(best)), 18, light, text_align=CENTRED)
        if best
        else None,
        body(text.dotted(games, _("will be added")), 15, light, text_align=CENTRED),
        fill=theme.HERO,
        padding=ft.Padding.symmetric(vertical=24, horizontal=14),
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
    """Returns a card for each campaign, and the action for what is chosen on the cards."""
    chosen, set_chosen = ft.use_state(dict[str, Choice]())

    def choose(key: str, change: Callable[[Choice], Choice]) -> None:
        set_chosen(lambda now: {**now, key: change(now.get(key, Choice()))})

    decisions = decide(preview, chosen)
    thumbnails = {photo.name: photo.thumbnail for photo in preview.photos}
    cards = [_card(one, partial(choose, one.arrival.campaign.id), thumbnails) for one in decisions]
    having = {fate: restore_choices.having(decisions, fate) for fate in Fate}
    action = partial(apply, having[Fate.REPLACE], having[Fate.LEAVE], having[Fate.UPDATE])
    return Choosing(
        cards or [card(body(_("This file holds no group that can be read.")))],
        action if all(one.is_settled for one in decisions) else None,
        frozenset(fate for fate in Fate if having[fate]) - {Fate.LEAVE},
    )


def _card(
    decision: Decision,
    choose: Callable[[Callable[[Choice], Choice]], None],
    thumbnails: Mapping[str, bytes],
) -> ft.Control:
    def option(label: str, value: Fate) -> ft.Control:
        action = partial(choose, partial(replace, fate=value))
        return chip(label, fate is value, action, f"{label}, {name}", ticked=True)

    def answer(conflict: Conflict, value: Answer) -> None:
        choose(lambda now: replace(now, answers={**now.answers, conflict: value}))

    arrival, merged, choice = decision.arrival, decision.merged, decision.choice
    name, fate = (arrival.here or arrival).name, decision.fate
    games, leave = (
        text.games(len(arrival.campaign.games)),
        text.pgettext("a campaign in a file", "Leave as it is"),
    )
    if arrival.match is Match.IDENTICAL:
        detail = text.dotted(games, _("is here already"))
        if lacking := _lacking(arrival):
            return card(tile(arrival.name, detail, leading="check"), lacking)
        return tile(arrival.name, detail, leading="check", fill=theme.CARD)
    if arrival.here is None:
        outcome = _("will be added") if fate is Fate.ADD else _("will not be added")
        return card(
            tile(arrival.name, text.dotted(games, outcome), leading="plus"),
            _lacking(arrival),
            chips([option(_("Add"), Fate.ADD), option(leave, Fate.LEAVE)]),
            _waiting(arrival, fate),
        )
    outcomes = {
        Fate.LEAVE: _("This phone’s campaign stays as it is."),
        Fate.ADD: _("The other copy is added as “{name}”.", name=arrival.name),
        Fate.REPLACE: _(
            "This phone’s campaign is replaced. You can get it back under “Earlier versions”."
        ),
        Fate.UPDATE: _("New games and changes are added to this phone’s campaign."),
    }
    options = [(leave, Fate.LEAVE), (_("Keep both"), Fate.ADD), (_("Replace"), Fate.REPLACE)]
    title, questions = _("“{name}” is different in the other copy", name=name), []
    news = None
    if merged and decision.can_update:
        options.insert(0, (_("Update"), Fate.UPDATE))
        title, news = (
            _("“{name}” was played on both phones", name=name),
            merge_changes.summary(merged),
        )
        if merged.relation is Relation.FURTHER:
            title = _("The other copy of “{name}” is newer", name=name)
        if fate is Fate.UPDATE:
            questions = merge_questions.question_cards(merged, choice.answers, answer, thumbnails)
            questions.append(merge_changes.Changes(merged))
    elif merged:
        news = _("The other copy is older, and changes nothing.")
    return card(
        heading(title),
        strong(news, 15, theme.GOLD_TEXT) if news else None,
        *questions,
        tile(_("On this device"), _described(arrival.here)),
        tile(_("The other copy"), _described(arrival.campaign)),
        _lacking(arrival),
        chips([option(*one) for one in options]),
        muted(outcomes[fate]),
        _waiting(arrival, fate),
        border=ft.Border.all(2, theme.GOLD),
    )


def _waiting(arrival: Arrival, fate: Fate) -> ft.Control | None:
    if not (arrival.waiting and fate in (Fate.ADD, Fate.REPLACE)):
        return None
    comes = text.ngettext(
        "An unsaved sheet with {n} point comes too.",
        "An unsaved sheet with {n} points comes too.",
        arrival.waiting.total,
    )
    stays = _("If a sheet is being filled in here, that one stays.")
    return muted(f"{comes} {stays}" if fate is Fate.REPLACE else comes)


def _lacking(arrival: Arrival) -> ft.Control | None:
    if not (numbers := arrival.without_photo):
        return None
    title = text.ngettext(
        "{n} photo is missing from this file", "{n} photos are missing from this file", len(numbers)
    )
    return tile(title, text.game_numbers(numbers), leading="camera")


def _described(campaign: Campaign) -> str:
    progress, scoreless = replay(campaign), sum(game.total is None for game in campaign.games)
    return text.dotted(
        campaign.name,
        standing.summary(progress),
        _("{n} without a score", n=scoreless) if scoreless else "",
        text.ngettext("{n} checked circle", "{n} checked circles", len(progress.checked)),
        last_played_on(campaign),
    )
