"""How imported games join a campaign, or start one."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from companion.importing.amending import corrected, filled, holds_all_of, origin_of
from companion.importing.source import Play
from companion.messages import Message
from companion.rules.campaign.corrections import weigh
from companion.rules.campaign.progress import Outcome
from companion.rules.campaign.replay import replay
from companion.rules.edition.rewards import Prize
from companion.rules.records import limits
from companion.rules.records.campaign import Campaign, Game, new_id
from companion.rules.records.players import Renaming


@dataclass(frozen=True)
class Addition:
    """What an import adds to one group. `campaign` includes it, and a new group has no `seen`."""

    seen: Campaign | None
    campaign: Campaign
    games: tuple[Game, ...]
    # The plays that the games were made from.
    plays: tuple[Play, ...]
    # How many of them give a score to a game copied from paper.
    filled: int
    # How many stored games get another total.
    corrected: int
    # Whether kept progress makes up for what the import would take back.
    keeps_progress: bool

    @cached_property
    def outcomes(self) -> dict[str, Outcome]:
        """Maps each imported row to its game's outcome."""
        by_id = {outcome.game.id: outcome for outcome in replay(self.campaign).outcomes}
        return {p.row: by_id[game.id] for p, game in zip(self.plays, self.games, strict=True)}

    @cached_property
    def boxes(self) -> list[int]:
        """Lists the numbers of the boxes that the import opens."""
        before = replay(self.seen).outcomes if self.seen else ()
        after = replay(self.campaign).outcomes
        return sorted({*boxes_of(*after)} - {*boxes_of(*before)})


def boxes_of(*outcomes: Outcome) -> list[int]:
    return [one.box for outcome in outcomes for one in outcome.unlocks if one.prize is Prize.BOX]


class NewPlay(NamedTuple):
    """A new play, and how many of the stored games come before it. None is all of them."""

    play: Play
    after: int | None = None


def place_among_stored(
    plays: Sequence[Play], old: Mapping[str, Game | None], campaign: Campaign | None
) -> list[NewPlay]:
    """Places each new row among the stored games: by its neighbours in the file, then by date."""
    games = campaign.games if campaign else ()
    positions = {game.id: position for position, game in enumerate(games)}
    known = {row: positions[game.id] for row, game in old.items() if game}
    # For each row, the position of the earliest stored game from that row on.
    positions_ahead = [known.get(play.row, len(games)) for play in plays]
    latest = [*accumulate(reversed(positions_ahead), min)][::-1]
    arrivals, after = [], 0
    for play, at_most in zip(plays, latest, strict=True):
        if play.row in old:
            after = max(after, known.get(play.row, -1) + 1)
        elif not known:
            arrivals.append(NewPlay(play))
        else:
            day = play.game.played_on or date.max
            while after < at_most and (games[after].played_on or day) <= day:
                after += 1
            arrivals.append(NewPlay(play, after))
    return arrivals


def add_to_group(
    seen: Campaign | None,
    name: str,
    arrivals: Sequence[NewPlay],
    corrections: Mapping[str, Play],
    earlier: bool | None,
) -> Addition:
    """Adds the plays to a group, or starts one. No unlock is taken back.

    `corrections` give stored games, by id, the scores of plays. If the plays are `earlier` ones,
    they first fill the scoreless games that were copied from paper.
    """
    plays = tuple(_renamed(arrival.play, seen) for arrival in arrivals)
    imported = [replace(play.game, id=new_id(), origin=origin_of(play)) for play in plays]
    campaign = seen or Campaign(
        new_id(), name, edition_key=plays[0].edition.key, players=_players(imported)
    )
    games = [
        corrected(game, corrections[game.id]) if game.id in corrections else game
        for game in campaign.games
    ]
    fills = _games_to_fill(plays, games) if earlier else {}
    for position, number in fills.items():
        imported[position] = games[number - 1] = filled(games[number - 1], plays[position])
    new = [(imported[n], one.after) for n, one in enumerate(arrivals) if n not in fills]
    in_order = _interleaved(games, new, campaign.paper_games)
    changed, keeps = _with_games(campaign, in_order, imported), False
    changes_the_past = bool(corrections) or in_order[: len(games)] != games
    if seen and changes_the_past and (weighed := weigh(replay(seen), changed)).loses_something:
        changed, keeps = weighed.keeping_progress, True
    return Addition(seen, changed, tuple(imported), plays, len(fills), len(corrections), keeps)


def _interleaved(
    stored: Sequence[Game], new: Sequence[tuple[Game, int | None]], paper_games: int
) -> list[Game]:
    """Puts each new game after so many stored ones, and never among those from paper."""
    behind = defaultdict(list)
    for game, after in new:
        behind[len(stored) if after is None else max(after, paper_games)].append(game)
    in_order = behind[0]
    for number, game in enumerate(stored, 1):
        in_order += [game, *behind[number]]
    return in_order


def _with_games(campaign: Campaign, games: Sequence[Game], imported: Sequence[Game]) -> Campaign:
    """Gives a campaign these games and the add-ons they use. Kept progress follows its game."""
    numbers = {game.id: number for number, game in enumerate(games, 1)}
    before = campaign.games
    kept = (replace(k, after=k.after and numbers[before[k.after - 1].id]) for k in campaign.kept)
    scored = {entry.line for game in imported for entry in game.entries if entry.points}
    used = {k for k, lines in campaign.edition.pad.add_ons.items() if scored.intersection(lines)}
    return replace(campaign, games=tuple(games), kept=tuple(kept), add_ons=campaign.add_ons | used)


def could_fill(campaign: Campaign | None, arrivals: Sequence[NewPlay]) -> bool:
    """Whether the plays may be scoreless games from paper, as no later game comes before them."""
    paper = campaign.games[: campaign.paper_games] if campaign else ()
    is_early = any(after is None or after <= len(paper) for _, after in arrivals)
    return is_early and any(game.total is None for game in paper)


def clashes(addition: Addition) -> Iterator[Message]:
    """Yields a note for each filled game that had no room for all that its row says."""
    for play, game in zip(addition.plays, addition.games, strict=True):
        if game.from_paper and not holds_all_of(game, play):
            yield Message(
                "Game {n} of “{name}” keeps its own date, players and note where the file says "
                "something else.",
                n=addition.campaign.number_of(game.id),
                name=addition.campaign.name,
            )


def _renamed(play: Play, campaign: Campaign | None) -> Play:
    """Gives the players their present names, unless someone else now has the old one."""
    if not campaign:
        return play
    game = play.game
    for old, new in campaign.renamed:
        if limits.name_key(old) not in map(limits.name_key, campaign.players):
            game = Renaming(old, new).of_game(game)
    return play if game is play.game else replace(play, game=game)


def _players(games: Sequence[Game]) -> tuple[str, ...]:
    names: dict[str, str] = {}
    for game in games:
        for name in game.players:
            names.setdefault(limits.name_key(name), name)
    return tuple(names.values())[: limits.MAX_PLAYERS]


def _games_to_fill(plays: Sequence[Play], games: Sequence[Game]) -> dict[int, int]:
    """Maps a play's position to a scoreless game's number: its own, or else the next."""
    scoreless = [n for n, game in enumerate(games, 1) if game.from_paper and game.total is None]
    free, places = set(scoreless), {}
    if all(play.number for play in plays):
        for position, play in enumerate(plays):
            if play.number and play.number in free:
                free.remove(play.number)
                places[position] = play.number
    return places or dict(enumerate(scoreless[: len(plays)]))
