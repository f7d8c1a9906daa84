"""Which games a chronicle holds: each group's, of all years or of one."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from companion.rules.campaign.progress import Outcome, Progress
from companion.rules.records import players


@dataclass(frozen=True)
class Volume:
    """One group's part of a chronicle. No figure combines two groups."""

    progress: Progress
    year: int | None = None

    def _holds(self, outcome: Outcome) -> bool:
        day = outcome.game.played_on
        return self.year is None or (day is not None and day.year == self.year)

    @cached_property
    def games(self) -> list[Outcome]:
        return [*filter(self._holds, self.progress.outcomes)]

    @cached_property
    def counted(self) -> list[Outcome]:
        return [*filter(self._holds, self.progress.counted)]

    @property
    def days(self) -> list[date]:
        """Lists the dates that are known, the earliest first."""
        return sorted({one.game.played_on for one in self.games if one.game.played_on})

    @property
    def undated(self) -> int:
        """Counts the games that are left out because they belong to no year."""
        games = self.progress.campaign.games if self.year else ()
        return sum(game.played_on is None for game in games)

    @property
    def players(self) -> list[str]:
        """Lists the group's players. For a year, or if it names none, those who were at a game."""
        campaign = self.progress.campaign
        if campaign.players and self.year is None:
            return [*campaign.players]
        names = players.spellings(campaign)
        return [names[key] for key in sorted(players.attendance(one.game for one in self.games))]

    def among(self, numbers: Iterable[int]) -> list[int]:
        """Keeps the numbers of those games that are in this volume."""
        return [n for n in numbers if self._holds(self.progress.outcomes[n - 1])]


def volumes_of(everyone: Iterable[Progress], year: int | None) -> list[Volume]:
    """Lists a volume for each group that has games, in that year if one is given."""
    return [volume for one in everyone if (volume := Volume(one, year)).games]
