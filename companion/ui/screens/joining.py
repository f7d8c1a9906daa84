"""What an update from another copy of a campaign brings, and the questions that it raises."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.rules.campaign import Game
from companion.rules.conflicts import (
    Answer,
    Conflict,
    EditedTwice,
    SameEvening,
    TakenBack,
    TwoRoutes,
)
from companion.rules.copies import Answers, Join
from companion.rules.edition import Edition
from companion.rules.editions import edition_of
from companion.ui import explanations, text, theme
from companion.ui.editions import words_of
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import card, heading, muted, switch


def summary(joined: Join) -> str:
    new, corrected, deleted = joined.new, joined.corrected, joined.deleted
    return text.listed(
        (
            ngettext("{n} new game", "{n} new games", new) if new else "",
            ngettext("{n} corrected", "{n} corrected", corrected) if corrected else "",
            ngettext("{n} deleted", "{n} deleted", deleted) if deleted else "",
            _("the map has changed") if joined.campaign.circles != joined.here.circles else "",
        )
    ) or _("No new games")


def question_cards(
    joined: Join, answers: Answers, answer: Callable[[Conflict, Answer], None]
) -> list[ft.Control]:
    def one(conflict: Conflict) -> ft.Control:
        title, detail, options = _worded(conflict, joined)
        switches = (
            switch(*words, answers.get(conflict) is value, partial(answer, conflict, value))
            for value, words in zip(Answer, options, strict=False)
        )
        return card(heading(title, 15), muted(detail), *switches, fill=theme.GOLD_SOFT, spacing=4)

    return [*map(one, joined.conflicts)]


def _worded(conflict: Conflict, joined: Join) -> tuple[str, str, list[tuple[str, str]]]:
    """A title, an explanation, and a name and detail for each answer."""
    edition, mine, theirs = edition_of(joined.here.edition), _("This phone’s"), _("The other one’s")
    match conflict:
        case EditedTwice(here, there):
            number = here and joined.here.number_of(here.id)
            return (
                _("Game {n} was changed on both phones", n=number)
                if number
                else _("A game was deleted here, and changed on the other phone"),
                _("Which one is right?"),
                [(mine, _game(here, there, edition)), (theirs, _game(there, here, edition))],
            )
        case SameEvening(here, there):
            return (
                _("Was this game scored on both phones?"),
                _("If so, choose the one to keep."),
                [
                    (mine, _game(here, there, edition)),
                    (theirs, _game(there, here, edition)),
                    (_("They are two games"), ""),
                ],
            )
        case TwoRoutes(here, there):
            return (
                _("The phones took two routes on the map"),
                _("Your checkmarks pay for only one. What the other has unlocked goes back."),
                [(mine, _route(here, edition)), (theirs, _route(there, edition))],
            )
        case TakenBack(lost):
            return (
                _("This change would lose"),
                text.listed(explanations.prize(unlock, edition) for unlock in lost),
                [(_("Keep our unlocks"), ""), (_("Take them back"), "")],
            )


def _game(game: Game | None, other: Game | None, edition: Edition) -> str:
    """Its date and total, and whatever else tells it from the other."""
    if game is None:
        return _("deleted")
    other, words = other or Game(""), words_of(edition)
    lines = (e for e in game.entries if other.entries and e != other.entry(e.line))
    return text.dotted(
        text.short_date(game.played_on),
        _("No score") if game.total is None else ngettext("{n} point", "{n} points", game.total),
        "" if game.total_only else text.listed(f"{words.line(e.line)} {e.points}" for e in lines),
        text.listed(game.players),
        "" if game.counts else _("does not count"),
        _("Marked by hand") if game.rulings and game.rulings != other.rulings else "",
        _("with a photo of its own") if game.photo and game.photo != other.photo else "",
        _(
            "{blossoms} paid",
            blossoms=text.blossoms(sum(one.blossoms for one in game.wrap_up.spent)),
        )
        if game.wrap_up != other.wrap_up
        else "",
        game.note[:200] if game.note != other.note else "",
    )


def _route(circles: tuple[str, ...], edition: Edition) -> str:
    places = dict.fromkeys(edition.map.path_of[circle].to for circle in circles)
    return ngettext(
        "{n} circle towards {places}",
        "{n} circles towards {places}",
        len(circles),
        places=text.listed(map(words_of(edition).place, places)),
    )
