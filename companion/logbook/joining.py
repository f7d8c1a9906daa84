"""How imported games join a campaign, or start one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.exchange.source import Play
from companion.rules import limits
from companion.rules.campaign import Campaign, Game, Origin, new_id
from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT


@dataclass(frozen=True)
class Addition:
    """`seen` is None for a new group. `campaign` is the group with the imported `games`."""

    seen: Campaign | None
    campaign: Campaign
    games: tuple[Game, ...]
    # How many of them give a score to a game copied from paper, and whether any could.
    filled: int
    could_fill: bool


def join(
    seen: Campaign | None,
    name: str,
    plays: Sequence[Play],
    earlier: bool,
    edition: Edition = DEFAULT,
) -> Addition:
    imported = tuple(
        replace(p.game, id=new_id(), origin=Origin(p.source_id, p.game.played_on, p.game.total))
        for p in plays
    )
    campaign = seen or Campaign(new_id(), name, _players(imported), edition=edition.key)
    games = list(campaign.games)
    scoreless = [n for n, game in enumerate(games, 1) if game.from_paper and game.total is None]
    places = _places(plays, scoreless) if earlier else {}
    for position, game in enumerate(imported):
        if number := places.get(position):
            games[number - 1] = _filled(games[number - 1], game)
        else:
            games.append(game)
    scored = {entry.line for game in imported for entry in game.entries if entry.points}
    used = {key for key, lines in edition.pad.add_ons.items() if scored.intersection(lines)}
    campaign = replace(campaign, games=tuple(games), add_ons=campaign.add_ons | used)
    return Addition(seen, campaign, imported, len(places), could_fill=bool(scoreless))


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


def _filled(paper: Game, game: Game) -> Game:
    return replace(
        game,
        id=paper.id,
        played_on=game.played_on or paper.played_on,
        players=game.players or paper.players,
        note=game.note or paper.note,
        from_paper=True,
        rulings=paper.rulings,
    )
