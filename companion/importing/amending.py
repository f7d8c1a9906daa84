"""How a row changes a stored game: it fills one from paper, or corrects a total."""

from dataclasses import replace

from companion.importing.source import Play
from companion.rules.edition.lines import OTHER
from companion.rules.records import limits
from companion.rules.records.campaign import Entry, Game, Origin


def origin_of(play: Play, earlier: Origin | None = None) -> Origin:
    """Records where a game came from. What the row does not say stays as it was `earlier`."""
    earlier = earlier or Origin(None, None, None)
    return Origin(
        play.source_id or earlier.source_id,
        play.game.played_on or earlier.played_on,
        play.game.total,
        (None if play.source_id else play.group) or earlier.group,
        play.number or earlier.number,
    )


def filled(paper: Game, play: Play) -> Game:
    """Gives a scoreless game the row's score, and its date, players and note where they fit."""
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
    """Gives a game the row's total. Lines that the row lacks stay, unless they pass that total."""
    row = play.game
    lines = [_more_detailed(one, stored) for one in row.entries if one.line != OTHER]
    if not loses_lines(stored, play):
        lines += _left_out(stored, row)
    rest = (row.total or 0) - sum(one.points for one in lines)
    other = [Entry(OTHER, rest)] if rest or not lines else []
    return replace(stored, entries=(*lines, *other), origin=origin_of(play, stored.origin))


def loses_lines(stored: Game, play: Play) -> bool:
    """Whether the stored lines that the row lacks add up to more than the row's total allows."""
    return sum(one.points for one in _left_out(stored, play.game)) > play.game.points(OTHER)


def _left_out(stored: Game, row: Game) -> list[Entry]:
    return [one for one in stored.entries if one.line != OTHER and not row.entry(one.line)]


def _more_detailed(entry: Entry, stored: Game) -> Entry:
    own = stored.entry(entry.line)
    return own if own and own.points == entry.points and entry.parts is None else entry
