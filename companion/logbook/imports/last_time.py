"""How recent files were read, so that the same file needs no answer twice."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from companion.exchange.choices import Choices, Order
from companion.exchange.source import Play
from companion.logbook.imports.reading import Games
from companion.rules.merge.edits import digest

SETTING = "imports"
_FILES, _TRIES, _ROWS = 20, 3, 200
# These describe the file. The other choices hold for one import only.
_LASTING = (
    *("edition", "sheets", "header_row", "columns", "order"),
    *("row_per_player", "day_first", "sums_are_games"),
)


@dataclass(frozen=True)
class LastTime:
    choices: Choices = field(default_factory=Choices)
    # By `mark`, whether a row that was asked about or unticked was imported.
    ticks: Mapping[str, bool] = field(default_factory=dict)
    # By the digest of each group's name, or else the file's, the id of the campaign it went to.
    homes: Mapping[str, str] = field(default_factory=dict)
    # How many of its rows were stored. The file is the same if enough of them are found again.
    games: int = 0

    def home_of(self, name: str) -> set[str]:
        return {self.homes[digest(name)]} if digest(name) in self.homes else set()


def mark(play: Play) -> str:
    return digest([str(play.game.played_on), play.text or [play.game.total, play.number]])


def recalled(stored: Iterable[Mapping[str, Any]], file: Games) -> Iterator[LastTime]:
    """The latest first."""
    own = [one for one in stored if one["file"] == digest(file.content.heading)]
    for one in own[:_TRIES]:
        given = dict(one["choices"])
        given |= {"sheets": tuple(given["sheets"])} if "sheets" in given else {}
        given |= {"order": Order(given["order"])} if "order" in given else {}
        yield LastTime(Choices(**given), one["ticks"], one["homes"], one["games"])


def setting(stored: Iterable[Mapping[str, Any]], file: Games, now: LastTime) -> dict[str, object]:
    lasting = {name: value for name, value in now.choices.given().items() if name in _LASTING}
    entry = {
        "file": digest(file.content.heading),
        "choices": {n: list(v) if isinstance(v, tuple) else v for n, v in lasting.items()},
        "ticks": dict(list(now.ticks.items())[-_ROWS:]),
        "homes": {digest(name): home for name, home in list(now.homes.items())[:_ROWS]},
        "games": now.games,
    }
    others = (
        one
        for one in stored
        if one["file"] != entry["file"] or {*now.homes.values()}.isdisjoint(one["homes"].values())
    )
    return {SETTING: [entry, *others][:_FILES]}
