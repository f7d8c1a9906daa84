"""The questions that only the players can settle in a merge with another copy of a campaign."""

from collections.abc import Callable, Mapping
from functools import partial

import flet as ft

from companion.rules.edition.edition import Edition
from companion.rules.editions import edition_of
from companion.rules.merge.conflicts import (
    Answer,
    Answers,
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
from companion.ui.cards.photos import Picture
from companion.ui.editions import words_of
from companion.ui.screens.data.merge_changes import described
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import card, heading, muted, switch

_PHOTO = 72


def question_cards(
    merged: Merge,
    answers: Answers,
    answer: Callable[[Conflict, Answer], None],
    thumbnails: Mapping[str, bytes],
) -> list[ft.Control]:
    """Draws a card for each conflict. `thumbnails` are the photos that came with the other copy."""

    def photo(name: str | None) -> ft.Control | None:
        if not name:
            return None
        return Picture(name, _PHOTO, _PHOTO, small=True, brought=thumbnails.get(name))

    def one(conflict: Conflict) -> ft.Control:
        title, detail, options = _worded(conflict, merged)
        photos = _photos(conflict)
        switches = (
            switch(
                *words,
                answers.get(conflict) is value,
                partial(answer, conflict, value),
                trailing=photo(photos.get(value)),
            )
            for value, words in zip(answers_to(conflict), options, strict=False)
        )
        return card(heading(title, 15), muted(detail), *switches, fill=theme.GOLD_SOFT, spacing=4)

    return [*map(one, merged.conflicts)]


def _photos(conflict: Conflict) -> dict[Answer, str | None]:
    """Maps each answer that decides on a photo to that photo's name."""
    match conflict:
        case TwoPhotos(here, there):
            return {Answer.HERE: here, Answer.THERE: there}
        case EditedTwice(mine, theirs):
            games = {Answer.HERE: mine, Answer.THERE: theirs}
            return {side: game.photo for side, game in games.items() if game}
    return {}


def _worded(conflict: Conflict, merged: Merge) -> tuple[str, str, list[tuple[str, str]]]:
    """Returns a conflict's title, its explanation, and a name and detail for each answer."""
    edition, mine, theirs = (
        edition_of(merged.here.edition_key),
        _("This phone’s"),
        _("The other one’s"),
    )
    match conflict:
        case EditedTwice(here, there):
            number = here and merged.here.number_of(here.id)
            return (
                _("Game {n} was changed on both phones", n=number)
                if number
                else _("A game was deleted here, and changed on the other phone"),
                _("Which one is right?"),
                [
                    (mine, described(here, there, edition)),
                    (theirs, described(there, here, edition)),
                ],
            )
        case SameEvening(here, there):
            return (
                _("Was this game scored on both phones?"),
                _("If so, choose the score to keep. Both notes stay.")
                if here.note and there.note
                else _("If so, choose the one to keep."),
                [
                    (mine, described(here, there, edition)),
                    (theirs, described(there, here, edition)),
                    (_("They are two games"), ""),
                ],
            )
        case SameAsSheet(here, there):
            return (
                _("Is this the game on your sheet?"),
                _("On your sheet: {game}", game=described(here, there, edition)),
                [
                    (_("Yes, clear the sheet"), described(there, here, edition)),
                    (_("They are two games"), _("Your sheet stays.")),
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
        case TwoNames(here, there, player):
            return (
                _("{name} was renamed on both phones", name=player)
                if player
                else _("The group was renamed on both phones"),
                _("Which one is right?"),
                [(mine, here), (theirs, there)],
            )
        case TwoReminders(here, there, key):
            return (
                _(
                    "Each phone has a note on the card {name}",
                    name=words_of(edition).achievement(key),
                ),
                _("Which one is right?"),
                [(mine, here), (theirs, there), (_("Keep both"), "")],
            )
        case TwoCollectors(here, there):
            name = words_of(edition).achievement
            return (
                _("Each phone chose a different first collector"),
                _("Which one is right?"),
                [(mine, name(here)), (theirs, name(there))],
            )
        case TwoPapers(here, there, games_here, games_there):
            return (
                _("Each phone copied the paper sheet differently"),
                _("Which one is right?"),
                [
                    (mine, _paper(here, there, games_here, edition)),
                    (theirs, _paper(there, here, games_there, edition)),
                ],
            )
        case TakenBack(lost):
            return (
                _("You would lose"),
                text.listed(explanations.prize(unlock, edition) for unlock in lost),
                [(_("Keep our unlocks"), ""), (_("Take them back"), "")],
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
