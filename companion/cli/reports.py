"""What the command line prints, in English only."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from companion.logbook.safekeeping import comparing
from companion.rules.edition.rewards import Prize
from companion.rules.editions import DEFAULT
from companion.rules.merge.changes import (
    ChangeKind,
    GameDetail,
    MergeChange,
    changes_of,
    corrected_details,
    corrected_lines,
)
from companion.rules.merge.conflicts import (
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
)
from companion.rules.merge.merging import Merge, Relation
from companion.rules.records.campaign import Game

# Words a change of each kind, in the order in which they are printed.
_CHANGES: dict[ChangeKind, Callable[[MergeChange], str]] = {
    ChangeKind.NEW_GAME: lambda c: f"new: game {c.number}, {_facts(c.after)}",
    ChangeKind.CORRECTED_GAME: lambda c: (
        f"corrected: game {c.number}, {_correction(c.before, c.after)}"
    ),
    ChangeKind.DELETED_GAME: lambda c: f"deleted: game {c.number}, {_facts(c.before)}",
    ChangeKind.GAME_ORDER: lambda _c: "the games are put in another order",
    ChangeKind.PLAYER_NAME: lambda c: f"renamed: {_from_to(c)}",
    ChangeKind.GROUP_NAME: lambda c: f"renamed: the group, now “{c.after}”",
    ChangeKind.ARCHIVED: lambda c: "archived" if c.after else "no longer archived",
    ChangeKind.PLAYERS: lambda c: f"players: {_from_to(c, ' & '.join)}",
    ChangeKind.ADD_ONS: lambda c: f"add-ons: {_from_to(c, ' & '.join)}",
    ChangeKind.CARD_NOTE: lambda c: f"note on the card {c.card}: {_from_to(c, _quoted)}",
    ChangeKind.CARD_PHOTOS: lambda c: (
        f"photos of the card {c.card}: "
        f"{len(c.after - c.before)} added, {len(c.before - c.after)} removed"
    ),
    ChangeKind.FIRST_COLLECTOR: lambda c: f"first collector: {_from_to(c)}",
    ChangeKind.PAPER_COPY: lambda c: (
        f"paper copy changed, checkmarks: {_from_to(c, lambda paper: str(paper.checkmarks))}"
    ),
    ChangeKind.CIRCLES: lambda _c: "the map has changed",
    ChangeKind.KEPT_CIRCLES: lambda c: f"circles kept and not yet paid for: {_from_to(c)}",
}
# Names the details of a corrected game, apart from its lines.
_DETAILS = {
    GameDetail.TOTAL: "total",
    GameDetail.DATE: "date",
    GameDetail.PLAYERS: "players",
    GameDetail.COUNTS: "whether it counts",
    GameDetail.MINUTES: "duration",
    GameDetail.NOTE: "note",
    GameDetail.PHOTO: "photo",
    GameDetail.HAND_MARKS: "marks by hand",
    GameDetail.WRAP_UP: "blossoms",
}


def campaigns(status: dict[str, Any]) -> Iterator[str]:
    for campaign in status["campaigns"]:
        yield campaign["name"]
        if campaign["edition"] != DEFAULT.key:
            yield f"  edition: {campaign['edition']}"
        yield f"  games: {len(campaign['games'])}"
        earned, waiting = campaign["checkmarks_earned"], campaign["checkmarks_to_place"]
        yield f"  checkmarks: {earned} earned, {waiting} to place"
        if ahead := campaign["circles_ahead"]:
            yield f"  circles kept and not yet paid for: {ahead}"
        for label, key in (("open boxes", "boxes_open"), ("open goals", "goals")):
            yield f"  {label}: {', '.join(map(str, campaign[key])) or 'none'}"
    if not status["campaigns"]:
        yield "No campaigns yet."


def games(count: int) -> str:
    return "1 game" if count == 1 else f"{count} games"


def restored(preview: comparing.Preview, replacing: bool, merges: Mapping[str, Merge]) -> list[str]:
    lines = [
        _merge_report(merges[one.campaign.id])
        if one.campaign.id in merges
        else _arrival(one, replacing)
        for one in preview.arrivals
    ]
    lines += [
        f"Note: the file lacks {photos_of(one.campaign.name, one.without_photo)}."
        for one in preview.arrivals
        if one.without_photo
    ]
    return lines or ["The backup holds no campaigns."]


def photos_of(group: str, numbers: Sequence[int], cards: int = 0) -> str:
    of_games = f"the {'photos of games' if numbers[1:] else 'photo of game'} "
    parts = (
        of_games + ", ".join(map(str, numbers)) if numbers else "",
        f"{cards} card photo{'s' * (cards > 1)}" if cards else "",
    )
    return f"{' and '.join(filter(None, parts))} of “{group}”"


def _arrival(arrival: comparing.Arrival, replacing: bool) -> str:
    start = f"{arrival.campaign.name} ({games(len(arrival.campaign.games))})"
    if arrival.here is None:
        return f"{start}: added as “{arrival.name}”"
    if arrival.match is comparing.Match.IDENTICAL:
        return f"{start}: skipped, identical to “{arrival.here.name}”"
    here = f"“{arrival.here.name}” ({games(len(arrival.here.games))})"
    if replacing:
        return f"{start}: replaces {here}"
    return f"{start}: differs from {here}; both are kept, this one as “{arrival.name}”"


def _merge_report(merged: Merge) -> str:
    if merged.campaign == merged.here:
        which = "is older" if merged.relation is Relation.OLDER else "has nothing new"
        return f"{merged.here.name}: the copy in the file {which}, so nothing changes"
    new, corrected, deleted = merged.new, merged.corrected, merged.deleted
    counts = (
        f"{len(new)} new game{'' if len(new) == 1 else 's'}" if new else "",
        f"{len(corrected)} corrected" if corrected else "",
        f"{len(deleted)} deleted" if deleted else "",
    )
    changes = sorted(changes_of(merged), key=lambda change: [*_CHANGES].index(change.kind))
    summary = f"{merged.here.name}: updated, {', '.join(filter(None, counts)) or 'no new games'}"
    return "\n  ".join((summary, *(_CHANGES[change.kind](change) for change in changes)))


def _from_to(change: MergeChange, word: Callable[[Any], str] = str) -> str:
    return ", now ".join(word(one) if one else "none" for one in (change.before, change.after))


def _quoted(note: str) -> str:
    return f"“{' '.join(note.split())}”"


def _correction(before: Game, after: Game) -> str:
    names = _DETAILS | {GameDetail.LINES: ", ".join(corrected_lines(before, after))}
    changed = ", ".join(names[detail] for detail in corrected_details(before, after))
    facts = f"{_facts(before)}, now {_facts(after)}"
    return f"{facts} (changed: {changed})" if changed else facts


def _facts(game: Game) -> str:
    score = "no score" if game.total is None else f"{game.total} points"
    return f"{score} on {game.played_on}" if game.played_on else score


def conflicts(merged: Merge) -> list[str]:
    return [f"“{merged.here.name}”: {_conflict(one, merged)}." for one in merged.unanswered]


def _conflict(conflict: Conflict, merged: Merge) -> str:
    match conflict:
        case EditedTwice(here, there):
            return _edited_twice(merged.here.number_of(here.id) if here else None, there)
        case SameEvening() | SameAsSheet():
            return _look_alike(conflict, merged.here.number_of(conflict.here.id))
        case TwoPhotos(game_id=game_id):
            return f"the copies have different photos of game {merged.number_of(game_id)}"
        case TwoRoutes():
            return "the copies took two routes on the map, which cannot both be paid for"
        case TwoNames(here, there, player):
            return f"{player or 'the group'} is called “{here}” here and “{there}” in the file"
        case TwoReminders(achievement=key):
            return f"the copies have different reminders for {key}"
        case TwoCollectors(here, there):
            return f"the first collector is {here} here and {there} in the file"
        case TwoPapers():
            return "the paper sheet was copied differently in the two"
        case TakenBack(lost):
            names = (f"Box {one.box}" if one.prize is Prize.BOX else one.key for one in lost)
            return f"the update would take back {', '.join(names)}"


def _edited_twice(number: int | None, there: Game | None) -> str:
    if number is None:
        return f"a game of {there and there.total} points was deleted here and edited in the file"
    deed = "edited in both copies" if there else "edited here and deleted in the file"
    return f"game {number} was {deed}"


def _look_alike(pair: SameEvening | SameAsSheet, number: int | None) -> str:
    both = f"({pair.here.total} points) and a game in the file ({pair.there.total} points)"
    if isinstance(pair, SameAsSheet):
        return f"the unsaved sheet {both} look like one game"
    return f"game {number} {both} look like one evening scored on both phones"
