"""Reading a file for an import, as one edition's games or as a backup."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import PurePath

from companion.exchange import campaign_link, headings
from companion.exchange.cells import plain
from companion.exchange.headings import NOTES, PLAYERS, line_names
from companion.exchange.reading import read_games
from companion.exchange.source import (
    MAX_MEGABYTES,
    Source,
    another_game,
    by_reason,
)
from companion.logbook import backups
from companion.logbook.restoring import Contents, read_backup, read_link
from companion.messages import Message, Refusal
from companion.rules import limits
from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT, EDITIONS
from companion.storage.schema import SIGNATURE


@dataclass(frozen=True)
class Games:
    """A file of games. `name` is the group for those that it gives none."""

    name: str
    source: Source
    edition: Edition = DEFAULT
    # To read it again with other columns, and the meanings chosen so far, by heading.
    data: bytes = field(default=b"", repr=False)
    columns: Mapping[str, str] = field(default_factory=dict)
    # The same file as read for the other editions that the app has exported into it.
    others: tuple["Games", ...] = ()


def check_size(size: int, start: bytes = SIGNATURE) -> None:
    """Lets a huge file be refused before it is loaded. `start` is its first bytes, if known."""
    most = backups.MAX_MEGABYTES if start.startswith(SIGNATURE) else MAX_MEGABYTES
    if size > most * 2**20:
        raise Refusal(Message("A file can have {most} MB; this one is larger.", most=most))


def read_file(
    name: str, data: bytes, edition: Edition = DEFAULT, columns: Mapping[str, str] | None = None
) -> Games | Contents:
    """The kind is told by content. A backup's Contents go on to `restoring.preview`."""
    check_size(len(data), data)
    if data.startswith(SIGNATURE):
        return read_backup(data)
    if campaign_link.is_link(data):
        return read_link(data.decode(errors="replace"))
    stem = "".join(c if c.isprintable() else " " for c in PurePath(name).stem)
    group = " ".join(stem.split())[: limits.MAX_NAME].strip()
    return _read(group or "Dorfromantik", data, edition, columns or {})


def _read(group: str, data: bytes, edition: Edition, columns: Mapping[str, str]) -> Games:
    """The app's own export comes back whole, unless an edition is asked for."""
    file = Games(group, read_games(data, edition, columns), edition, data, columns)
    if edition != DEFAULT and _is_export_of(DEFAULT, file):
        raise Refusal(Message("This file holds games of “{title}”.", title=DEFAULT.title))
    if edition != DEFAULT or not file.source.names_editions:
        return file
    others = (_read(group, data, other, columns) for other in EDITIONS.values() if other != edition)
    parts = [one for one in (file, *others) if one.source.plays] or [file]
    first, *rest = (_among(parts, one) for one in parts)
    return replace(first, others=tuple(rest))


def _is_export_of(edition: Edition, file: Games) -> bool:
    """An export that names no edition is known by its lines."""
    own = set(edition.pad.base_lines).difference(file.edition.pad.lines)
    return not file.source.names_editions and own <= set(file.source.unknown_columns)


def _among(parts: list[Games], one: Games) -> Games:
    """The rows and columns of the other editions are not skipped, and not unknown."""
    source, titles = one.source, [part.edition.title for part in parts]
    known = {c.heading for part in parts for c in part.source.columns if c.meaning}
    theirs = {str(another_game(title)) for title in titles}
    source = replace(
        source,
        skipped=tuple(m for m in source.skipped if str(m.values.get("reason")) not in theirs),
        unknown_columns=tuple(h for h in source.unknown_columns if h not in known),
        columns=tuple(c for c in source.columns if c.meaning or c.heading not in known),
    )
    return replace(one, source=source)


def as_edition(file: Games, edition: Edition) -> Games:
    return _read(file.name, file.data, edition, {})


def editions_in(file: Games) -> list[Edition]:
    """Those that the file is read for, or of which it shows a title or a line."""
    said = plain(" ".join((file.name, *map(str, by_reason(file.source.skipped)))))
    unknown = file.source.unknown_columns

    def is_hinted(edition: Edition) -> bool:
        own_title, lines = line_names(edition).own_title, edition.pad.lines
        return bool(own_title and own_title in said) or any(
            headings.meaning(h, edition) in lines for h in unknown
        )

    return [one for one in EDITIONS.values() if one in (file.edition, DEFAULT) or is_hinted(one)]


def with_column(file: Games, heading: str, meaning: str) -> Games:
    """Reads the file again. Another column that was given this meaning loses it."""
    kept = {h: m for h, m in file.columns.items() if m != meaning or m in ("", PLAYERS, NOTES)}
    columns = {**kept, heading: meaning}
    return _read(file.name, file.data, file.edition, columns)
