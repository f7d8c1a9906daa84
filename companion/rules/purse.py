"""One game's blossoms: what they have paid for, and what is left."""

from dataclasses import dataclass, replace

from companion.rules.campaign import Game
from companion.rules.edition import Blossoms
from companion.rules.goals import shortfall
from companion.rules.kit import Kit
from companion.rules.wrap_up import Spending, Use


@dataclass(frozen=True)
class Purse:
    rules: Blossoms
    game: Game
    # As the game began: what the group held, and which single-use cards were used.
    kit: Kit
    used_before: frozenset[str]
    # The blossom track's checked spaces, those of earlier games included.
    spaces: tuple[str, ...]
    # None while a game without that line has not been asked.
    collected: int | None
    left: int
    # The stored spending that takes effect.
    paid: tuple[Spending, ...] = ()

    def paid_for(self, use: Use) -> tuple[str, ...]:
        return tuple(one.key for one in self.paid if one.use is use)

    @property
    def ready(self) -> tuple[str, ...]:
        """The single-use cards that could be played in this game."""
        held = self.kit.achievements - self.used_before
        return tuple(card for card in self.rules.single_use if card in held)

    @property
    def used_after(self) -> frozenset[str]:
        played = self.game.wrap_up.played.intersection(self.ready)
        return self.used_before.difference(self.paid_for(Use.RECHARGE)) | played

    @property
    def has_calligrapher(self) -> bool:
        return self.rules.calligrapher in self.kit.achievements

    @property
    def checkmarks(self) -> int:
        is_surrounded = self.has_calligrapher and self.game.wrap_up.surrounded
        return 1 + len(self.paid_for(Use.CHECKMARK)) if is_surrounded else 0

    def price(self, use: Use, key: str = "") -> int | None:
        """None for what cannot be bought next. For `OTHER`, the least."""
        rules = self.rules
        if key and key in self.paid_for(use):
            return None
        match use:
            case Use.SPACE:
                return rules.price_of(key) if rules.track.can_check(self.spaces, key) else None
            case Use.GOAL:
                return self._price_of_goal(key) if key in self.kit.open_goals else None
            case Use.CHECKMARK:
                return rules.checkmark_price if self.checkmarks else None
            case Use.RECHARGE:
                return rules.recharge_price if key in self.used_before else None
            case Use.OTHER:
                return 1

    def _price_of_goal(self, key: str) -> int | None:
        edition = self.kit.edition
        goal = edition.goals[key]
        missing = shortfall(goal.needs, self.game, edition)
        if key in self.rules.collectors:
            return missing if missing and not self.game.total_only else None
        return goal.fee if goal.fee and not missing else None

    def after(self, spending: Spending) -> "Purse":
        """It costs even if it buys nothing now, as kept progress may hold its prize."""
        price, purse = (
            self.price(spending.use, spending.key),
            replace(self, left=self.left - spending.blossoms),
        )
        if price is None or price > spending.blossoms:
            return purse
        spaces = (*self.spaces, spending.key) if spending.use is Use.SPACE else self.spaces
        return replace(purse, spaces=spaces, paid=(*self.paid, spending))


def purse_of(
    rules: Blossoms, game: Game, kit: Kit, used: frozenset[str], spaces: tuple[str, ...]
) -> Purse:
    """Where a correction has left too few blossoms, the newest spending goes without."""
    collected = game.points(rules.line) if game.entry(rules.line) else game.wrap_up.collected
    collected = 0 if kit.is_locked(rules.line) else collected
    purse = Purse(rules, game, kit, used, spaces, collected, collected or 0)
    for spending in game.wrap_up.spent:
        if spending.blossoms > purse.left:
            break
        purse = purse.after(spending)
    return purse
