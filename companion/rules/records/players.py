"""The players of a campaign: their spellings, their attendance, and renaming one."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from companion.messages import Message, Refusal
from companion.rules.records.campaign import Campaign, Game
from companion.rules.records.limits import clean_name, clean_players, name_key


@dataclass(frozen=True)
class Player:
    name: str
    games: int


def spellings(*campaigns: Campaign) -> dict[str, str]:
    """Maps each `name_key` to the spelling in a group's list, or else to that of most games."""
    own = {name for campaign in campaigns for name in campaign.players}
    uses = Counter(name for c in campaigns for game in c.games for name in game.players)
    worst_first = sorted(
        own | uses.keys(), key=lambda name: (name in own, uses[name], name.istitle(), name)
    )
    return {name_key(name): name for name in worst_first}


def attendance(games: Iterable[Game]) -> Counter[str]:
    """Counts each player's games, by `name_key`."""
    present: Counter[str] = Counter()
    for name, count in Counter(chain.from_iterable(game.players for game in games)).items():
        present[name_key(name)] += count
    return present


def roster(*campaigns: Campaign) -> list[Player]:
    """Lists regulars and guests sorted by name, so that similar spellings stand together."""
    games = attendance(game for campaign in campaigns for game in campaign.games)
    return [Player(name, games[key]) for key, name in sorted(spellings(*campaigns).items())]


@dataclass(frozen=True)
class Renaming:
    old: str
    new: str
    # Whether the new name is another player's, so that the two become one.
    merges: bool = False

    def of_names(self, names: tuple[str, ...]) -> tuple[str, ...]:
        keys = (name_key(self.old), name_key(self.new))
        if keys[0] not in map(name_key, names):
            return names
        return clean_players(self.new if name_key(name) in keys else name for name in names)

    def of_game(self, game: Game) -> Game:
        players = self.of_names(game.players)
        return game if players == game.players else replace(game, players=players)

    def of_campaign(self, campaign: Campaign) -> Campaign:
        games = tuple(map(self.of_game, campaign.games))
        renamed = (*campaign.renamed, (self.old, self.new))
        players = self.of_names(campaign.players)
        return replace(campaign, players=players, games=games, renamed=renamed)

    def games_touched(self, campaign: Campaign) -> int:
        return sum(self.of_names(game.players) != game.players for game in campaign.games)

    def games_with_both(self, campaign: Campaign) -> int:
        return sum(len(self.of_names(g.players)) < len(g.players) for g in campaign.games)


def renaming(campaign: Campaign, old: str, typed: str) -> Renaming:
    """Plans a renaming. Taking another player's name makes the two one, with that spelling."""
    new = clean_name(typed)
    # Commas and semicolons separate the names in a typed list of players.
    if "," in new or ";" in new:
        raise Refusal(Message("Please enter one name, without a comma or semicolon."))
    other = spellings(campaign).get(name_key(new)) if name_key(new) != name_key(old) else None
    return Renaming(old, other or new, other is not None)


def now_called(name: str, *campaigns: Campaign) -> str:
    """Returns a player's name after any renamings, unless someone still has the old one."""
    known = spellings(*campaigns)
    for old, new in (pair for campaign in campaigns for pair in campaign.renamed):
        name = new if name_key(name) == name_key(old) and name_key(old) not in known else name
    return name


def updated_names(typed: Iterable[str], before: Sequence[str], now: Sequence[str]) -> list[str]:
    """Updates names that are being edited when the stored ones change from `before` to `now`."""
    names = [name for name in map(str.strip, typed) if name]
    if names == list(before):
        return list(now)
    kept = [name for name in names if name in now or name not in before]
    return kept + [name for name in now if name not in before and name not in kept]
