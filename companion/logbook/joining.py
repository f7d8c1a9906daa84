"""How imported games join a campaign, or start one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from companion.exchange.source import Play
from companion.rules import limits
from companion.rules.campaign import Campaign, Game, Origin, new_id
from companion.rules.corrections import weigh
from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.progress import Outcome, Prize
from companion.rules.replay import replay


@dataclass(frozen=True)
class Addition:
    """`seen` is None for a new group. `campaign` is the group with the imported `games`."""

    seen: Campaign | None
    campaign: Campaign
    games: tuple[Game, ...]
    # How many of them give a score to a game copied from paper, and whether any could.
    filled: int
    could_fill: bool
    # The plays that the games were made from, and stored games whose totals are corrected.
    plays: tuple[Play, ...] = ()
    corrected: int = 0
    # Whether kept progress makes up for what the corrections would take back.
    keeps_progress: bool = False


def join(
    seen: Campaign | None,
    name: str,
    plays: Sequence[Play],
    earlier: bool,
    edition: Edition = DEFAULT,
) -> Addition:
    imported = tuple(replace(play.game, id=new_id(), origin=_origin(play)) for play in plays)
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
    filling = {position: games[number - 1] for position, number in places.items()}
    imported = tuple(filling.get(position, game) for position, game in enumerate(imported))
    return Addition(seen, campaign, imported, len(places), bool(scoreless and plays), tuple(plays))


def _origin(play: Play) -> Origin:
    group = None if play.source_id else play.group or None
    return Origin(play.source_id, play.game.played_on, play.game.total, group, play.number)


def correcting(addition: Addition, corrections: Mapping[str, Play]) -> Addition:
    """Gives games, by id, the scores of those plays. No unlock is taken back."""
    if not (corrections and addition.seen):
        return addition

    def corrected(game: Game) -> Game:
        play = corrections.get(game.id)
        return replace(game, entries=play.game.entries, origin=_origin(play)) if play else game

    changed = replace(addition.campaign, games=tuple(map(corrected, addition.campaign.games)))
    weighed = weigh(replay(addition.seen), changed)
    keeps = weighed.loses_something
    campaign = weighed.keeping_progress if keeps else changed
    return replace(addition, campaign=campaign, corrected=len(corrections), keeps_progress=keeps)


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


@dataclass(frozen=True)
class Listed:
    """An imported game as a preview shows it. Boxes are named without their contents."""

    play: Play
    outcome: Outcome
    boxes: tuple[int, ...]


def listed(addition: Addition) -> list[Listed]:
    outcomes = {outcome.game.id: outcome for outcome in replay(addition.campaign).outcomes}
    pairs = zip(addition.plays, (outcomes[game.id] for game in addition.games), strict=True)
    return [
        Listed(play, outcome, tuple(u.box for u in outcome.unlocks if u.prize is Prize.BOX))
        for play, outcome in pairs
    ]
