"""Turns the logged plays of BG Stats and BoardGameGeek into games."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import TypeVar

from companion.importing import cells, dates, days
from companion.importing import meanings as m
from companion.importing.choices import Choices
from companion.importing.mapping import Columns
from companion.importing.readers.contents import Log, Logged, number_namesakes
from companion.importing.refusals import MAX_GAMES, at_place, quoted, too_many_games
from companion.importing.source import Column, Play, Source
from companion.importing.words import titles
from companion.languages import plain
from companion.messages import Counted, Message, Refusal
from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import OTHER
from companion.rules.editions import DEFAULT, EDITIONS
from companion.rules.records import limits
from companion.rules.records.campaign import Entry, Game, new_id

_SHOWN = (m.DATE, m.TOTAL, m.PLAYERS, m.MINUTES, m.NOTES)
_Given = TypeVar("_Given")
_Read = TypeVar("_Read")


def log_of(columns: Columns) -> Log:
    """Reads BoardGameGeek's CSV, which has columns such as "player 1 score"."""
    plays = []
    for row in sorted(columns.sample, key=lambda r: cells.terms(columns.cell(r, m.PLAY_ID)) or ()):
        by_label = dict(zip(map(plain, columns.labels), row.cells, strict=True))
        named, play_id = columns.cells(row, m.TITLE), quoted(columns.cell(row, m.PLAY_ID))
        seats = enumerate(columns.cells(row, m.PLAYERS), 1)
        logged = Logged(
            source_id=f"bgg:{play_id}" if play_id else None,
            game_id=next(filter(str.isdecimal, named), "" if named else columns.edition.bgg_id),
            title=next((cell for cell in named if not cell.isdecimal()), ""),
            date=columns.cell(row, m.DATE),
            players=number_namesakes(
                name or by_label.get(f"player {n} username", "") for n, name in seats
            ),
            scores=tuple(columns.cells(row, m.SEAT_SCORE)),
            comment="\n".join(filter(None, columns.cells(row, m.NOTES))),
            minutes=columns.cell(row, m.MINUTES),
            counts=by_label.get("incomplete") not in ("1", "true"),
        )
        plays.append(logged)
    return Log(plays)


def read_log(log: Log, choices: Choices, today: date) -> Source:
    """Reads the plays of every edition. Those of other games are only counted."""
    # Pages of a log may overlap.
    unique = {one.source_id or n: (n, one) for n, one in enumerate(log.plays, 1)}.values()
    ours = [(n, one, edition) for n, one in unique if (edition := _edition_of(one))]
    if len(ours) > MAX_GAMES:
        raise too_many_games()
    written = [dates.written(one.date) for _, one, _ in ours]
    plays, questions = days.dated([_play(*one) for one in ours], written, choices, today)
    others = Counter(_family_title(one) for _, one in unique if not _edition_of(one))
    once = Counted(
        "It is logged {n} time with one score, so it is imported as one game.",
        "It is logged {n} times with one score, so it is imported as one game.",
    )
    repeated = (
        at_place(play.place, once.given(n=one.quantity))
        for play, (_, one, _) in zip(plays, ours, strict=True)
        if one.quantity > 1 and not play.skipped
    )
    notes = (*log.notes, *repeated, *(_other_game(title, n) for title, n in others.items()))
    edition = EDITIONS[choices.edition or DEFAULT.key]
    return Source(plays, [Column("", one) for one in _SHOWN], edition, questions, notes=notes)


def _edition_of(logged: Logged) -> Edition | None:
    # A game that was typed into the log has no number.
    return titles.edition_named(logged.title if logged.game_id in ("", "0") else logged.game_id)


def _play(position: int, logged: Logged, edition: Edition) -> Play:
    """Reads one play. A faulty one is unticked without a question, as a log cannot be edited."""
    problems = []

    def read(reader: Callable[[_Given], _Read], given: _Given) -> _Read | None:
        try:
            return reader(given)
        except Refusal as refusal:
            problems.append(refusal.message)
            return None

    place = Message("Play {number}", number=position)
    if logged.date:
        place = Message("Play of {date}", date=dates.shown(logged.date))
    total = read(cells.team_score, logged.scores)
    day = None if logged.date.startswith("0000") else read(dates.read_date, logged.date)
    players = read(limits.clean_players, logged.players) or ()
    note = read(limits.clean_note, logged.comment) or ""
    skipped = next(iter(problems), None)
    # A clock that was left running is no reason to doubt the play.
    minutes = read(cells.read_minutes, logged.minutes)
    entries = (Entry(OTHER, total),) if total else ()
    game = Game(new_id(), None, players, entries, note, logged.counts, minutes=minutes)
    group = " & ".join(sorted(players, key=limits.name_key))[: limits.MAX_NAME].strip()
    scores = ", ".join(dict.fromkeys(filter(None, logged.scores)))
    shown = (logged.date[:10], str(total or scores), ", ".join(players), str(minutes or ""), note)
    play = Play(game, edition, str(position), place, shown, group, logged.source_id)
    return replace(play, minute=day and day.minute, skipped=skipped)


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
