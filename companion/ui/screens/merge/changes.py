"""The changes of a merge with another copy of a campaign, in words and as rows."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import flet as ft

from companion.rules.edition.edition import Edition
from companion.rules.merge.changes import (
    ChangeKind,
    GameDetail,
    MergeChange,
    changes_of,
    corrected_details,
    corrected_lines,
)
from companion.rules.merge.merging import Merge
from companion.rules.records.campaign import Game
from companion.ui import explanations, text, theme
from companion.ui.editions import words_of
from companion.ui.guard import component
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import column, hexagon
from companion.ui.widgets.buttons import soft_button, tile

# More new games than this wait behind a button. Whatever is changed or deleted is always shown.
_NEW_AT_ONCE = 10
# A game's description names at most this many lines that differ.
_MOST_LINES = 3
_SIGNS = {
    ChangeKind.DELETED_GAME: ("delete", theme.RED_SOFT),
    ChangeKind.NEW_GAME: ("plus", theme.GOLD),
}

# Gives a change of each kind its title and its detail.
_WORDING: dict[ChangeKind, Callable[[MergeChange, Edition], tuple[str, str]]] = {
    ChangeKind.DELETED_GAME: lambda c, edition: (
        _("Game {n} is deleted", n=c.number),
        described(c.before, None, edition),
    ),
    ChangeKind.CORRECTED_GAME: lambda c, edition: (
        _("Game {n} is corrected", n=c.number),
        _correction(c.before, c.after, edition),
    ),
    ChangeKind.NEW_GAME: lambda c, edition: (
        _("Game {n} is new", n=c.number),
        described(c.after, None, edition),
    ),
    ChangeKind.GAME_ORDER: lambda _c, _e: (_("The games are put in another order"), ""),
    ChangeKind.GROUP_NAME: lambda c, _e: (_("The group is renamed"), _from_to(c.before, c.after)),
    ChangeKind.ARCHIVED: lambda c, _e: (
        _("The group is archived") if c.after else _("The group is no longer archived"),
        "",
    ),
    ChangeKind.PLAYER_NAME: lambda c, _e: (_("A player is renamed"), _from_to(c.before, c.after)),
    ChangeKind.PLAYERS: lambda c, _e: (_("Players"), _from_to(c.before, c.after, text.listed)),
    ChangeKind.ADD_ONS: lambda c, edition: (
        _("Add-ons"),
        _from_to(c.before, c.after, lambda keys: text.listed(map(words_of(edition).add_on, keys))),
    ),
    ChangeKind.CARD_NOTE: lambda c, edition: (
        _("Note on the card {name}", name=words_of(edition).achievement(c.card)),
        _from_to(c.before, c.after),
    ),
    ChangeKind.CARD_PHOTOS: lambda c, edition: (
        words_of(edition).achievement(c.card),
        _card_photos(c.before, c.after),
    ),
    ChangeKind.FIRST_COLLECTOR: lambda c, edition: (
        _("Your first collector"),
        _from_to(c.before, c.after, words_of(edition).achievement),
    ),
    ChangeKind.PAPER_COPY: lambda c, _e: (
        _("Copied from paper"),
        _from_to(c.before, c.after, lambda paper: text.checkmarks(paper.checkmarks)),
    ),
    ChangeKind.KEPT_CIRCLES: lambda c, _e: (_("Unlocks you kept"), explanations.ahead(c.after)),
}


def summary(merged: Merge) -> str:
    new, corrected, deleted = len(merged.new), len(merged.corrected), len(merged.deleted)
    return text.listed(
        (
            ngettext("{n} new game", "{n} new games", new) if new else "",
            ngettext("{n} corrected", "{n} corrected", corrected) if corrected else "",
            ngettext("{n} deleted", "{n} deleted", deleted) if deleted else "",
            _("the map has changed") if merged.campaign.circles != merged.here.circles else "",
        )
    ) or _("No new games")


@component
def Changes(merged: Merge) -> ft.Control:
    most, set_most = ft.use_state(_NEW_AT_ONCE)
    edition, changes = merged.campaign.edition, changes_of(merged)
    # The new games come last, and the summary has named the map.
    listed = [change for change in changes if change.kind is not ChangeKind.CIRCLES]
    hidden = max(0, sum(change.kind is ChangeKind.NEW_GAME for change in listed) - most)

    def one(change: MergeChange) -> ft.Control:
        picture, fill = _SIGNS.get(change.kind, ("edit", theme.SOFT))
        return tile(*_WORDING[change.kind](change, edition), leading=hexagon(picture, fill, 40))

    return column(
        *map(one, listed[: len(listed) - hidden]),
        soft_button(_("Show more new games"), lambda: set_most(most + 50)) if hidden else None,
        spacing=0,
    )


def _from_to(before: Any, after: Any, word: Callable[[Any], str] = str) -> str:
    old, new = (word(value) if value else _("none") for value in (before, after))
    return _("{before}, now {after}", before=old, after=new)


def _card_photos(before: set[str], after: set[str]) -> str:
    if before and before < after:
        return _("Both photos stay.")
    return _("another photo") if after - before else _("without its photo")


def _points(game: Game) -> str:
    total = game.total
    return _("No score") if total is None else ngettext("{n} point", "{n} points", total)


def _correction(before: Game, after: Game, edition: Edition) -> str:
    """Describes only what differs between the two forms of a game."""
    wording = {
        GameDetail.TOTAL: _from_to(before, after, _points),
        GameDetail.DATE: _from_to(
            text.short_date(before.played_on), text.short_date(after.played_on)
        ),
        GameDetail.PLAYERS: _from_to(before.players, after.players, text.listed),
        GameDetail.COUNTS: _from_to(before, after, _whether_it_counts),
        GameDetail.MINUTES: _from_to(before.minutes, after.minutes, text.duration),
        GameDetail.LINES: text.listed(map(words_of(edition).line, corrected_lines(before, after))),
        GameDetail.NOTE: _note_change(before, after),
        GameDetail.PHOTO: _("another photo") if after.photo else _("without its photo"),
        GameDetail.HAND_MARKS: _("Marked by hand"),
        GameDetail.WRAP_UP: _("Blossoms"),
    }
    return text.dotted(*(wording[detail] for detail in corrected_details(before, after)))


def _note_change(before: Game, after: Game) -> str:
    if before.note and before.note in after.note:
        added = replace(after, note=after.note.replace(before.note, "", 1).strip())
        return _("Added to the note: {words}", words=_quoted(added))
    return _("Note: {change}", change=_from_to(_quoted(before), _quoted(after)))


def _whether_it_counts(game: Game) -> str:
    return _("counts") if game.counts else _("does not count")


def _quoted(game: Game) -> str:
    return _("“{note}”", note=text.first_words(game.note)) if game.note else ""


def described(game: Game | None, other: Game | None, edition: Edition) -> str:
    """Describes a game by its date, its total, and whatever else tells it from `other`."""
    if game is None:
        return _("deleted")
    other, words = other or Game(""), words_of(edition)
    differing = (e for e in game.entries if other.entries and e != other.entry(e.line))
    lines = [f"{words.line(e.line)} {e.points}" for e in differing if not game.total_only]
    return text.dotted(
        text.short_date(game.played_on),
        _points(game),
        text.first_few(lines, _MOST_LINES),
        text.listed(game.players),
        text.duration(game.minutes) if game.minutes != other.minutes else "",
        "" if game.counts else _("does not count"),
        _("Marked by hand") if game.hand_marks and game.hand_marks != other.hand_marks else "",
        _("with a photo of its own") if game.photo and game.photo != other.photo else "",
        ngettext(
            "{n} blossom paid", "{n} blossoms paid", sum(one.blossoms for one in game.wrap_up.spent)
        )
        if game.wrap_up != other.wrap_up
        else "",
        game.note[:200] if game.note != other.note else "",
    )
