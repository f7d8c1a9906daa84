"""Opening a file for an import, as games or as a backup."""

from dataclasses import dataclass
from pathlib import PurePath

from companion.exchange import campaign_link
from companion.exchange.reading import open_games
from companion.exchange.source import MAX_MEGABYTES, File
from companion.logbook.safekeeping import backups
from companion.logbook.safekeeping.restoring import Contents, read_backup, read_link
from companion.messages import Message, Refusal
from companion.rules.records import limits
from companion.storage.schema import SIGNATURE


@dataclass(frozen=True, eq=False)
class Games:
    """A file of games. `name` is the group for those that it gives none."""

    name: str
    content: File


def check_size(size: int, start: bytes = SIGNATURE) -> None:
    """Lets a huge file be refused before it is loaded. `start` is its first bytes, if known."""
    most = backups.MAX_MEGABYTES if start.startswith(SIGNATURE) else MAX_MEGABYTES
    if size > most * 2**20:
        raise Refusal(Message("A file can have {most} MB; this one is larger.", most=most))


def read_file(name: str, data: bytes, language: str = "en") -> Games | Contents:
    """The kind is told by content. A backup's Contents go on to `restoring.preview`."""
    check_size(len(data), data)
    if data.startswith(SIGNATURE):
        return read_backup(data)
    if campaign_link.is_link(data):
        return read_link(data.decode(errors="replace"))
    stem = "".join(c if c.isprintable() else " " for c in PurePath(name).stem)
    group = " ".join(stem.split())[: limits.MAX_NAME].strip()
    return Games(group or "Dorfromantik", open_games(data, language))
