"""The questions that only the players can settle in a merge with another copy of a campaign."""

from collections.abc import Callable, Mapping
from functools import partial

import flet as ft

from companion.rules.edition.edition import Edition
from companion.rules.editions import edition_of
from companion.rules.merge.conflicts import (
    Answer,
    Conflict,
    EditedTwice,
    SameAsSheet,
    SameEvening,
    TakenBack,
    TwoCollectors,
    TwoNames,
    TwoPapers,
    TwoPhotos,
    TwoReminders,
    TwoRoutes,
    answers_to,
)
from companion.rules.merge.merging import Merge
from companion.rules.records.campaign import PaperCopy
from companion.ui import explanations, text, theme
from companion.ui.cards.memories.photos import Picture
from companion.ui.editions import words_of
from companion.ui.page.notices import Action
from companion.ui.screens.merge.changes import described
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import card, column, icon, row
from companion.ui.widgets.buttons import tappable, tile
from companion.ui.widgets.speech import announced
from companion.ui.widgets.texts import body, heading, strong

_PHOTO = 84


def question_card(
    conflict: Conflict,
    merged: Merge,
    answer: Callable[[Answer], None],
    thumbnails: Mapping[str, bytes],
) -> ft.Control:
    """Asks one question. `thumbnails` are the photos that came with the other copy."""
    title, detail, options = _wording(conflict, merged)

    def one(value: Answer, words: tuple[str, str]) -> ft.Control:
        name = _photos(conflict).get(value)
        brought = thumbnails.get(name or "")
        face = row(
            Picture(name, _PHOTO, _PHOTO, small=True, brought=brought) if name else None,
            column(
                strong(words[0], 17, theme.GREEN),
                body(words[1]) if words[1] else None,
                spacing=2,
                expand=True,
            ),
            icon("next", theme.GREEN, 16),
            spacing=12,
        )
        # The next question's answers take these places, so a double tap must count once.
        act = partial(answer, value)
        return tappable(text.listed(words), act, face, once=True, bgcolor=theme.CARD, padding=14)

    return card(
        announced(heading(title, 20)),
        body(detail, 16),
        *map(one, answers_to(conflict), options),
        fill=theme.GOLD_SOFT,
        spacing=10,
    )


def answer_row(conflict: Conflict, merged: Merge, given: Answer, ask_again: Action) -> ft.Control:
    title, _detail, options = _wording(conflict, merged)
    words = text.dotted(*options[answers_to(conflict).index(given)])
    return tile(title, words, ask_again, trailing=icon("edit", theme.GREEN, 20), says=_("Change"))


def _photos(conflict: Conflict) -> dict[Answer, str | None]:
    """Maps each answer that decides on a photo to that photo's name."""
    match conflict:
        case TwoPhotos(here, there):
            return {Answer.HERE: here, Answer.THERE: there}
        case EditedTwice(mine, theirs):
            games = {Answer.HERE: mine, Answer.THERE: theirs}
            return {side: game.photo for side, game in games.items() if game}
    return {}


def _wording(conflict: Conflict, merged: Merge) -> tuple[str, str, list[tuple[str, str]]]:
    """Returns a conflict's title, its explanation, and a name and detail for each answer."""
    edition = edition_of(merged.here.edition_key)
    mine, theirs = _("As on this phone"), _("As on the other phone")
    match conflict:
        case SameEvening(here, there):
            return (
                _("Was this game scored on both phones?"),
                _("If so, choose the score to keep. Both notes stay.")
                if here.note and there.note
                else _("If so, choose the one to keep."),
                [
                    (_("Yes, keep this phone’s"), described(here, there, edition)),
                    (_("Yes, keep the other phone’s"), described(there, here, edition)),
                    (_("No, they are two games"), _("Both stay.")),
                ],
            )
        case SameAsSheet(here, there):
            return (
                _("Is this the game on your sheet?"),
                _("On your sheet: {game}", game=described(here, there, edition)),
                [
                    (_("Yes, clear the sheet"), described(there, here, edition)),
                    (_("No, they are two games"), _("Your sheet stays.")),
                ],
            )
        case TwoPhotos(game_id=game_id):
            return (
                _("Each phone has a photo of game {n}", n=merged.number_of(game_id)),
                _("There is room for one. Which one stays?"),
                [(mine, ""), (theirs, "")],
            )
        case TwoRoutes(here, there):
            return (
                _("The phones took two routes on the map"),
                _("You have checkmarks for only one. You give back what the other route unlocked."),
                [(mine, _route(here, edition)), (theirs, _route(there, edition))],
            )
        case TakenBack(lost):
            return (
                _("You would lose"),
                text.listed(explanations.prize(unlock, edition) for unlock in lost),
                [(_("Keep our unlocks"), ""), (_("Take them back"), "")],
            )
    title, on_this, on_other = _two_values(conflict, merged, edition)
    # `answers_to` says whether the third answer is offered.
    options = [(mine, on_this), (theirs, on_other), (_("Keep both"), "")]
    return title, _("Which one is right?"), options


def _two_values(
    conflict: EditedTwice | TwoNames | TwoReminders | TwoCollectors | TwoPapers,
    merged: Merge,
    edition: Edition,
) -> tuple[str, str, str]:
    """Words a thing that both phones changed: a title, its value here, and the other phone's."""
    card_name = words_of(edition).achievement
    match conflict:
        case EditedTwice(here, there):
            number = here and merged.here.number_of(here.id)
            if not number:
                title = _("A game was deleted here, but not on the other phone")
            elif there:
                title = _("Game {n} was changed on both phones", n=number)
            else:
                title = _("Game {n} was deleted on the other phone", n=number)
            return title, described(here, there, edition), described(there, here, edition)
        case TwoNames(here, there, ""):
            return _("The group was renamed on both phones"), here, there
        case TwoNames(here, there, player):
            return _("{name} was renamed on both phones", name=player), here, there
        case TwoReminders(here, there, key):
            return _("Each phone has a note on the card {name}", name=card_name(key)), here, there
        case TwoCollectors(here, there):
            title = _("Each phone chose a different first collector")
            return title, card_name(here), card_name(there)
        case TwoPapers(here, there, games_here, games_there):
            return (
                _("Each phone copied the paper sheet differently"),
                _paper(here, there, games_here, edition),
                _paper(there, here, games_there, edition),
            )


def _paper(paper: PaperCopy | None, other: PaperCopy | None, games: int, edition: Edition) -> str:
    if paper is None:
        return _("deleted")
    other, spaces = other or PaperCopy(0), len(paper.blossom_spaces)
    own = sorted(paper.achievements - other.achievements | paper.used_cards - other.used_cards)
    return text.dotted(
        text.games(games),
        text.checkmarks(paper.checkmarks),
        ngettext("{n} blossom space", "{n} blossom spaces", spaces) if spaces else "",
        text.listed(map(words_of(edition).achievement, own)),
    )


def _route(circles: tuple[str, ...], edition: Edition) -> str:
    places = dict.fromkeys(edition.map.path_of[circle].to for circle in circles)
    return ngettext(
        "{n} circle towards {places}",
        "{n} circles towards {places}",
        len(circles),
        places=text.listed(map(words_of(edition).place, places)),
    )
