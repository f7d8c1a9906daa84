"""What the command line prints, in English only."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from companion.logbook.safekeeping import comparing
from companion.rules.edition.rewards import Prize
from companion.rules.editions import DEFAULT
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
        _merged(merges[one.campaign.id]) if one.campaign.id in merges else _arrival(one, replacing)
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


def _merged(merged: Merge) -> str:
    if merged.campaign == merged.here:
        which = "is older" if merged.relation is Relation.OLDER else "has nothing new"
        return f"{merged.here.name}: the copy in the file {which}, so nothing changes"
    here, now = merged.here, merged.campaign
    new, corrected, deleted = merged.new, merged.corrected, merged.deleted
    counts = (
        f"{len(new)} new game{'' if len(new) == 1 else 's'}" if new else "",
        f"{len(corrected)} corrected" if corrected else "",
        f"{len(deleted)} deleted" if deleted else "",
    )
    changes = (
        *(f"new: game {now.number_of(game.id)}, {_facts(game)}" for game in new),
        *(
            f"corrected: game {now.number_of(b.id)}, {_facts(a)}, now {_facts(b)}"
            for a, b in corrected
        ),
        *(f"deleted: game {here.number_of(game.id)}, {_facts(game)}" for game in deleted),
        *(f"renamed: {one.old}, now {one.new}" for one in merged.renamings),
        f"renamed: the group, now “{now.name}”" if now.name != here.name else "",
        ""
        if now.archived == here.archived
        else "archived"
        if now.archived
        else "no longer archived",
    )
    summary = f"{here.name}: updated, {', '.join(filter(None, counts)) or 'no new games'}"
    return "\n  ".join(filter(None, (summary, *changes)))


def _facts(game: Game) -> str:
    score = "no score" if game.total is None else f"{game.total} points"
    return f"{score} on {game.played_on}" if game.played_on else score


def conflicts(merged: Merge) -> list[str]:
    return [f"“{merged.here.name}”: {_conflict(one, merged)}." for one in merged.unanswered]


def _conflict(conflict: Conflict, merged: Merge) -> str:
    match conflict:
        case EditedTwice(None, there):
            return (
                f"a game of {there and there.total} points was deleted here and edited in the file"
            )
        case EditedTwice(here, there):
            deed = "edited in both copies" if there else "edited here and deleted in the file"
            return f"game {here and merged.here.number_of(here.id)} was {deed}"
        case SameEvening(here, there):
            return (
                f"game {merged.here.number_of(here.id)} ({here.total} points) and a game in the "
                f"file ({there.total} points) look like one evening scored on both phones"
            )
        case SameAsSheet(here, there):
            return (
                f"the unsaved sheet ({here.total} points) and a game in the file "
                f"({there.total} points) look like one game"
            )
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
