"""What a sheet is filled in for."""

from collections.abc import Callable
from dataclasses import dataclass

from companion.rules.campaign.game_at_hand import GameAtHand
from companion.rules.sheet.kit import Kit
from companion.rules.sheet.sheet import Sheet


@dataclass(frozen=True, eq=False)
class Purpose(GameAtHand):
    title: str = ""
    # A quick game is not kept, so it has no `save`.
    save: Callable[[Sheet], object] | None = None
    # All that the group may have had in a past game, if that is more than the sheet offers.
    fuller_kit: Kit | None = None
