"""What BG Stats and BoardGameGeek have in common: plays of many games, with a score a player."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from companion.exchange import titles
from companion.exchange.choices import Choices, Order, Question
from companion.exchange.sheets import cells, dates
from companion.exchange.source import (
    MAX_GAMES,
    Play,
    Source,
    no_score,
    placed,
    quoted,
    shown,
    too_many_games,
)
from companion.exchange.words import plain
from companion.messages import Counted, Message, Refusal
from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import OTHER
from companion.rules.records import limits
from companion.rules.records.campaign import Entry, Game, new_id

# BG Stats posts its stand-in for a stranger to BoardGameGeek under this name.
_NOBODY = {"anonymous player", "anonymer spieler", "joueur anonyme"}


@dataclass(frozen=True)
class Logged:
    """A play as the log has it. `game_id` is the game's number on BoardGameGeek."""

    source_id: str | None
    game_id: str
    title: str
    date: str
    players: tuple[str, ...]
    scores: tuple[str, ...]
    comment: str
    counts: bool
    minutes: str = ""
    quantity: int = 1

    @property
    def edition(self) -> Edition | None:
        # A game that was typed into the log has no number.
        return titles.edition_named(self.title if self.game_id in ("", "0") else self.game_id)


@dataclass(frozen=True)
class Log:
    """A log cannot be corrected as a spreadsheet can, so a faulty play is unticked unasked."""

    plays: Sequence[Logged]
    notes: tuple[Message, ...] = ()
    heading: str = "log"

    def read(self, edition: Edition, choices: Choices) -> Source:
        # Pages of a log may overlap.
        unique = {one.source_id or n: (n, one) for n, one in enumerate(self.plays, 1)}.values()
        ours = [(n, one) for n, one in unique if one.edition == edition]
        if len(ours) > MAX_GAMES:
            raise too_many_games()
        found = [_play(one, n, edition) for n, one in ours]
        questions: list[Question] = []
        written = [(play.place, day) for play, day in found if day]
        day_first = dates.day_comes_first(written, choices, questions)
        others = Counter(_family_title(one) for _, one in unique if one.edition != edition)
        notes = (
            *self.notes,
            *(_once(play, one) for (play, _), (_, one) in zip(found, ours, strict=True)),
            *(_other_game(title, count) for title, count in others.items()),
        )
        return Source(
            tuple(dates.dated(play, day, day_first) for play, day in found),
            tuple(questions),
            tuple(filter(None, notes)),
            order=Order.DATES,
            grouped_by_players=True,
            editions=frozenset(filter(None, (one.edition for one in self.plays))),
        )


def apart(names: Iterable[str]) -> tuple[str, ...]:
    """Two people of one name become "Alex" and "Alex (2)". The anonymous player has no name."""
    seen, told = Counter[str](), []
    for name in ("" if plain(name.strip()) in _NOBODY else name.strip() for name in names):
        seen[key := limits.name_key(name)] += 1
        told.append(f"{name} ({seen[key]})" if name and seen[key] > 1 else name)
    return tuple(told)


def team_score(scores: Iterable[str]) -> int:
    """The team's score stands on every player or on one, so scores are never added up."""
    # Both logs write 0 where nothing was entered.
    given = {cells.read_points(score) for score in scores if not cells.is_blank(score)} - {0}
    if not given:
        raise Refusal(no_score())
    if len(given) > 1:
        listed = ", ".join(map(str, sorted(given)))
        raise Refusal(Message("The players’ scores differ ({scores}).", scores=listed))
    return given.pop()


def _play(logged: Logged, position: int, edition: Edition) -> tuple[Play, dates.Written | None]:
    place = Message("Play {number}", number=position)
    if logged.date:
        place = Message("Play of {date}", date=shown(logged.date))
    parts = cells.Lenient()
    total = parts.read(team_score, logged.scores)
    day = None if logged.date.startswith("0000") else parts.read(dates.read_date, logged.date)
    game = Game(
        new_id(),
        players=parts.read(limits.clean_players, logged.players) or (),
        entries=(Entry(OTHER, total),) if total else (),
        note=parts.read(limits.clean_note, logged.comment) or "",
        counts=logged.counts,
        # A clock that was left running is no reason to doubt the play.
        minutes=cells.Lenient().read(cells.read_minutes, logged.minutes),
    )
    group = " & ".join(sorted(game.players, key=limits.name_key))[: limits.MAX_NAME].strip()
    play = Play(game, edition, str(position), place, group, logged.source_id)
    return replace(play, skipped=parts.problem), day


def _once(play: Play, logged: Logged) -> Message | None:
    once = Counted(
        "It is logged {n} time with one score, so it is imported as one game.",
        "It is logged {n} times with one score, so it is imported as one game.",
        logged.quantity,
    )
    return placed(play.place, once) if logged.quantity > 1 and not play.skipped else None


def _family_title(logged: Logged) -> str:
    named = quoted(logged.title) if titles.is_of_family(logged.title) else ""
    return titles.FAMILY.get(logged.game_id, named)


def _other_game(title: str, count: int) -> Message:
    if not title:
        return Counted("{n} play of another game.", "{n} plays of other games.", count)
    return Counted(
        "{n} play of “{title}”, which is another game.",
        "{n} plays of “{title}”, which is another game.",
        count,
        title=title,
    )
