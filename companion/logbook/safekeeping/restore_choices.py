"""Whether each campaign in a restore is added, updated, replaced or left, and the defaults."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from companion.logbook.book import Change, Logbook
from companion.logbook.safekeeping import restoring
from companion.logbook.safekeeping.comparing import Arrival, Match, Preview
from companion.logbook.safekeeping.other_phone_lacks import MissingThere, lack_of
from companion.rules.merge.conflicts import Answers, Conflict
from companion.rules.merge.merging import Merge


class RestoreAction(Enum):
    LEAVE = auto()
    ADD = auto()
    REPLACE = auto()
    UPDATE = auto()


@dataclass(frozen=True)
class Choice:
    """What the players have said about one campaign so far."""

    fate: RestoreAction | None = None
    answers: Answers = field(default_factory=dict)


@dataclass(frozen=True)
class Decision:
    """What will be done with one campaign in the file."""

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
    def fate(self) -> RestoreAction:
        """Returns what the players chose, or else a default that replaces and doubles nothing."""
        if self.arrival.match is Match.IDENTICAL:
            return RestoreAction.LEAVE
        if self.choice.fate:
            return self.choice.fate
        if self.arrival.match is Match.NEW:
            return RestoreAction.ADD
        # A link that brings nothing is still applied, as it tells what the other phone has.
        is_update = self.can_update or (self.merged and self.is_link)
        return RestoreAction.UPDATE if is_update else RestoreAction.LEAVE

    @property
    def changes_something(self) -> bool:
        if self.fate is RestoreAction.UPDATE:
            return self.can_update
        return self.fate is not RestoreAction.LEAVE

    @property
    def questions(self) -> tuple[Conflict, ...]:
        """Lists the merge's conflicts, answered or not. An answer may add or remove others."""
        return self.merged.conflicts if self.merged and self.fate is RestoreAction.UPDATE else ()

    @cached_property
    def lack(self) -> MissingThere | None:
        """Returns what the other phone lacks afterwards, or None if the copies are not compared."""
        arrival, merged = self.arrival, self.merged
        if self.choice.fate is RestoreAction.LEAVE:
            return None
        if self.fate is RestoreAction.REPLACE:
            return MissingThere()
        if merged is None:
            is_same = arrival.own and arrival.match is Match.IDENTICAL
            return MissingThere() if is_same or not arrival.here else None
        now = merged.campaign if self.fate is RestoreAction.UPDATE else merged.here
        return lack_of(arrival.campaign, now, self.questions, self.is_link)


def decide(preview: Preview, chosen: Mapping[str, Choice]) -> list[Decision]:
    """Decides on each campaign, those most likely wanted first. `chosen` is by campaign id."""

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


def answers_by_id(decisions: list[Decision], fate: RestoreAction) -> dict[str, Answers]:
    """Maps the id of each campaign with this fate to its answers.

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
    replacing = answers_by_id(decisions, RestoreAction.REPLACE)
    leaving = answers_by_id(decisions, RestoreAction.LEAVE)
    updating = answers_by_id(decisions, RestoreAction.UPDATE)
    return await restoring.apply(book, seen, replacing, leaving, updating, is_recovery)
