"""What players say and spend after a game, in an edition with blossoms."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple


class Use(StrEnum):
    """What blossoms pay for. Its values are stored."""

    SPACE = "space"
    # A collector's missing points, or a goal's fee.
    GOAL = "goal"
    CHECKMARK = "checkmark"
    RECHARGE = "recharge"
    OTHER = "other"


class Spending(NamedTuple):
    use: Use
    # The space, goal or card, if it is for one.
    key: str
    blossoms: int


@dataclass(frozen=True)
class WrapUp:
    # The blossoms collected, for a game whose sheet has no line for them.
    collected: int | None = None
    # The single-use cards that were played.
    played: frozenset[str] = frozenset()
    # Whether the Calligrapher's tile was surrounded. None until the players have answered.
    surrounded: bool | None = None
    # The spending is listed oldest first.
    spent: tuple[Spending, ...] = ()


NOTHING = WrapUp()


def to_plain(wrap_up: WrapUp) -> dict[str, object] | None:
    """Returns the wrap-up in the form that is stored and sent."""
    if wrap_up == NOTHING:
        return None
    return {
        "collected": wrap_up.collected,
        "played": sorted(wrap_up.played),
        "surrounded": wrap_up.surrounded,
        "spent": [[one.use.value, one.key, one.blossoms] for one in wrap_up.spent],
    }


def from_plain(plain: Any) -> WrapUp:
    """Reads what `to_plain` wrote, without checking the limits."""
    if plain is None:
        return NOTHING
    spent = tuple(Spending(Use(use), key, blossoms) for use, key, blossoms in plain["spent"])
    return WrapUp(plain["collected"], frozenset(plain["played"]), plain["surrounded"], spent)
