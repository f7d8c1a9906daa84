"""What a group has taken out of the boxes, and the score sheet that follows from it."""

from dataclasses import dataclass

from companion.rules import base_game as base


@dataclass(frozen=True)
class Kit:
    boxes: frozenset[int] = frozenset()
    achievements: frozenset[str] = frozenset()
    # Red hearts from heart circles. Box 1 holds one more.
    extra_hearts: int = 0

    @property
    def hearts(self) -> int:
        return self.extra_hearts + (base.HEART_BOX in self.boxes)

    @property
    def open_goals(self) -> tuple[str, ...]:
        return tuple(
            goal.key
            for goal in base.GOALS.values()
            if goal.box in self.boxes and goal.key not in self.achievements
        )

    @property
    def bonus_lines(self) -> tuple[str, ...]:
        return tuple(line for line in base.BONUSES if line in self.achievements)

    def markers(self, terrain: str) -> tuple[int, ...]:
        return tuple(sorted(base.FIRST_MARKERS + self.extra_markers(terrain)))

    def extra_markers(self, terrain: str) -> tuple[int, ...]:
        from_box = [base.BOX_MARKER] * (base.MARKER_BOX in self.boxes)
        from_card = [base.CARD_MARKER] * (base.MARKER_CARDS.get(terrain) in self.achievements)
        return (*from_box, *from_card)

    def is_locked(self, line: str) -> bool:
        return line in base.BONUSES and line not in self.achievements


def add_on_lines(add_ons: frozenset[str]) -> tuple[str, ...]:
    return tuple(line for key, lines in base.ADD_ONS.items() if key in add_ons for line in lines)
