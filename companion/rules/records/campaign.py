"""What players entered and chose. Everything else is derived by `replay`."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, field
from datetime import date
from functools import cached_property
from typing import NamedTuple
from uuid import uuid4

from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import OTHER
from companion.rules.editions import edition_of
from companion.rules.records.wrap_up import NOTHING, WrapUp

# A game keeps these lines first, in this order, and any others by name, so that equal games compare
# equal. Links, checksums and digests are written in this order, so it must never change.
_FIRST_LINES = """
    forest grain village rail river forest_flags grain_flags village_flags longest_rail
    longest_river red_hearts circus signalman shepherdess hill construction_site
    balloon_launch_site golden_heart forest_cabin harvest_festival watchtower locomotive ship
    train_station harbor great_mill adolf_tower tv_tower pegasus wraparound_objectives
    double_objectives photographer old_oak granary school other
"""
_LINE_ORDER = {line: position for position, line in enumerate(_FIRST_LINES.split())}


def new_id() -> str:
    return str(uuid4())


@dataclass(frozen=True, slots=True)
class Entry:
    """A line's points as saved. `parts` are the markers, zones, hearts or count, where known."""

    line: str
    points: int
    parts: tuple[int, ...] | None = None


@dataclass(frozen=True, slots=True, order=True)
class HandMark:
    """A mark by hand: the players say that a game unlocked an achievement, or did not meet it."""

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
    """One game. A line without an entry is unknown, and a game without entries has no score."""

    id: str
    played_on: date | None = None
    players: tuple[str, ...] = ()
    entries: tuple[Entry, ...] = ()
    note: str = ""
    counts: bool = True
    from_paper: bool = False
    hand_marks: tuple[HandMark, ...] = ()
    origin: Origin | None = None
    # The name of a photo of the finished landscape, which is kept apart from the campaign.
    photo: str | None = None
    wrap_up: WrapUp = NOTHING
    # How long it took.
    minutes: int | None = None

    def __post_init__(self) -> None:
        last = len(_LINE_ORDER)
        in_order = sorted(self.entries, key=lambda e: (_LINE_ORDER.get(e.line, last), e.line))
        object.__setattr__(self, "entries", tuple(in_order))
        object.__setattr__(self, "hand_marks", tuple(sorted(self.hand_marks)))

    @cached_property
    def total(self) -> int | None:
        return sum(entry.points for entry in self.entries) if self.entries else None

    @property
    def earns(self) -> bool:
        """Whether its score gives checkmarks and can meet goals. Paper games have had theirs."""
        return self.counts and not self.from_paper

    @property
    def total_only(self) -> bool:
        return len(self.entries) == 1 and self.entries[0].line == OTHER

    @property
    def has_lines(self) -> bool:
        return bool(self.entries) and not self.total_only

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
class PaperCopy:
    """What the paper sheet showed. It takes effect after the games that were played on paper."""

    checkmarks: int
    # This omits the achievements that the checked circles and spaces give.
    achievements: frozenset[str] = frozenset()
    # The checked spaces of the blossom track, and the single-use cards that are used.
    blossom_spaces: frozenset[str] = frozenset()
    used_cards: frozenset[str] = frozenset()


@dataclass(frozen=True)
class KeptProgress:
    """What a correction would have taken back. It takes effect after game number `after`."""

    after: int
    # The first so many circles stay checked, even while no checkmark pays for them.
    circles: int = 0
    achievements: frozenset[str] = frozenset()
    blossom_spaces: frozenset[str] = frozenset()
    # The single-use cards that stay used, and those that stay ready.
    used_cards: frozenset[str] = frozenset()
    ready_cards: frozenset[str] = frozenset()
    # New entries give none. These are what a checkpoint of version 1.0 or 1.1 added to the sum.
    checkmarks: int = 0


class Edit(NamedTuple):
    """A record that a part of a campaign once had another value, whose digest is `replaced`."""

    part: str
    replaced: str
    # The id tells this edit from an earlier one that replaced the same value.
    id: str


@dataclass(frozen=True)
class Campaign:
    """A group and its games. `circles` holds only the chosen ones, in the order of checking."""

    id: str
    name: str
    _: KW_ONLY
    edition_key: str
    players: tuple[str, ...] = ()
    games: tuple[Game, ...] = ()
    circles: tuple[str, ...] = ()
    paper: PaperCopy | None = None
    kept: tuple[KeptProgress, ...] = ()
    add_ons: frozenset[str] = frozenset()
    free_boxes: bool = False
    archived: bool = False
    first_collector: str | None = None
    # The place that the group last set out for on each track. It may have been reached since.
    destination: str | None = None
    blossom_destination: str | None = None
    # The players' own words on what a card does, as (achievement, text) in the order of the keys.
    reminders: tuple[tuple[str, str], ...] = ()
    # The names of the players' photos of their cards, likewise. A card's further photos, which
    # come from other phones, stand under a `further_key`.
    card_photos: tuple[tuple[str, str], ...] = ()
    # Each renaming of a player as (old, new), oldest first, so that other copies can follow.
    renamed: tuple[tuple[str, str], ...] = ()
    # These tell two copies whose value is the later one. See `rules.merge.edits`.
    edits: frozenset[Edit] = field(default=frozenset(), compare=False, repr=False)
    # Names the stored state that this value was read from; empty until it is stored.
    revision: str = field(default="", compare=False)

    @property
    def edition(self) -> Edition:
        """Returns the edition with this group's setting for free boxes."""
        return edition_of(self.edition_key, self.free_boxes)

    @property
    def paper_games(self) -> int:
        """Counts the games that stand before the paper copy."""
        later = (n for n, game in enumerate(self.games) if not game.from_paper)
        return next(later, len(self.games))

    @property
    def last_played(self) -> date | None:
        """Returns the latest date of any game, wherever that stands in the history."""
        return max((game.played_on for game in self.games if game.played_on), default=None)

    @property
    def photos(self) -> set[str]:
        """Returns the names of its games' and its cards' photos."""
        return {game.photo for game in self.games if game.photo} | {
            *dict(self.card_photos).values()
        }

    def reminder(self, achievement: str) -> str:
        return dict(self.reminders).get(achievement, "")

    def photos_of_card(self, achievement: str) -> dict[str, str]:
        """Maps the key of each photo of a card to the photo's name."""
        return {key: name for key, name in self.card_photos if card_of(key) == achievement}

    def number_of(self, game_id: str) -> int | None:
        return next((n for n, game in enumerate(self.games, 1) if game.id == game_id), None)


def further_key(achievement: str, photo: str) -> str:
    """Returns the key of a card's further photo, which is the same on every phone."""
    return f"{achievement}:{photo[:8]}"


def card_of(photo_key: str) -> str:
    return photo_key.partition(":")[0]


def one_for_each_place(entries: Iterable[KeptProgress]) -> tuple[KeptProgress, ...]:
    """Sorts kept progress, combines entries at the same position and drops empty ones.

    Where two entries disagree on whether a card is used, the later one wins.
    """
    by_place: dict[int, KeptProgress] = {}
    for entry in entries:
        twin = by_place.get(entry.after, KeptProgress(entry.after))
        by_place[entry.after] = KeptProgress(
            entry.after,
            max(twin.circles, entry.circles),
            twin.achievements | entry.achievements,
            twin.blossom_spaces | entry.blossom_spaces,
            twin.used_cards - entry.ready_cards | entry.used_cards,
            twin.ready_cards - entry.used_cards | entry.ready_cards,
            twin.checkmarks + entry.checkmarks,
        )
    return tuple(one for after, one in sorted(by_place.items()) if one != KeptProgress(after))
