"""How imported games join a campaign, or start one."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from companion.exchange.source import Play
from companion.logbook.imports import amending
from companion.logbook.imports.stored import Stored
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
    """`seen` is None for a new group. `campaign` is the group with the imported `games`."""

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
        """By row."""
        by_id = {outcome.game.id: outcome for outcome in replay(self.campaign).outcomes}
        return {p.row: by_id[game.id] for p, game in zip(self.plays, self.games, strict=True)}

    @cached_property
    def boxes(self) -> list[int]:
        """Those that open, named without their contents."""
        before = replay(self.seen).outcomes if self.seen else ()
        after = replay(self.campaign).outcomes
        return sorted({*boxes_of(*after)} - {*boxes_of(*before)})


def boxes_of(*outcomes: Outcome) -> list[int]:
    return [one.box for outcome in outcomes for one in outcome.unlocks if one.prize is Prize.BOX]


class Arrival(NamedTuple):
    """A new play, and how many of the stored games come before it. None is all of them."""

    play: Play
    after: int | None = None


def placed(plays: Sequence[Play], old: Mapping[int, Game | None], stored: Stored) -> list[Arrival]:
    """A new row goes between the stored games that it stands between, and there by its date."""
    games = stored.campaign.games
    known = {n: stored.positions[game.id] for n, game in old.items() if game}
    backwards = (known.get(n, len(games)) for n in reversed(range(len(plays))))
    next_known = list(accumulate(backwards, min))[::-1]
    arrivals, after = [], 0
    for n, play in enumerate(plays):
        after, day = max(after, known.get(n, -1) + 1), play.game.played_on or date.max
        if n not in old:
            while known and after < next_known[n] and (games[after].played_on or day) <= day:
                after += 1
            arrivals.append(Arrival(play, after if known else None))
    return arrivals


def joined(
    seen: Campaign | None,
    name: str,
    arrivals: Sequence[Arrival],
    corrections: Mapping[str, Play],
    earlier: bool,
) -> Addition:
    """`corrections` give games, by id, the scores of plays. No unlock is taken back."""
    plays = tuple(_renamed(arrival.play, seen) for arrival in arrivals)
    imported = [replace(p.game, id=new_id(), origin=amending.origin_of(p)) for p in plays]
    campaign = seen or Campaign(
        new_id(), name, edition_key=plays[0].edition.key, players=_players(imported)
    )
    games = [
        amending.corrected(game, corrections[game.id]) if game.id in corrections else game
        for game in campaign.games
    ]
    scoreless = [n for n, game in enumerate(games, 1) if game.from_paper and game.total is None]
    places = _places(plays, scoreless) if earlier else {}
    behind, paper = defaultdict(list), campaign.paper_games
    for position, (_, after) in enumerate(arrivals):
        if number := places.get(position):
            games[number - 1] = amending.filled(games[number - 1], plays[position])
            imported[position] = games[number - 1]
        else:
            behind[len(games) if after is None else max(after, paper)].append(imported[position])
    in_order = [*behind[0], *(g for n, game in enumerate(games, 1) for g in (game, *behind[n]))]
    # Kept progress stays behind the game that it followed.
    numbers = {game.id: number for number, game in enumerate(in_order, 1)}
    kept = (replace(k, after=k.after and numbers[games[k.after - 1].id]) for k in campaign.kept)
    scored = {entry.line for game in imported for entry in game.entries if entry.points}
    used = {k for k, lines in campaign.edition.pad.add_ons.items() if scored.intersection(lines)}
    changed = replace(
        campaign, games=tuple(in_order), kept=tuple(kept), add_ons=campaign.add_ons | used
    )
    keeps = False
    if seen and (corrections or any(behind[n] for n in range(len(games)))):
        weighed = weigh(replay(seen), changed)
        keeps = weighed.loses_something
        changed = weighed.keeping_progress if keeps else changed
    return Addition(seen, changed, tuple(imported), plays, len(places), len(corrections), keeps)


def could_fill(campaign: Campaign | None, arrivals: Sequence[Arrival]) -> bool:
    """Not so where the file's earlier rows are stored after the games from paper."""
    paper = campaign.games[: campaign.paper_games] if campaign else ()
    is_early = any(after is None or after <= len(paper) for _, after in arrivals)
    return is_early and any(game.total is None for game in paper)


def clashes(addition: Addition) -> Iterator[Message]:
    """Says where a stored game and its row cannot both stay whole."""
    for play, game in zip(addition.plays, addition.games, strict=True):
        if game.from_paper and not amending.holds_all_of(game, play):
            yield Message(
                "Game {n} of “{name}” keeps its own date, players and note "
                "where the file’s do not fit.",
                n=addition.campaign.number_of(game.id),
                name=addition.campaign.name,
            )


def _renamed(play: Play, campaign: Campaign | None) -> Play:
    """A file keeps the name that a player had before being renamed here, unless that is in use."""
    game = play.game
    for old, new in campaign.renamed if campaign else ():
        if campaign and limits.name_key(old) not in map(limits.name_key, campaign.players):
            game = Renaming(old, new).of_game(game)
    return play if game is play.game else replace(play, game=game)


def _players(games: Sequence[Game]) -> tuple[str, ...]:
    names: dict[str, str] = {}
    for game in games:
        for name in game.players:
            names.setdefault(limits.name_key(name), name)
    return tuple(names.values())[: limits.MAX_PLAYERS]


def _places(plays: Sequence[Play], scoreless: list[int]) -> dict[int, int]:
    """For a play's position, the game that it fills: that of its number, or else the next."""
    free, places = set(scoreless), {}
    if all(play.number for play in plays):
        for position, play in enumerate(plays):
            if play.number and play.number in free:
                free.remove(play.number)
                places[position] = play.number
    return places or dict(enumerate(scoreless[: len(plays)]))
