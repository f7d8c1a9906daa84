"""What a merge with another copy of a campaign will change here."""

from collections.abc import Iterator
from dataclasses import replace

import flet as ft

from companion.rules.campaign.replay import replay
from companion.rules.edition.edition import Edition
from companion.rules.merge.merging import Merge
from companion.rules.records.campaign import Game, card_of
from companion.ui import explanations, text, theme
from companion.ui.editions import words_of
from companion.ui.guard import component
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import column, hexagon, soft_button, tile

# More new games than this wait behind a button. Whatever is changed or deleted is always shown.
_NEW_AT_ONCE = 10
# So many differing scores tell two sheets apart.
_TELLING = 3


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
    here, now, new = merged.here, merged.campaign, merged.new

    def line(picture: str, title: str, detail: str, fill: str = theme.SOFT) -> ft.Control:
        return tile(title, detail, leading=hexagon(picture, fill, 40))

    return column(
        *(
            line(
                "delete",
                _("Game {n} is deleted", n=here.number_of(game.id)),
                described(game, None, now.edition),
                theme.RED_SOFT,
            )
            for game in merged.deleted
        ),
        *(
            line(
                "edit",
                _("Game {n} is corrected", n=now.number_of(after.id)),
                _correction(before, after, now.edition),
            )
            for before, after in merged.corrected
        ),
        *(line("edit", title, detail) for title, detail in _of_the_group(merged)),
        *(
            line(
                "plus",
                _("Game {n} is new", n=now.number_of(game.id)),
                described(game, None, now.edition),
                theme.GOLD,
            )
            for game in new[:most]
        ),
        soft_button(_("Show more new games"), lambda: set_most(most + 50))
        if len(new) > most
        else None,
        spacing=0,
    )


def _from_to(before: object, after: object) -> str:
    return _("{before}, now {after}", before=before or _("none"), after=after or _("none"))


def _points(game: Game) -> str:
    total = game.total
    return _("No score") if total is None else ngettext("{n} point", "{n} points", total)


def _correction(before: Game, after: Game, edition: Edition) -> str:
    """Describes only what differs between the two forms of a game."""
    lines = dict.fromkeys(entry.line for entry in (*before.entries, *after.entries))
    changed = (words_of(edition).line(k) for k in lines if before.entry(k) != after.entry(k))
    pairs = (
        (_points(before), _points(after)),
        (text.short_date(before.played_on), text.short_date(after.played_on)),
        (text.listed(before.players), text.listed(after.players)),
        (_counting(before), _counting(after)),
        (text.duration(before.minutes), text.duration(after.minutes)),
    )
    return text.dotted(
        *(_from_to(*pair) for pair in pairs if pair[0] != pair[1]),
        "" if after.total_only or before.total_only else text.listed(changed),
        _note_change(before, after),
        ""
        if before.photo == after.photo
        else _("another photo")
        if after.photo
        else _("without its photo"),
        "" if before.hand_marks == after.hand_marks else _("Marked by hand"),
        "" if before.wrap_up == after.wrap_up else _("Blossoms"),
    )


def _note_change(before: Game, after: Game) -> str:
    if before.note == after.note:
        return ""
    if before.note and before.note in after.note:
        added = replace(after, note=after.note.replace(before.note, "", 1).strip())
        return _("Added to the note: {words}", words=_quoted(added))
    return _("Note: {change}", change=_from_to(_quoted(before), _quoted(after)))


def _counting(game: Game) -> str:
    return _("counts") if game.counts else _("does not count")


def _quoted(game: Game) -> str:
    return _("“{note}”", note=text.first_words(game.note)) if game.note else ""


def _of_the_group(merged: Merge) -> Iterator[tuple[str, str]]:
    here, now, words = merged.here, merged.campaign, words_of(merged.campaign.edition)
    if merged.is_reordered:
        yield _("The games are put in another order"), ""
    if now.name != here.name:
        yield _("The group is renamed"), _from_to(here.name, now.name)
    if now.archived != here.archived:
        yield (
            _("The group is archived") if now.archived else _("The group is no longer archived"),
            "",
        )
    players = here.players
    for renaming in merged.renamings:
        players = renaming.of_names(players)
        yield _("A player is renamed"), _from_to(renaming.old, renaming.new)
    if set(players) != set(now.players):
        yield _("Players"), _from_to(text.listed(players), text.listed(now.players))
    if now.add_ons != here.add_ons:
        names = (text.listed(map(words.add_on, sorted(one.add_ons))) for one in (here, now))
        yield _("Add-ons"), _from_to(*names)
    for key in sorted({key for key, _text in {*here.reminders} ^ {*now.reminders}}):
        title = _("Note on the card {name}", name=words.achievement(key))
        yield title, _from_to(here.reminder(key), now.reminder(key))
    for card in sorted({card_of(key) for key, _name in {*here.card_photos} ^ {*now.card_photos}}):
        before, after = ({*one.photos_of_card(card).values()} for one in (here, now))
        if before and before < after:
            yield words.achievement(card), _("Both photos stay.")
        else:
            yield (
                words.achievement(card),
                _("another photo") if after - before else _("without its photo"),
            )
    if here.first_collector and now.first_collector != here.first_collector:
        cards = (
            key and words.achievement(key) for key in (here.first_collector, now.first_collector)
        )
        yield _("Your first collector"), _from_to(*cards)
    if now.paper != here.paper:
        sums = (one.paper and text.checkmarks(one.paper.checkmarks) for one in (here, now))
        yield _("Copied from paper"), _from_to(*sums)
    if (ahead := replay(now).ahead) > replay(here).ahead:
        yield _("Unlocks you kept"), explanations.ahead(ahead)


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
        text.first_few(lines, _TELLING),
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
