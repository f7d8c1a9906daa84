"""What players entered and chose. Everything else is derived by `replay`."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import NamedTuple
from uuid import uuid4

from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT, edition_of
from companion.rules.vocabulary import OTHER
from companion.rules.wrap_up import NOTHING, WrapUp

# Any one order makes equal games compare equal, and programs have seen this one.
_LINE_ORDER = {line: position for position, line in enumerate(DEFAULT.pad.lines)}


def new_id() -> str:
    return str(uuid4())


@dataclass(frozen=True, slots=True)
class Entry:
    """A line's points as saved. `parts` are the markers, zones, hearts or count, where known."""

    line: str
    points: int
    parts: tuple[int, ...] | None = None


@dataclass(frozen=True, slots=True, order=True)
class Ruling:
    """The table's word on an achievement in one game: unlocked, or else not met."""

    achievement: str
    unlocked: bool


@dataclass(frozen=True, slots=True)
class Origin:
    """A game as it was first imported, so that importing again recognises it after edits."""

    source_id: str | None
    played_on: date | None
    total: int | None
    # The group and the number that a spreadsheet gave it, if any.
    group: str | None = None
    number: int | None = None


@dataclass(frozen=True)
class Game:
    """A line without an entry is unknown, and a game without entries has no score."""

    id: str
    played_on: date | None = None
    players: tuple[str, ...] = ()
    entries: tuple[Entry, ...] = ()
    note: str = ""
    counts: bool = True
    from_paper: bool = False
    rulings: tuple[Ruling, ...] = ()
    origin: Origin | None = None
    # The name of a photo of the finished landscape, which is kept apart from the campaign.
    photo: str | None = None
    wrap_up: WrapUp = NOTHING

    def __post_init__(self) -> None:
        last = len(_LINE_ORDER)
        in_order = sorted(self.entries, key=lambda e: (_LINE_ORDER.get(e.line, last), e.line))
        object.__setattr__(self, "entries", tuple(in_order))
        object.__setattr__(self, "rulings", tuple(sorted(self.rulings)))

    @cached_property
    def total(self) -> int | None:
        return sum(entry.points for entry in self.entries) if self.entries else None

    @property
    def earns(self) -> bool:
        """Whether its score gives checkmarks and can meet goals. Paper has counted its own."""
        return self.counts and not self.from_paper

    @property
    def total_only(self) -> bool:
        return len(self.entries) == 1 and self.entries[0].line == OTHER

    @cached_property
    def _by_line(self) -> dict[str, Entry]:
        return {entry.line: entry for entry in self.entries}

    def entry(self, line: str) -> Entry | None:
        return self._by_line.get(line)

    def parts(self, line: str) -> tuple[int, ...]:
        entry = self.entry(line)
        return entry.parts or () if entry else ()

    def points(self, *lines: str) -> int:
        return sum(self._by_line[line].points for line in lines if line in self._by_line)


@dataclass(frozen=True)
class Checkpoint:
    """After this many games the group had at least these checkmarks and achievements."""

    after: int
    checkmarks: int
    achievements: frozenset[str] = frozenset()
    from_paper: bool = False
    # The checked spaces of the blossom track, and the single-use cards that are used.
    blossom_spaces: frozenset[str] = frozenset()
    used_cards: frozenset[str] = frozenset()


class Edit(NamedTuple):
    """That a part of a campaign once had another value, of which this is the digest."""

    part: str
    replaced: str
    # Tells it from an earlier edit that replaced the same value.
    id: str


@dataclass(frozen=True)
class Campaign:
    """`circles` are those that the players chose, in order; the forced ones are derived."""

    id: str
    name: str
    players: tuple[str, ...] = ()
    games: tuple[Game, ...] = ()
    circles: tuple[str, ...] = ()
    checkpoints: tuple[Checkpoint, ...] = ()
    add_ons: frozenset[str] = frozenset()
    archived: bool = False
    edition: str = DEFAULT.key
    # Names the stored state that this value was read from; empty until it is stored.
    revision: str = field(default="", compare=False)
    # The hexagon or heart that the group last set out for. It may have been reached since.
    destination: str | None = None
    # The players' own words on what a card does, as (achievement, text) in the order of the keys.
    reminders: tuple[tuple[str, str], ...] = ()
    # By which two copies know whose value is the later one. See `edits`.
    edits: frozenset[Edit] = field(default=frozenset(), compare=False, repr=False)
    free_boxes: bool = False
    first_collector: str | None = None
    blossom_destination: str | None = None

    @property
    def rules(self) -> Edition:
        """Its edition, as this table reads it."""
        return edition_of(self.edition, self.free_boxes)

    def reminder(self, achievement: str) -> str:
        return dict(self.reminders).get(achievement, "")

    def number_of(self, game_id: str) -> int | None:
        return next((n for n, game in enumerate(self.games, 1) if game.id == game_id), None)


def merged(checkpoints: Iterable[Checkpoint]) -> tuple[Checkpoint, ...]:
    """In order, with checkpoints that stand at one place joined into the higher floor."""
    by_place: dict[int, Checkpoint] = {}
    for checkpoint in checkpoints:
        twin = by_place.get(checkpoint.after, checkpoint)
        by_place[checkpoint.after] = Checkpoint(
            checkpoint.after,
            max(checkpoint.checkmarks, twin.checkmarks),
            checkpoint.achievements | twin.achievements,
            checkpoint.from_paper or twin.from_paper,
            checkpoint.blossom_spaces | twin.blossom_spaces,
            checkpoint.used_cards | twin.used_cards,
        )
    return tuple(by_place[after] for after in sorted(by_place))
