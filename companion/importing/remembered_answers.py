"""Remembers in one setting how recent files were read, so that no question is asked twice."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from companion.importing.choices import Choices, Order
from companion.importing.duplicates import SURE
from companion.importing.files import GamesFile
from companion.importing.source import Play
from companion.rules.merge.edits import digest

SETTING = "imports"
_FILES_KEPT = 20
# These choices hold for one import only. The others describe the file.
_FOR_ONE_IMPORT = ("names", "ticks", "earlier", "correct", "ties_are_new", "first_new")


@dataclass(frozen=True)
class LastTime:
    """The answers and results of a file's last import."""

    choices: Choices = field(default_factory=Choices)
    # By a row's mark, whether the player ticked it.
    ticks: dict[str, bool] = field(default_factory=dict)
    # By `group_mark`, the id of the campaign that a group of the file went to.
    homes: dict[str, str] = field(default_factory=dict)
    # By `group_mark`, how many rows it had, and their digest.
    rows: dict[str, tuple[int, str]] = field(default_factory=dict)

    def is_found(self, stored_rows: int) -> bool:
        """Whether so many stored rows show that this is the file that was imported then."""
        then = sum(count for count, _ in self.rows.values()) if self.rows else 1
        # Of several rows, one may have been corrected since.
        return stored_rows >= min(then - (then > 2), SURE)

    def settled(self, group: str, home: str, plays: Sequence[Play]) -> set[str]:
        """Returns the rows that went to this home last time, if the file still begins with them."""
        count, then = self.rows.get(group, (0, ""))
        is_grown = self.homes.get(group) == home and count_and_digest(plays[:count])[1] == then
        return {play.row for play in plays[:count] if is_grown}


def count_and_digest(plays: Sequence[Play]) -> tuple[int, str]:
    """Returns the number of plays, and a digest of their dates and totals."""
    return len(plays), digest([[str(play.game.played_on), play.game.total] for play in plays])


def group_mark(file: GamesFile, key: str) -> str:
    """Returns the key by which a file's group is remembered: from its name, or the file's."""
    return digest(key or without_copy_marks(file.name))


def without_copy_marks(name: str) -> str:
    """Returns a file's name without what a computer adds to that of a copy."""
    return re.sub(r"(?i)([ -]*(\(\d+\)|copy|copie|kopie))+$", "", name)


def row_marks(plays: Iterable[Play]) -> dict[str, str]:
    """Maps each row to a key that stays the same when rows are added or the file is saved anew."""
    seen, marks = Counter[str](), {}
    for play in plays:
        game = play.game
        # A later game may have the total of a row that was left out as no game.
        kind = (game.played_on or play.number or game.players, bool(play.doubt or play.skipped))
        facts = play.source_id or f"{play.group} {game.total} {kind}"
        seen[facts] += 1
        marks[play.row] = digest([facts, seen[facts]])
    return marks


def recent_imports(stored: Iterable[Mapping[str, Any]], file: GamesFile) -> Iterator[LastTime]:
    """Yields the recent imports. Of a file with other headings, only the columns' meanings hold."""
    heading = digest(file.heading)
    for one in sorted(stored, key=lambda one: one["file"] != heading):
        given = {
            n: v for n, v in one["choices"].items() if one["file"] == heading or n == "columns"
        }
        given |= {"sheets": tuple(given["sheets"])} if "sheets" in given else {}
        given |= {"order": Order(given["order"])} if "order" in given else {}
        # The file may have been saved in another encoding since.
        if given.get("encoding") not in [reading.encoding for reading in file.readings]:
            given.pop("encoding", None)
        yield LastTime(Choices(**given), one["ticks"], one["homes"], one.get("rows", {}))


def setting(stored: Iterable[Mapping[str, Any]], file: GamesFile, now: LastTime) -> dict[str, Any]:
    """Returns the setting with this import first, in the place of the same file's last one."""
    lasting = {n: one for n, one in now.choices.given().items() if n not in _FOR_ONE_IMPORT}
    entry = {
        "file": digest(file.heading),
        "choices": {n: list(one) if isinstance(one, tuple) else one for n, one in lasting.items()},
        "ticks": now.ticks,
        "homes": now.homes,
        "rows": {group: list(rows) for group, rows in now.rows.items()},
    }
    homes = set(now.homes.values())
    others = (
        o for o in stored if o["file"] != entry["file"] or homes.isdisjoint(o["homes"].values())
    )
    return {SETTING: [entry, *others][:_FILES_KEPT]}
