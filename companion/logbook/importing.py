"""Importing a file: read it, preview it as often as the choices change, then apply it."""

from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import PurePath

from companion.exchange import matching
from companion.exchange.reading import read_games
from companion.exchange.source import MAX_MEGABYTES, DateQuestion, Play, Source
from companion.logbook import table
from companion.logbook.book import Change, Logbook
from companion.logbook.joining import Addition, join
from companion.logbook.naming import unused_name
from companion.logbook.restoring import Contents, read_backup
from companion.messages import Counted, Message, Refusal
from companion.rules import limits
from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.storage import campaigns
from companion.storage.schema import SIGNATURE
from companion.storage.snapshots import Occasion

__all__ = [
    "Addition",
    "Choices",
    "DateQuestion",
    "FileGroup",
    "Games",
    "Plan",
    "apply",
    "check_size",
    "preview",
    "read_file",
]

# Well above the limit for other files: the app must be able to restore whatever it has saved.
_MAX_BACKUP_MEGABYTES = 200


@dataclass(frozen=True)
class Games:
    """A file of games. `name` is the group for those that it gives none."""

    name: str
    source: Source
    edition: Edition = DEFAULT


@dataclass(frozen=True)
class Choices:
    # For the key of a FileGroup, the group that its games go to. Equal names merge.
    names: Mapping[str, str] = field(default_factory=dict)
    day_first: bool | None = None
    # Whether the games fill the scoreless ones of a campaign copied from paper.
    earlier: bool | None = None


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

    @property
    def games(self) -> int:
        return sum(len(addition.games) for addition in self.additions)


def check_size(size: int, start: bytes = SIGNATURE) -> None:
    """Lets a huge file be refused before it is loaded. `start` is its first bytes, if known."""
    most = _MAX_BACKUP_MEGABYTES if start.startswith(SIGNATURE) else MAX_MEGABYTES
    if size > most * 2**20:
        raise Refusal(Message("A file can have {most} MB; this one is larger.", most=most))


def read_file(name: str, data: bytes, edition: Edition = DEFAULT) -> Games | Contents:
    """The kind is told by content. A backup's Contents go on to `restoring.preview`."""
    check_size(len(data), data)
    if data.startswith(SIGNATURE):
        return read_backup(data)
    stem = "".join(c if c.isprintable() else " " for c in PurePath(name).stem)
    group = " ".join(stem.split())[: limits.MAX_NAME].strip()
    return Games(group or "Dorfromantik", read_games(data, edition), edition)


def preview(book: Logbook, file: Games, choices: Choices) -> Plan:
    """Changes nothing. Refuses a chosen name that breaks the limits."""
    source = file.source
    plays = [_dated(play, choices) for play in source.plays]
    with book.database.reading() as connection:
        homes = campaigns.homes_of_imports(connection) if source.grouped_by_players else {}
    suggested = _suggested_names(file, homes)
    everyone = book.groups()
    # Games never join a group that plays another edition.
    strangers = [group.name for group in everyone if group.edition != file.edition.key]
    names = {
        key: unused_name(limits.clean_name(choices.names.get(key, name)), strangers)
        for key, name in suggested.items()
    }
    targets: dict[str, list[Play]] = defaultdict(list)
    elsewhere: Counter[str] = Counter()
    for play in plays:
        name = names[play.group]
        home = homes.get(play.source_id or "", name)
        # A play stays where an earlier import put it, unless it is now sent somewhere else.
        if home != name and name == suggested[play.group]:
            elsewhere[home] += 1
        else:
            targets[limits.name_key(name)].append(play)
    groups = {limits.name_key(group.name): group for group in everyone}
    additions = []
    for key, bound in targets.items():
        seen = book.progress_of(groups[key]).campaign if key in groups else None
        new = matching.new_plays(matching.in_order(bound), seen.games if seen else ())
        addition = join(seen, names[bound[0].group], new, bool(choices.earlier), file.edition)
        elsewhere[addition.campaign.name] += len(bound) - len(new)
        if new:
            additions.append(addition)
    on_paper = tuple(addition.campaign.name for addition in additions if addition.could_fill)
    sizes = Counter(play.group for play in plays)
    return Plan(
        groups=tuple(FileGroup(key, name, sizes[key]) for key, name in names.items()),
        additions=tuple(additions),
        skipped=(*(_known(name, n) for name, n in elsewhere.items() if n), *source.skipped),
        notes=source.notes,
        unknown_columns=source.unknown_columns,
        date_question=source.date_question,
        paper_groups=on_paper,
        ready=(not source.date_question or choices.day_first is not None)
        and (not on_paper or choices.earlier is not None),
    )


def _dated(play: Play, choices: Choices) -> Play:
    if play.month_first and choices.day_first is False:
        return replace(play, game=replace(play.game, played_on=play.month_first))
    return play


def _suggested_names(file: Games, homes: Mapping[str, str]) -> dict[str, str]:
    """Plays follow the same players' earlier ones, whatever that group is called by now."""
    names = {play.group: play.group or file.name for play in file.source.plays}
    for play in matching.in_order(file.source.plays) if homes else ():
        names[play.group] = homes.get(play.source_id or "", names[play.group])
    return names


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
