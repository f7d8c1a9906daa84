"""What BG Stats and BoardGameGeek have in common: plays of many games, with a score a player."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from companion.exchange import cells, dates, titles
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
from companion.messages import Counted, Message, Refusal
from companion.rules import limits
from companion.rules.campaign import Entry, Game, new_id
from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.vocabulary import OTHER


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
    quantity: int = 1


def read_log(log: Iterable[Logged], edition: Edition = DEFAULT) -> Source:
    """A log cannot be corrected as a spreadsheet can, so a faulty play is skipped, not fatal."""
    found: list[dates.Undated] = []
    skipped: list[Message] = []
    notes: list[Message] = []
    others: Counter[str] = Counter()
    for position, logged in enumerate(log, 1):
        # A game that was typed into the log has no number.
        has_id = logged.game_id not in ("", "0")
        if not titles.is_edition(logged.game_id if has_id else logged.title, edition):
            named = quoted(logged.title) if titles.is_of_family(logged.title) else ""
            others[titles.FAMILY.get(logged.game_id, named)] += 1
            continue
        if len(found) + len(skipped) >= MAX_GAMES:
            raise too_many_games()
        place = Message("Play {number}", number=position)
        if logged.date:
            place = Message("Play of {date}", date=shown(logged.date))
        try:
            found.append(_play(place, logged, str(position)))
        except Refusal as refusal:
            skipped.append(placed(place, refusal.message))
            continue
        if logged.quantity > 1:
            once = Message(
                "It is logged {count} times with one score, so it is imported as one game.",
                count=logged.quantity,
            )
            notes.append(placed(place, once))
    skipped += (_other_game(title, count) for title, count in others.items())
    plays, question = dates.dated(found)
    return Source(
        plays, tuple(skipped), tuple(notes), date_question=question, grouped_by_players=True
    )


def _other_game(title: str, count: int) -> Message:
    if not title:
        return Counted("{n} play of another game.", "{n} plays of other games.", count)
    return Counted(
        "{n} play of “{title}”, which is another game.",
        "{n} plays of “{title}”, which is another game.",
        count,
        title=title,
    )


def _play(place: Message, logged: Logged, row: str) -> dates.Undated:
    total = _team_score(logged.scores)
    written = None if logged.date.startswith("0000") else dates.read_date(logged.date)
    game = Game(
        new_id(),
        players=limits.clean_players(logged.players),
        entries=(Entry(OTHER, total),),
        note=limits.clean_note(logged.comment),
        counts=logged.counts,
    )
    group = " & ".join(sorted(game.players, key=limits.name_key))[: limits.MAX_NAME].strip()
    return dates.Undated(place, Play(game, group, logged.source_id, row=row), written)


def _team_score(scores: Iterable[str]) -> int:
    """The team's score stands on every player or on one, so scores are never added up."""
    # Both logs write 0 where nothing was entered.
    given = {cells.read_points(score) for score in scores if not cells.is_blank(score)} - {0}
    if not given:
        raise Refusal(no_score())
    if len(given) > 1:
        listed = ", ".join(map(str, sorted(given)))
        raise Refusal(Message("The players’ scores differ ({scores}).", scores=listed))
    return given.pop()
