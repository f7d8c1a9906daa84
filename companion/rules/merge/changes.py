"""What a merge will change on this phone. The screen and the command line only word the list."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import Any, NamedTuple

from companion.rules.campaign.replay import replay
from companion.rules.merge.merging import Merge
from companion.rules.records.campaign import Campaign, Game, card_of


class ChangeKind(Enum):
    """What changes. Each comment says what a change of these kinds holds before and after."""

    # The game.
    DELETED_GAME = auto()
    CORRECTED_GAME = auto()
    NEW_GAME = auto()
    # Nothing.
    GAME_ORDER = auto()
    # The campaign's field.
    GROUP_NAME = auto()
    ARCHIVED = auto()
    PLAYERS = auto()
    ADD_ONS = auto()
    FIRST_COLLECTOR = auto()
    PAPER_COPY = auto()
    CIRCLES = auto()
    # The name, the note, or the set of the photos' names.
    PLAYER_NAME = auto()
    CARD_NOTE = auto()
    CARD_PHOTOS = auto()
    # How many kept circles no checkmark has paid for.
    KEPT_CIRCLES = auto()


class MergeChange(NamedTuple):
    kind: ChangeKind
    before: Any = None
    after: Any = None
    # The game's number or the card's key, if it is about one.
    number: int = 0
    card: str = ""


class GameDetail(Enum):
    """What a correction can change. The values are the names in `Game`."""

    TOTAL = "total"
    DATE = "played_on"
    PLAYERS = "players"
    COUNTS = "counts"
    MINUTES = "minutes"
    LINES = "entries"
    NOTE = "note"
    PHOTO = "photo"
    HAND_MARKS = "hand_marks"
    WRAP_UP = "wrap_up"


def changes_of(merged: Merge) -> list[MergeChange]:
    """Lists the deleted and corrected games, the changes to the group, and last the new games."""
    was, now = (
        {game.id: n for n, game in enumerate(copy.games, 1)}
        for copy in (merged.here, merged.campaign)
    )
    return [
        *(MergeChange(ChangeKind.DELETED_GAME, g, None, was[g.id]) for g in merged.deleted),
        *(MergeChange(ChangeKind.CORRECTED_GAME, a, b, now[b.id]) for a, b in merged.corrected),
        *([MergeChange(ChangeKind.GAME_ORDER)] if merged.is_reordered else []),
        *(change for change in _compare_group(merged) if change.before != change.after),
        *(MergeChange(ChangeKind.NEW_GAME, None, g, now[g.id]) for g in merged.new),
    ]


def _compare_group(merged: Merge) -> Iterator[MergeChange]:
    """Yields the group's values before and after the merge, whether or not they differ."""
    here, now = merged.here, merged.campaign
    yield MergeChange(ChangeKind.GROUP_NAME, here.name, now.name)
    yield MergeChange(ChangeKind.ARCHIVED, here.archived, now.archived)
    players = here.players
    for renaming in merged.renamings:
        players = renaming.of_names(players)
        yield MergeChange(ChangeKind.PLAYER_NAME, renaming.old, renaming.new)
    if set(players) != set(now.players):
        yield MergeChange(ChangeKind.PLAYERS, players, now.players)
    yield MergeChange(ChangeKind.ADD_ONS, sorted(here.add_ons), sorted(now.add_ons))
    yield from _compare_cards(here, now)
    if here.first_collector:
        yield MergeChange(ChangeKind.FIRST_COLLECTOR, here.first_collector, now.first_collector)
    yield MergeChange(ChangeKind.PAPER_COPY, here.paper, now.paper)
    yield MergeChange(ChangeKind.CIRCLES, here.circles, now.circles)
    ahead = replay(here).ahead
    yield MergeChange(ChangeKind.KEPT_CIRCLES, ahead, max(ahead, replay(now).ahead))


def _compare_cards(here: Campaign, now: Campaign) -> Iterator[MergeChange]:
    for card in sorted(dict(here.reminders + now.reminders)):
        yield MergeChange(ChangeKind.CARD_NOTE, here.reminder(card), now.reminder(card), card=card)
    for card in sorted({card_of(key) for key, _name in here.card_photos + now.card_photos}):
        before, after = ({*copy.photos_of_card(card).values()} for copy in (here, now))
        yield MergeChange(ChangeKind.CARD_PHOTOS, before, after, card=card)


def corrected_details(before: Game, after: Game) -> list[GameDetail]:
    """Lists what differs between two forms of a game."""
    return [
        detail
        for detail in GameDetail
        if getattr(before, detail.value) != getattr(after, detail.value)
        if detail is not GameDetail.LINES or corrected_lines(before, after)
    ]


def corrected_lines(before: Game, after: Game) -> list[str]:
    """Lists the lines that differ. A game with only a total has none to compare."""
    if before.total_only or after.total_only:
        return []
    lines = dict.fromkeys(entry.line for entry in (*before.entries, *after.entries))
    return [line for line in lines if before.entry(line) != after.entry(line)]
