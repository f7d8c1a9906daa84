"""What a sheet is filled in for."""

from collections.abc import Callable
from dataclasses import dataclass

from companion.rules.campaign.scored_game import ScoredGame
from companion.rules.sheet.kit import Kit
from companion.rules.sheet.sheet import Sheet


@dataclass(frozen=True, eq=False)
class Purpose(ScoredGame):
    title: str = ""
    # A quick game has no `save`, but `keep`, which asks for a group.
    save: Callable[[Sheet], object] | None = None
    # All that the group may have had in a past game, if that is more than the sheet offers.
    fuller_kit: Kit | None = None
    keep: Callable[[], object] | None = None
