"""What becomes of each campaign in a restore, and what is chosen until the players choose."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from companion.logbook.book import Change, Logbook
from companion.logbook.safekeeping import restoring
from companion.logbook.safekeeping.comparing import Arrival, Match, Preview
from companion.logbook.safekeeping.lacking import Lack, lack_of
from companion.rules.merge.conflicts import Answers, Conflict
from companion.rules.merge.merging import Merge


class Fate(Enum):
    LEAVE = auto()
    ADD = auto()
    REPLACE = auto()
    UPDATE = auto()


@dataclass(frozen=True)
class Choice:
    """What the players have said about one campaign so far."""

    fate: Fate | None = None
    answers: Answers = field(default_factory=dict)


@dataclass(frozen=True)
class Decision:
    arrival: Arrival
    choice: Choice
    # None unless it can be merged with the one here.
    merged: Merge | None
    is_link: bool

    @property
    def can_update(self) -> bool:
        merged = self.merged
        return bool(merged and (merged.conflicts or merged.campaign != merged.here))

    @property
    def fate(self) -> Fate:
        """Unless the players choose so, nothing is replaced, and no group is doubled."""
        if self.arrival.match is Match.IDENTICAL:
            return Fate.LEAVE
        if self.choice.fate:
            return self.choice.fate
        if self.arrival.match is Match.NEW:
            return Fate.ADD
        # A link that brings nothing is still taken, as it tells what the other phone has.
        return Fate.UPDATE if self.can_update or (self.merged and self.is_link) else Fate.LEAVE

    @property
    def changes_something(self) -> bool:
        return self.can_update if self.fate is Fate.UPDATE else self.fate is not Fate.LEAVE

    @property
    def questions(self) -> tuple[Conflict, ...]:
        """Those that are answered too. An answer may bring or remove later ones."""
        return self.merged.conflicts if self.merged and self.fate is Fate.UPDATE else ()

    @cached_property
    def lack(self) -> Lack | None:
        """What the other phone lacks afterwards, or None if the two copies are not compared."""
        arrival, merged = self.arrival, self.merged
        if self.choice.fate is Fate.LEAVE:
            return None
        if merged is None or self.fate is Fate.REPLACE:
            is_same = arrival.own and arrival.match is Match.IDENTICAL
            return Lack() if is_same or not arrival.here or self.fate is Fate.REPLACE else None
        now = merged.campaign if self.fate is Fate.UPDATE else merged.here
        return lack_of(arrival.campaign, now, self.questions, self.is_link)


def decide(preview: Preview, chosen: Mapping[str, Choice]) -> list[Decision]:
    """`chosen` is by campaign id. Those that the players came for are first."""

    def one(arrival: Arrival) -> Decision:
        choice = chosen.get(arrival.campaign.id, Choice())
        # An earlier version is opened for what is missing. Every other group has moved on since.
        merged = None if preview.is_earlier_version else arrival.merged(choice.answers)
        return Decision(arrival, choice, merged, preview.is_link)

    first = Match.NEW if preview.is_earlier_version else Match.DIFFERS
    in_order = sorted(
        preview.arrivals, key=lambda a: (a.match is not first, a.match is Match.IDENTICAL)
    )
    return [*map(one, in_order)]


def having(decisions: list[Decision], fate: Fate) -> dict[str, Answers]:
    """By campaign id, as `restoring.apply` takes them.

    An identical one is never listed, as it may still bring a photo that this device has lost.
    """
    return {
        one.arrival.campaign.id: one.choice.answers
        for one in decisions
        if one.fate is fate and one.arrival.match is not Match.IDENTICAL
    }


async def carry_out(
    book: Logbook, seen: Preview, decisions: list[Decision], is_recovery: bool = False
) -> Change:
    replacing, leaving = having(decisions, Fate.REPLACE), having(decisions, Fate.LEAVE)
    updating = having(decisions, Fate.UPDATE)
    return await restoring.apply(book, seen, replacing, leaving, updating, is_recovery)
