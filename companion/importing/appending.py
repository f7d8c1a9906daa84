"""How imported games join a campaign, or start one."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from companion.importing.source import Play
from companion.messages import Message
from companion.rules.campaign.corrections import weigh
from companion.rules.campaign.progress import Outcome
from companion.rules.campaign.replay import replay
from companion.rules.edition.lines import OTHER
from companion.rules.edition.rewards import Prize
from companion.rules.records import limits
from companion.rules.records.campaign import Campaign, Entry, Game, Origin, new_id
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


class NewPlay(NamedTuple):
    """A new play, and how many of the stored games come before it. None is all of them."""

    play: Play
    after: int | None = None


def placed(
    plays: Sequence[Play], old: Mapping[str, Game | None], campaign: Campaign | None
) -> list[NewPlay]:
    """Puts each new row between the stored games that it stands between, and there by its date."""
    games = campaign.games if campaign else ()
    positions = {game.id: position for position, game in enumerate(games)}
    known = {row: positions[game.id] for row, game in old.items() if game}
    backwards = (known.get(play.row, len(games)) for play in reversed(plays))
    arrivals, after = [], 0
    for play, next_known in zip(plays, [*accumulate(backwards, min)][::-1], strict=True):
        after, day = max(after, known.get(play.row, -1) + 1), play.game.played_on or date.max
        if play.row not in old:
            while known and after < next_known and (games[after].played_on or day) <= day:
                after += 1
            arrivals.append(NewPlay(play, after if known else None))
    return arrivals


def joined(
    seen: Campaign | None,
    name: str,
    arrivals: Sequence[NewPlay],
    corrections: Mapping[str, Play],
    earlier: bool | None,
) -> Addition:
    """`corrections` give games, by id, the scores of plays. No unlock is taken back."""
    plays = tuple(_renamed(arrival.play, seen) for arrival in arrivals)
    imported = [replace(p.game, id=new_id(), origin=origin_of(p)) for p in plays]
    campaign = seen or Campaign(
        new_id(), name, edition_key=plays[0].edition.key, players=_players(imported)
    )
    games = [
        corrected(game, corrections[game.id]) if game.id in corrections else game
        for game in campaign.games
    ]
    scoreless = [n for n, game in enumerate(games, 1) if game.from_paper and game.total is None]
    places = _places(plays, scoreless) if earlier else {}
    behind, paper = defaultdict(list), campaign.paper_games
    for position, (_, after) in enumerate(arrivals):
        if number := places.get(position):
            games[number - 1] = filled(games[number - 1], plays[position])
            imported[position] = games[number - 1]
        else:
            behind[len(games) if after is None else max(after, paper)].append(imported[position])
    in_order = [*behind[0], *(g for n, game in enumerate(games, 1) for g in (game, *behind[n]))]
    changed = _with_games(campaign, in_order, imported)
    keeps = False
    if seen and (corrections or any(behind[n] for n in range(len(games)))):
        weighed = weigh(replay(seen), changed)
        keeps = weighed.loses_something
        changed = weighed.keeping_progress if keeps else changed
    return Addition(seen, changed, tuple(imported), plays, len(places), len(corrections), keeps)


def _with_games(campaign: Campaign, games: Sequence[Game], imported: Sequence[Game]) -> Campaign:
    """Kept progress stays behind the game that it followed, and add-ons in use are switched on."""
    numbers = {game.id: number for number, game in enumerate(games, 1)}
    before = campaign.games
    kept = (replace(k, after=k.after and numbers[before[k.after - 1].id]) for k in campaign.kept)
    scored = {entry.line for game in imported for entry in game.entries if entry.points}
    used = {k for k, lines in campaign.edition.pad.add_ons.items() if scored.intersection(lines)}
    return replace(campaign, games=tuple(games), kept=tuple(kept), add_ons=campaign.add_ons | used)


def could_fill(campaign: Campaign | None, arrivals: Sequence[NewPlay]) -> bool:
    """Not so where the file's earlier rows are stored after the games from paper."""
    paper = campaign.games[: campaign.paper_games] if campaign else ()
    is_early = any(after is None or after <= len(paper) for _, after in arrivals)
    return is_early and any(game.total is None for game in paper)


def clashes(addition: Addition) -> Iterator[Message]:
    """Says where a stored game and its row cannot both stay whole."""
    for play, game in zip(addition.plays, addition.games, strict=True):
        if game.from_paper and not holds_all_of(game, play):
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


def origin_of(play: Play, earlier: Origin | None = None) -> Origin:
    """What the row does not say stays as an `earlier` import had it."""
    earlier = earlier or Origin(None, None, None)
    return Origin(
        play.source_id or earlier.source_id,
        play.game.played_on or earlier.played_on,
        play.game.total,
        (None if play.source_id else play.group) or earlier.group,
        play.number or earlier.number,
    )


def filled(paper: Game, play: Play) -> Game:
    """A scoreless game gets the row's score, and whatever else it has room for."""
    row = play.game
    note = paper.note if row.note in paper.note else row.note
    if paper.note not in note:
        note = f"{paper.note}\n{note}"
    known = set(map(limits.name_key, paper.players))
    guests = (name for name in row.players if limits.name_key(name) not in known)
    return replace(
        paper,
        entries=row.entries,
        played_on=paper.played_on or row.played_on,
        players=(*paper.players, *guests)[: limits.MAX_PLAYERS],
        note=note if len(note) <= limits.MAX_NOTE else paper.note,
        minutes=paper.minutes or row.minutes,
        counts=paper.counts and row.counts,
        origin=origin_of(play, paper.origin),
    )


def holds_all_of(game: Game, play: Play) -> bool:
    """Whether a filled game had room for the row's date, players and note."""
    row, players = play.game, set(map(limits.name_key, game.players))
    return (
        row.played_on in (None, game.played_on)
        and players.issuperset(map(limits.name_key, row.players))
        and row.note in game.note
    )


def corrected(stored: Game, play: Play) -> Game:
    """Gets the row's total. The lines that the row leaves out stay, unless they pass that total."""
    row = play.game
    lines = [_more_detailed(one, stored) for one in row.entries if one.line != OTHER]
    if not loses_lines(stored, play):
        lines += _left_out(stored, row)
    rest = (row.total or 0) - sum(one.points for one in lines)
    other = [Entry(OTHER, rest)] if rest or not lines else []
    return replace(stored, entries=(*lines, *other), origin=origin_of(play, stored.origin))


def loses_lines(stored: Game, play: Play) -> bool:
    return sum(one.points for one in _left_out(stored, play.game)) > play.game.points(OTHER)


def _left_out(stored: Game, row: Game) -> list[Entry]:
    return [one for one in stored.entries if one.line != OTHER and not row.entry(one.line)]


def _more_detailed(entry: Entry, stored: Game) -> Entry:
    own = stored.entry(entry.line)
    return own if own and own.points == entry.points and entry.parts is None else entry
