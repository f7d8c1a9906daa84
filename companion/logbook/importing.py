"""Importing a file: read it, preview it as often as the choices change, then apply it."""

from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from heapq import merge
from itertools import chain

from companion.exchange import matching
from companion.exchange.source import (
    Column,
    ColumnQuestion,
    DateQuestion,
    Play,
    by_reason,
)
from companion.logbook import table
from companion.logbook.book import Change, Logbook
from companion.logbook.joining import Addition, correcting, join
from companion.logbook.naming import Names
from companion.logbook.reading import (
    Games,
    as_edition,
    check_size,
    editions_in,
    read_file,
    with_column,
)
from companion.logbook.recognising import Recogniser
from companion.messages import Counted, Message, Refusal
from companion.rules import limits
from companion.rules.campaign import Campaign, Game
from companion.rules.edition import Edition
from companion.storage.snapshots import Occasion

__all__ = [
    "Addition",
    "Choices",
    "Correction",
    "DateQuestion",
    "FileGroup",
    "Games",
    "Plan",
    "Tie",
    "apply",
    "as_edition",
    "check_size",
    "editions_in",
    "preview",
    "read_file",
    "with_column",
]


@dataclass(frozen=True)
class Choices:
    # For the key of a FileGroup, the group that its games go to. Equal names merge.
    names: Mapping[str, str] = field(default_factory=dict)
    day_first: bool | None = None
    # Whether the games fill the scoreless ones of a campaign copied from paper.
    earlier: bool | None = None
    # Each is a play's `row`.
    left_out: frozenset[str] = frozenset()
    # For rows whose total differs from their first import: True corrects those games, False adds
    # them as new ones, and None leaves them as they are.
    correct: bool | None = None
    # Whether each Tie is a new game. None takes each for what is likelier.
    ties_are_new: bool | None = None


@dataclass(frozen=True)
class Correction:
    """A row that seems to be a stored game with another total."""

    play: Play
    campaign: Campaign
    game: Game


@dataclass(frozen=True)
class Tie:
    """A row with the total of a stored game, where no date tells whether it is that game."""

    play: Play
    campaign: Campaign
    is_new: bool = False


@dataclass(frozen=True)
class FileGroup:
    """Games that belong together in the file. `key` is empty where it names no group."""

    key: str
    name: str
    games: int


@dataclass(frozen=True)
class Plan:
    """Until a question is answered, the plan assumes day first, and games that follow."""

    groups: tuple[FileGroup, ...]
    additions: tuple[Addition, ...]
    skipped: tuple[Message, ...]
    notes: tuple[Message, ...]
    unknown_columns: tuple[str, ...]
    # The questions that apply to this file, whether or not they are answered.
    date_question: DateQuestion | None
    paper_groups: tuple[str, ...]
    # Whether every question is answered.
    ready: bool
    corrections: tuple[Correction, ...] = ()
    left_out: tuple[Play, ...] = ()
    columns: tuple[Column, ...] = ()
    column_question: ColumnQuestion | None = None
    ties: tuple[Tie, ...] = ()

    @property
    def corrected(self) -> int:
        return sum(addition.corrected for addition in self.additions)

    @property
    def games(self) -> int:
        return sum(len(addition.games) for addition in self.additions)


def preview(book: Logbook, file: Games, choices: Choices) -> Plan:
    """Changes nothing. Refuses a chosen name that breaks the limits."""
    everyone = book.campaigns()
    plan = _plan(everyone, file, choices)
    for other in file.others:
        # The names of the groups that are about to be added are taken too.
        added = [addition.campaign for addition in plan.additions]
        plan = _together(plan, _plan([*everyone, *added], other, choices))
    return plan


def _together(plan: Plan, other: Plan) -> Plan:
    return replace(
        plan,
        groups=plan.groups + other.groups,
        additions=plan.additions + other.additions,
        skipped=plan.skipped + other.skipped,
        date_question=plan.date_question or other.date_question,
        paper_groups=plan.paper_groups + other.paper_groups,
        ready=plan.ready and other.ready,
        corrections=plan.corrections + other.corrections,
        left_out=plan.left_out + other.left_out,
        column_question=plan.column_question or other.column_question,
        ties=plan.ties + other.ties,
    )


def _plan(everyone: list[Campaign], file: Games, choices: Choices) -> Plan:
    source = file.source
    by_key: dict[str, list[Play]] = defaultdict(list)
    for play in matching.without_repeats(source.plays):
        by_key[play.group].append(_dated(play, choices))
    ours = [campaign for campaign in everyone if campaign.edition == file.edition.key]
    # Games never join a group that plays another edition.
    strangers = Names(
        campaign.name for campaign in everyone if campaign.edition != file.edition.key
    )
    searching = Recogniser(ours, by_key, choices.ties_are_new, chain(*by_key.values()))
    directed = Recogniser(ours if choices.names else (), (), choices.ties_are_new)
    groups, known, corrections = [], Counter[str](), list[Correction]()
    targets: dict[str, _Target] = {}
    ties: list[Tie] = []
    for key, listed in by_key.items():
        plays = matching.in_order(listed)
        found = searching.anywhere(plays, key or file.name)
        name = suggested = found.home.name if found.home else strangers.unused(key or file.name)
        if key in choices.names:
            name = strangers.unused(limits.clean_name(choices.names[key]))
        # A play stays where an earlier import put it, unless it is now sent somewhere else.
        if limits.name_key(name) != limits.name_key(suggested):
            found = directed.within(plays, name)
        groups.append(FileGroup(key, name, len(plays)))
        ties += (Tie(plays[n], one, n not in found.same) for n, one in found.ties.items())
        known.update(campaign.name for campaign in found.same.values())
        corrections += (Correction(plays[n], *stored) for n, stored in found.corrected.items())
        old = found.same.keys() | (() if choices.correct is False else found.corrected)
        target = targets.setdefault(limits.name_key(name), _Target(found.home, name))
        target.groups.append([play for n, play in enumerate(plays) if n not in old])
    for one in corrections if choices.correct else ():
        name = one.campaign.name
        target = targets.setdefault(limits.name_key(name), _Target(one.campaign, name))
        target.corrections[one.game.id] = one.play
    additions = [a for one in targets.values() if (a := one.addition(choices, file.edition))]
    on_paper = tuple(addition.campaign.name for addition in additions if addition.could_fill)
    return Plan(
        groups=tuple(groups),
        additions=tuple(additions),
        skipped=(*(_known(name, n) for name, n in known.items()), *by_reason(source.skipped)),
        notes=tuple(by_reason(source.notes)),
        unknown_columns=source.unknown_columns,
        date_question=source.date_question,
        paper_groups=on_paper,
        ready=(not source.date_question or choices.day_first is not None)
        and (not on_paper or choices.earlier is not None)
        and not source.column_question,
        corrections=tuple(corrections),
        left_out=tuple(play for play in source.plays if play.row in choices.left_out),
        columns=source.columns,
        column_question=source.column_question,
        ties=tuple(ties),
    )


@dataclass
class _Target:
    """A group that gets the new plays of some of the file's groups."""

    seen: Campaign | None
    name: str
    groups: list[list[Play]] = field(default_factory=list)
    corrections: dict[str, Play] = field(default_factory=dict)

    def addition(self, choices: Choices, edition: Edition) -> Addition | None:
        merged = merge(
            *self.groups, key=lambda play: (play.game.played_on or date.min, play.minute)
        )
        new = [play for play in merged if play.row not in choices.left_out]
        if not (new or self.corrections):
            return None
        joined = join(self.seen, self.name, new, bool(choices.earlier), edition)
        return correcting(joined, self.corrections)


def _dated(play: Play, choices: Choices) -> Play:
    if play.month_first and choices.day_first is False:
        return replace(play, game=replace(play.game, played_on=play.month_first))
    return play


def _known(name: str, count: int) -> Message:
    return Counted(
        "{n} game is already in “{name}”.", "{n} games are already in “{name}”.", count, name=name
    )


async def apply(
    book: Logbook, plan: Plan, on_progress: Callable[[int, int], Awaitable[None]] | None = None
) -> Change:
    """All of the plan or none. `on_progress(done, of)` is awaited, and must not write."""
    if not plan.ready:
        raise Refusal(Message("Please answer the questions about this file first."))
    if not plan.additions:
        return Change(())

    async def report(written: int) -> None:
        if on_progress:
            await on_progress(written, plan.games)

    await report(0)
    steps = ((addition.seen, addition.campaign) for addition in plan.additions)
    # Scores for a paper campaign's old games say nothing of who has the box now.
    played_on = [one.campaign for one in plan.additions if len(one.games) > one.filled]
    return await book.commit(
        *steps,
        settings=lambda: table.setting_after_arrival(book, played_on),
        snapshot=Occasion.IMPORT,
        on_written=report,
    )
