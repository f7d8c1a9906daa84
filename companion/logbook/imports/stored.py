"""A campaign's games, indexed for comparing them with a file's."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property

from companion.exchange.source import Play
from companion.rules.records.campaign import Campaign, Game, Origin

# So many games in a row do not agree by chance.
SURE = 3
# How many games of one total to try as the start of a run.
_TRIES = 20


def origin_of(game: Game) -> Origin:
    """A game that was entered by hand is its own."""
    return game.origin or Origin(None, game.played_on, game.total)


def has_total(play: Play, game: Game) -> bool:
    """As it was imported, or as it is now."""
    return play.game.total in (game.total, origin_of(game).total)


def are_of_one_log(play: Play, game: Game) -> bool:
    """Two ids from one source are two games, however alike they are."""
    own, its = play.source_id or "", origin_of(game).source_id or ""
    return bool(own) and own.partition(":")[0] == its.partition(":")[0]


def dates_differ(play: Play, game: Game) -> bool:
    day, known = play.game.played_on, {game.played_on, origin_of(game).played_on} - {None}
    return bool(day and known) and day not in known


def can_be_told(play: Play, game: Game) -> bool:
    """Whether more than their totals says if they are one game."""
    origin = origin_of(game)
    are_dated = play.game.played_on and (game.played_on or origin.played_on)
    return bool(are_dated or (play.number and origin.number)) or are_of_one_log(play, game)


def dated_keys(game: Game) -> Iterator[Hashable]:
    origin = origin_of(game)
    pairs = {(origin.played_on, origin.total), (game.played_on, game.total)}
    return (pair for pair in pairs if pair[0])


class Totals:
    """Games in their order, for files whose rows have no more than a total."""

    def __init__(self, games: Sequence[Game]) -> None:
        self.games = games

    @cached_property
    def starts(self) -> dict[int | None, list[int]]:
        found = defaultdict(list)
        for position, game in enumerate(self.games):
            for total in {game.total, origin_of(game).total}:
                found[total].append(position)
        return dict(found)

    def run(self, plays: Sequence[Play]) -> tuple[int, int]:
        """Where the file's first totals stand in a row, until either list ends; and how many."""
        starts = self.starts.get(plays[0].game.total, [])
        for start in dict.fromkeys((*starts[:_TRIES], *starts[-_TRIES:])):
            pairs = list(zip(plays, self.games[start : start + len(plays)], strict=False))
            if all(has_total(*pair) and not are_of_one_log(*pair) for pair in pairs):
                # Enough totals outweigh other dates or numbers.
                is_whole = start == 0 and len(pairs) == len(self.games) >= SURE
                if is_whole or not any(_contradict(*pair) for pair in pairs):
                    return start, len(pairs)
        return 0, 0

    def begin(self, plays: Sequence[Play]) -> bool:
        """Whether the file has only grown, with nothing that speaks against it."""
        return 0 < len(self.games) <= len(plays) and all(
            has_total(*pair) and not (are_of_one_log(*pair) or _contradict(*pair))
            for pair in zip(plays, self.games, strict=False)
        )

    def shared(self, plays: Sequence[Play]) -> list[int]:
        """The positions of the plays that only a total links to some game."""
        return [
            position
            for position, play in enumerate(plays)
            if any(
                not can_be_told(play, self.games[n])
                for n in self.starts.get(play.game.total, [])[:_TRIES]
            )
        ]


def _contradict(play: Play, game: Game) -> bool:
    numbers = {play.number, origin_of(game).number} - {None}
    return dates_differ(play, game) or len(numbers) > 1


class Stored:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    @cached_property
    def positions(self) -> dict[str, int]:
        return {game.id: position for position, game in enumerate(self.campaign.games)}

    @cached_property
    def _lists(self) -> dict[str | None, Totals]:
        games = [game for game in self.campaign.games if game.origin or game.entries]
        by_group = defaultdict[str | None, list[Game]](list, {None: games})
        for game in games:
            if game.origin:
                by_group[game.origin.group or ""].append(game)
        return {group: Totals(own) for group, own in by_group.items()}

    def lists(self, group: str) -> list[Totals]:
        """The games that came from that group of a file, if any; and then all of them."""
        return [self._lists[key] for key in (group, None) if key in self._lists]
