"""One game's blossoms: what they have paid for, and what is left.

Whatever a game stores as bought stays bought, even if a correction has left it unfounded. Only
the players take it back, through `corrections.weigh`.
"""

from dataclasses import dataclass, replace
from itertools import groupby

from companion.rules.edition.edition import Blossoms
from companion.rules.records.campaign import Game
from companion.rules.records.wrap_up import Spending, Use
from companion.rules.sheet.goal_verdicts import shortfall
from companion.rules.sheet.kit import Kit


@dataclass(frozen=True)
class Purse:
    blossoms: Blossoms
    game: Game
    # As the game began: what the group held, and which single-use cards were used.
    kit: Kit
    used_before: frozenset[str]
    # The blossom track's checked spaces, those of earlier games included.
    spaces: tuple[str, ...]
    # None if the game's sheet has no line for blossoms and the players have not said how many.
    collected: int | None
    # The stored spending that buys something, each at today's price.
    paid: tuple[Spending, ...] = ()
    # The part of `paid` that the game's score and position would not allow.
    unfounded: tuple[Spending, ...] = ()

    @property
    def left(self) -> int:
        return max(0, (self.collected or 0) - sum(one.blossoms for one in self.paid))

    @property
    def is_in_play(self) -> bool:
        """Whether the game was played with blossoms, even if it collected none."""
        return not self.kit.is_locked(self.blossoms.line) or bool(self.collected or self.paid)

    def paid_for(self, use: Use) -> tuple[str, ...]:
        return tuple(one.key for one in self.paid if one.use is use)

    @property
    def ready(self) -> tuple[str, ...]:
        """Lists the single-use cards that could be played in this game."""
        held = (self.kit.achievements | self.game.wrap_up.played) - self.used_before
        return tuple(card for card in self.blossoms.single_use if card in held)

    @property
    def used_after(self) -> frozenset[str]:
        played = self.game.wrap_up.played.intersection(self.ready)
        return self.used_before.difference(self.paid_for(Use.RECHARGE)) | played

    @property
    def has_calligrapher(self) -> bool:
        is_held = self.blossoms.calligrapher in self.kit.achievements
        return is_held or bool(self.game.wrap_up.surrounded)

    @property
    def checkmarks(self) -> int:
        """Counts the extra checkmarks. They depend on the game alone, not on its position."""
        return bool(self.game.wrap_up.surrounded) + len(self.paid_for(Use.CHECKMARK))

    def purchases(self) -> list[tuple[str, list[Spending]]]:
        """Groups what was paid into runs of one purpose. A run of spaces names where it leads."""

        def place_of(one: Spending) -> str:
            if one.use is not Use.SPACE:
                return ""
            return self.blossoms.track.leads_to(self.spaces[: self.spaces.index(one.key)], one.key)

        runs = groupby(self.paid, lambda one: (place_of(one), one.use, place_of(one) or one.key))
        return [(place, list(run)) for (place, *_), run in runs]

    def priced(self, spending: Spending) -> Spending:
        """Returns the spending at today's price, which is 0 for what the group already has.

        Buttons, lists and the charge all use this price.
        """
        rules, key = self.blossoms, spending.key
        match spending.use:
            case use if key and key in self.paid_for(use):
                price = 0
            case Use.SPACE:
                price = 0 if key in self.spaces else rules.price_of(key)
            case Use.GOAL:
                price = 0 if key in self.kit.achievements else self._price_of_goal(spending)
            case Use.CHECKMARK:
                price = rules.checkmark_price
            case Use.RECHARGE:
                price = rules.recharge_price if key in self.used_before else 0
            case Use.OTHER:
                price = spending.blossoms
        return spending._replace(blossoms=price)

    def _price_of_goal(self, spending: Spending) -> int:
        """Returns a goal's price, or the stored one where the sheet cannot give it."""
        goal = self.kit.edition.goals[spending.key]
        if goal.key not in self.blossoms.collectors:
            return goal.fee or 0
        missing = shortfall(goal.needs, self.game, self.kit.edition)
        is_known = not self.game.total_only and (missing or goal.key in self.kit.open_goals)
        return missing if is_known else spending.blossoms

    def allows(self, spending: Spending) -> bool:
        """Whether this game may buy such a thing at all, whatever it costs."""
        if spending.use is Use.CHECKMARK:
            return bool(self.game.wrap_up.surrounded)
        if spending.use is not Use.GOAL:
            return True
        edition, key = self.kit.edition, spending.key
        if key not in self.kit.open_goals:
            return False
        if key in self.blossoms.collectors:
            return not self.game.total_only
        return not shortfall(edition.goals[key].needs, self.game, edition)

    def after(self, spending: Spending) -> "Purse":
        """Returns the purse after a spending. If blossoms run short, the newest is unfounded."""
        one = self.priced(spending)
        if not one.blossoms:
            return self
        is_founded = one.blossoms <= self.left and self.allows(one)
        return replace(
            self,
            spaces=(*self.spaces, one.key) if one.use is Use.SPACE else self.spaces,
            paid=(*self.paid, one),
            unfounded=self.unfounded if is_founded else (*self.unfounded, one),
        )


def collected_in(game: Game, rules: Blossoms) -> int | None:
    return game.points(rules.line) if game.entry(rules.line) else game.wrap_up.collected
