"""One calendar year of all groups' games."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from companion.rules import players
from companion.rules.progress import Outcome, Progress
from companion.rules.story import headlines


@dataclass(frozen=True)
class Year:
    games: int
    # Days with a game, however many groups played on them.
    evenings: int
    unlocks: int
    # The best game of each edition, in the order in which they were played and not by score.
    bests: tuple[tuple[Progress, Outcome], ...]
    # All who share the first place.
    played_most: tuple[players.Player, ...]
    # Games that belong to no year.
    undated: int


def years_played(everyone: Sequence[Progress]) -> list[int]:
    return sorted({g.played_on.year for p in everyone for g in p.campaign.games if g.played_on})


def year_to_tell(years: Sequence[int], today: date) -> int | None:
    """The latest with a game. January still looks back on the year that has just ended."""
    if today.month == 1 and today.year - 1 in years:
        return today.year - 1
    return max((year for year in years if year <= today.year), default=min(years, default=None))


def year_of(everyone: Sequence[Progress], year: int) -> Year:
    every_game = [(progress, outcome) for progress in everyone for outcome in progress.outcomes]
    games = [(p, o) for p, o in every_game if o.game.played_on and o.game.played_on.year == year]
    games.sort(key=lambda pair: pair[1].game.played_on or date.min)
    bests: dict[str, tuple[Progress, Outcome]] = {}
    for progress, outcome in games:
        if outcome.game.counts and outcome.game.total is not None:
            best = bests.get(progress.edition.key)
            if best is None or outcome.total > best[1].total:
                bests[progress.edition.key] = (progress, outcome)
    present = players.attendance(outcome.game for _, outcome in games)
    names, most = players.spellings(*(p.campaign for p in everyone)), max([0, *present.values()])
    return Year(
        len(games),
        len({outcome.game.played_on for _, outcome in games}),
        sum(len(headlines(o.unlocks, o.kit.edition)) for _, o in games if not o.game.from_paper),
        tuple(bests.values()),
        tuple(players.Player(names[key], most) for key in sorted(present) if present[key] == most),
        sum(outcome.game.played_on is None for _, outcome in every_game),
    )
