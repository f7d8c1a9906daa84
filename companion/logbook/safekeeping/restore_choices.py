"""What becomes of each campaign in a restore, and what is chosen until the players choose."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from companion.logbook.safekeeping.restoring import Arrival, Match, Preview
from companion.rules.merge.conflicts import Answers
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
        return Fate.UPDATE if self.can_update else Fate.LEAVE

    @property
    def is_settled(self) -> bool:
        return not (self.fate is Fate.UPDATE and self.merged and self.merged.unanswered)


def decide(preview: Preview, chosen: Mapping[str, Choice]) -> list[Decision]:
    """`chosen` is by campaign id. Those that the players came for are first."""

    def one(arrival: Arrival) -> Decision:
        choice = chosen.get(arrival.campaign.id, Choice())
        # An earlier version is opened for what is missing. Every other group has moved on since.
        merged = None if preview.is_earlier_version else arrival.merged(choice.answers)
        return Decision(arrival, choice, merged)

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
