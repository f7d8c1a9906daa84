"""What the command line prints, in English only."""

from collections.abc import Iterator, Mapping
from typing import Any

from companion.exchange.source import ColumnQuestion
from companion.logbook import importing, restoring
from companion.logbook.joining import listed
from companion.rules.conflicts import Conflict, EditedTwice, SameEvening, TakenBack, TwoRoutes
from companion.rules.copies import Join, Relation
from companion.rules.editions import DEFAULT
from companion.rules.vocabulary import Prize


def campaigns(status: dict[str, Any]) -> Iterator[str]:
    for campaign in status["campaigns"]:
        yield campaign["name"]
        if campaign["edition"] != DEFAULT.key:
            yield f"  edition: {campaign['edition']}"
        yield f"  games: {len(campaign['games'])}"
        earned, waiting = campaign["checkmarks_earned"], campaign["checkmarks_to_place"]
        yield f"  checkmarks: {earned} earned, {waiting} to place"
        for label, key in (("open boxes", "boxes_open"), ("open goals", "goals")):
            yield f"  {label}: {', '.join(map(str, campaign[key])) or 'none'}"
    if not status["campaigns"]:
        yield "No campaigns yet."


def date_question(asked: importing.DateQuestion) -> str:
    return (
        f"{asked.place}: “{asked.text}” is {asked.day_first} with --day-first, or "
        f"{asked.month_first} with --month-first. Please give one of them."
    )


def column_question(asked: ColumnQuestion) -> str:
    options = " or ".join(f'--column "{asked.heading}={answer}"' for answer in asked.answers)
    return f"{asked.question} Please give {options}."


def imported(plan: importing.Plan, group_unused: bool, correct: bool | None = None) -> list[str]:
    lines = [_addition(addition) for addition in plan.additions] or ["There are no new games."]
    lines += [_correction(one, correct) for one in plan.corrections if correct is not False]
    lines += [f"Left out: row {play.row}" for play in plan.left_out]
    lines += [f"Skipped: {reason}" for reason in plan.skipped]
    lines += [f"Note: {note}" for note in plan.notes]
    if group_unused:
        lines.append("Note: --group was not used, because the file names its groups.")
    if plan.unknown_columns:
        lines.append(f"Columns not understood: {', '.join(plan.unknown_columns)}")
    return lines


def _correction(one: importing.Correction, is_applied: bool | None) -> str:
    game = f"game {one.campaign.number_of(one.game.id)} of “{one.campaign.name}”"
    if is_applied:
        return f"Corrected: {game}, from {one.game.total} to {one.play.game.total}"
    return (
        f"Row {one.play.row} has {one.play.game.total} where {game} has {one.game.total}. "
        "It was left as it is: --correct corrects it, and --as-new adds the row."
    )


def tie(one: importing.Tie) -> str:
    game = f"the game of “{one.campaign.name}” that also has {one.play.game.total}"
    if one.is_new:
        return f"Row {one.play.row} was taken for new, but may be {game}. --tie-as-same skips it."
    return f"Row {one.play.row} was taken for {game}, but may be new. --tie-as-new adds it."


def in_detail(plan: importing.Plan) -> Iterator[str]:
    """What the app's preview shows."""
    if used := [f"{one.heading} = {one.meaning}" for one in plan.columns if one.meaning]:
        yield f"Columns: {', '.join(used)}"
    for addition in plan.additions:
        yield f"{addition.campaign.name}:"
        for one in listed(addition):
            game, earned = one.outcome.game, one.outcome.checkmarks
            facts = (
                str(game.played_on or "no date"),
                " & ".join(game.players),
                "no score" if game.total is None else f"{game.total} points",
                f"{earned} checkmark{'' if earned == 1 else 's'}",
                *(f"opens Box {box}" for box in one.boxes),
            )
            which = f"game {one.outcome.number} (row {one.play.row})"
            yield f"  {which}: {', '.join(filter(None, facts))}"


def _addition(addition: importing.Addition) -> str:
    line = f"{addition.campaign.name}{'' if addition.seen else ' (new group)'}: "
    line += f"{_games(len(addition.games))} added"
    if addition.keeps_progress:
        line += ", and progress kept"
    if addition.filled:
        return f"{line}, {addition.filled} of them in the place of games copied from paper"
    if addition.could_fill:
        return f"{line} after those copied from paper (--earlier fills those instead)"
    return line


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count} games"


def restored(preview: restoring.Preview, replacing: bool, joins: Mapping[str, Join]) -> list[str]:
    lines = [
        _joined(joins[one.campaign.id]) if one.campaign.id in joins else _arrival(one, replacing)
        for one in preview.arrivals
    ]
    return lines or ["The backup holds no campaigns."]


def _arrival(arrival: restoring.Arrival, replacing: bool) -> str:
    start = f"{arrival.campaign.name} ({_games(len(arrival.campaign.games))})"
    if arrival.here is None:
        return f"{start}: added as “{arrival.name}”"
    if arrival.match is restoring.Match.IDENTICAL:
        return f"{start}: skipped, identical to “{arrival.here.name}”"
    here = f"“{arrival.here.name}” ({_games(len(arrival.here.games))})"
    if replacing:
        return f"{start}: replaces {here}"
    return f"{start}: differs from {here}; both are kept, this one as “{arrival.name}”"


def _joined(joined: Join) -> str:
    if joined.campaign == joined.here:
        which = "is older" if joined.relation is Relation.OLDER else "has nothing new"
        return f"{joined.here.name}: the copy in the file {which}, so nothing changes"
    counts = (
        f"{joined.new} new game{'' if joined.new == 1 else 's'}" if joined.new else "",
        f"{joined.corrected} corrected" if joined.corrected else "",
        f"{joined.deleted} deleted" if joined.deleted else "",
    )
    return f"{joined.here.name}: updated, {', '.join(filter(None, counts)) or 'no new games'}"


def conflicts(joined: Join) -> list[str]:
    return [f"“{joined.here.name}”: {_conflict(one, joined)}." for one in joined.unanswered]


def _conflict(conflict: Conflict, joined: Join) -> str:
    match conflict:
        case EditedTwice(None, there):
            return (
                f"a game of {there and there.total} points was deleted here and edited in the file"
            )
        case EditedTwice(here, there):
            deed = "edited in both copies" if there else "edited here and deleted in the file"
            return f"game {here and joined.here.number_of(here.id)} was {deed}"
        case SameEvening(here, there):
            return (
                f"game {joined.here.number_of(here.id)} ({here.total} points) and a game in the "
                f"file ({there.total} points) look like one evening scored on both phones"
            )
        case TwoRoutes():
            return "the copies took two routes on the map, which cannot both be paid for"
        case TakenBack(lost):
            names = (f"Box {one.box}" if one.prize is Prize.BOX else one.key for one in lost)
            return f"the update would take back {', '.join(names)}"
