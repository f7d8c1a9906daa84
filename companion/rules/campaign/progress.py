"""Where a campaign stands: the result of replaying it."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from companion.rules.campaign.purse import Purse
from companion.rules.edition.edition import Edition, Rank
from companion.rules.edition.ranks import rank_for
from companion.rules.edition.rewards import Prize
from companion.rules.edition.track import Track, with_open_gates
from companion.rules.records.campaign import Campaign, Game
from companion.rules.sheet.goal_verdicts import measure
from companion.rules.sheet.kit import Kit


class Reason(Enum):
    TRACK = auto()
    IN_BOX = auto()
    GOAL = auto()
    BY_HAND = auto()
    # The paper copy or kept progress lists it.
    LISTED = auto()
    BLOSSOMS = auto()
    CHOICE = auto()


class Credit(Enum):
    """The entry of the history that an unlock came with."""

    GAME = auto()
    PAPER = auto()
    KEPT = auto()


@dataclass(frozen=True)
class Unlock:
    """Something gained after game number `game`, from or with `box`.

    `key` is the achievement, or the place of a heart or piece. For a box it is what opened it.
    """

    prize: Prize
    key: str
    box: int
    game: int
    reason: Reason
    credit: Credit = Credit.GAME

    @property
    def name(self) -> str:
        """Names the unlock, however and whenever it was won. These names are stored."""
        return f"box {self.box}" if self.prize is Prize.BOX else self.key


@dataclass(frozen=True)
class Outcome:
    """One game in its campaign. `kit` is what the group held when it began."""

    number: int
    game: Game
    kit: Kit
    checkmarks: int
    unlocks: tuple[Unlock, ...]
    # The goals that the sheet cannot settle, whether or not the players have answered.
    asked: tuple[str, ...]
    new_best: bool
    earned_before: int
    # How many of its checkmarks paid for circles that the group had kept.
    repaid: int
    # None where the edition has no blossoms, or the game earns nothing.
    purse: Purse | None = None

    @property
    def questions(self) -> tuple[str, ...]:
        answered = {hand_mark.achievement for hand_mark in self.game.hand_marks}
        return tuple(goal for goal in self.asked if goal not in answered)

    @property
    def rank(self) -> Rank | None:
        return None if self.game.total is None else rank_for(self.game.total, self.kit.edition)

    @property
    def total(self) -> int:
        return self.game.total or 0

    @property
    def is_counted(self) -> bool:
        """Whether it goes into records and averages."""
        return self.game.counts and self.game.total is not None


@dataclass(frozen=True, eq=False)
class Progress:
    campaign: Campaign
    outcomes: tuple[Outcome, ...]
    earned: int
    checked: tuple[str, ...]
    kit: Kit
    unlocks: tuple[Unlock, ...]
    blossom_spaces: tuple[str, ...] = ()
    used_cards: frozenset[str] = frozenset()

    @property
    def edition(self) -> Edition:
        return self.kit.edition

    @property
    def track(self) -> Track:
        return with_open_gates(self.edition.track, self.blossom_spaces)

    @property
    def destination(self) -> str | None:
        return self.campaign.destination

    @property
    def on_both_tracks(self) -> tuple[str, ...]:
        """Lists every checked space of the map."""
        return (*self.checked, *self.blossom_spaces)

    @property
    def to_place(self) -> int:
        return max(0, min(self.earned, len(self.track.spaces)) - len(self.checked))

    @property
    def ahead(self) -> int:
        """Counts the kept circles that the next checkmarks must pay for."""
        return max(0, len(self.checked) - self.earned)

    @cached_property
    def counted(self) -> tuple[Outcome, ...]:
        return tuple(outcome for outcome in self.outcomes if outcome.is_counted)

    @cached_property
    def best(self) -> Outcome | None:
        return max(self.counted, key=lambda outcome: outcome.total, default=None)

    @cached_property
    def ways_ahead(self) -> dict[str, tuple[str, ...]]:
        return self.track.ways_ahead(self.checked)

    def earned_before(self, number: int) -> int:
        is_past = number <= len(self.outcomes)
        return self.outcomes[number - 1].earned_before if is_past else self.earned

    def earned_after(self, number: int) -> int | None:
        """Returns the checkmarks after that game, or None if it is unplayed or lies within paper.

        A paper copy gives only the sum after its last game.
        """
        is_known = self.campaign.paper_games <= number <= len(self.outcomes)
        return self.earned_before(number + 1) if is_known else None

    @cached_property
    def untold(self) -> tuple[int, ...]:
        """Lists the numbers of the games on paper whose scores are unknown."""
        return tuple(o.number for o in self.outcomes if is_untold(o.game))

    def knows_scores_before(self, number: int) -> bool:
        """Whether that game can be called a first or a best: no score on paper may be higher."""
        return not self.untold or number < self.untold[0]

    def has_use_for_checkmarks(self, number: int) -> bool:
        """Whether the track still had something to give when that game began."""
        from_track = [unlock.game for unlock in self.unlocks if unlock.reason is Reason.TRACK]
        return bool(self.ways_ahead or self.ahead) or number <= max(from_track, default=0)

    @cached_property
    def questions(self) -> tuple[tuple[Outcome, str], ...]:
        """Lists the unanswered questions about open goals.

        A question that every game raises lapses when the next game is saved.
        """
        still_open, goals = self.kit.open_goals, self.edition.goals
        return tuple(
            (outcome, goal)
            for outcome in self.outcomes
            for goal in outcome.questions
            if goal in still_open and (goals[goal].needs or outcome is self.outcomes[-1])
        )

    @property
    def finished_in(self) -> int | None:
        """Returns the number of the game after which everything was unlocked."""
        held = (len(self.kit.achievements), self.kit.extra_hearts)
        complete = held == (len(self.edition.achievements), len(self.track.hearts))
        last = (unlock.game for unlock in reversed(self.unlocks) if unlock.prize is not Prize.PIECE)
        return next(last) if complete else None

    @property
    def is_finished(self) -> bool:
        return self.finished_in is not None

    @property
    def finished_on_paper(self) -> bool:
        """Whether all was unlocked on paper. `finished_in` is then only an upper bound."""
        return self.finished_in is not None and 0 < self.finished_in <= self.campaign.paper_games

    def kit_for(self, outcome: Outcome) -> Kit:
        """Returns the kit for a game's sheet. Paper games use the kit of the paper copy."""
        later = (o.kit for o in self.outcomes[outcome.number - 1 :] if not o.game.from_paper)
        return next(later, self.kit)

    def outcome(self, game_id: str) -> Outcome | None:
        number = self.campaign.number_of(game_id)
        return None if number is None else self.outcomes[number - 1]

    def unlock_of(self, achievement: str) -> Unlock | None:
        found = (u for u in self.unlocks if u.prize is Prize.ACHIEVEMENT and u.key == achievement)
        return next(found, None)

    def opening_of(self, box: int) -> Unlock | None:
        return next((u for u in self.unlocks if u.prize is Prize.BOX and u.box == box), None)

    def gains_since(self, earlier: "Progress") -> tuple[Unlock, ...]:
        held = {unlock.name for unlock in earlier.unlocks}
        return tuple(unlock for unlock in self.unlocks if unlock.name not in held)

    @cached_property
    def best_attempts(self) -> dict[str, tuple[int, ...]]:
        """Maps each open goal to what the closest game reached of each of the goal's needs."""
        attempts, edition = {}, self.edition
        for key in self.kit.open_goals:
            needs = edition.goals[key].needs
            shown = {
                tuple(measure(o.game, n.measure, edition) for n in needs) for o in self.counted
            }
            if shown:
                attempts[key] = max((closeness(key, one, edition), one) for one in shown)[1]
        return attempts

    def best_shown(self, goal: str) -> tuple[int, ...]:
        """Returns the best attempt at a goal. Empty if it is all 0, or no sheet measures it."""
        best = self.best_attempts.get(goal, ())
        return best if any(best) and not self.edition.goals[goal].always_ask else ()


def is_untold(game: Game) -> bool:
    """Whether a game was played on paper, and its score is unknown."""
    return game.from_paper and game.counts and game.total is None


def closeness(goal: str, values: tuple[int, ...], edition: Edition) -> float:
    """Rates how near the values are to the goal, from 0 to 1, by the need that is furthest off."""
    needs = edition.goals[goal].needs
    shares = (value / need.least for value, need in zip(values, needs, strict=True))
    return min(1.0, min(shares, default=0))
