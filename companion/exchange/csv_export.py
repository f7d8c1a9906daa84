"""Games as a CSV file that a spreadsheet opens and that imports back to the same games."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from companion.importing import cells, words
from companion.importing.meanings import (
    COUNTS,
    DATE,
    EDITION,
    GROUP,
    MINUTES,
    NOTES,
    NUMBER,
    PARTS,
    PLAYERS,
    TOTAL,
)
from companion.rules.campaign.progress import Progress
from companion.rules.edition.edition import Edition
from companion.rules.editions import DEFAULT, EDITIONS
from companion.rules.records.campaign import Game


def write_csv(campaigns: Sequence[Progress], separator: str = ",") -> bytes:
    rows = [
        _row(progress.campaign.name, outcome.number, outcome.game, progress.edition)
        for progress in campaigns
        for outcome in progress.outcomes
    ]
    editions = dict.fromkeys(progress.edition for progress in campaigns) or (DEFAULT,)
    shown = {line for edition in editions for line in _lines(edition, campaigns)}
    known = dict.fromkeys(line for edition in editions for line in edition.pad.lines)
    lines = [line for line in known if line in shown]
    columns = [GROUP, NUMBER, DATE, PLAYERS, *lines, TOTAL, COUNTS, NOTES]
    if [*editions] != [DEFAULT]:
        columns.insert(1, EDITION)
    for row in rows:
        listed = [f"{line}={row[_parts_of(line)]}" for line in lines if _parts_of(line) in row]
        row[PARTS] = " ".join(listed)
    columns += (column for column in (PARTS, MINUTES) if any(row[column] for row in rows))
    text = io.StringIO()
    plain = csv.writer(text, delimiter=separator)
    quoting = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL)
    for values in (columns, *([row.get(column, "") for column in columns] for row in rows)):
        # A spreadsheet may split on both separators, and spares only what is in quotation marks.
        has_other = any((";" if separator == "," else ",") in value for value in values)
        (quoting if has_other else plain).writerow(values)
    # Without the byte-order mark, Excel garbles accents.
    return text.getvalue().encode("utf-8-sig")


def _lines(edition: Edition, campaigns: Sequence[Progress]) -> set[str]:
    """Returns the lines of an edition that get a column.

    Any of the groups may read the file, so a line that one of them has not unlocked gets a column
    only if a game has an entry on it.
    """
    playing = [progress for progress in campaigns if progress.edition == edition]
    owned = {line for one in playing for line in one.kit.lines(one.campaign.add_ons)}
    open_to_all = {line for line in owned if not any(one.kit.is_locked(line) for one in playing)}
    # Points on a locked line are on the group's own sheet already. A 0 there is not.
    entered = {
        entry.line
        for one in playing
        for game in one.campaign.games
        for entry in (() if game.total_only else game.entries)
        if entry.points or not one.kit.is_locked(entry.line)
    }
    return {*edition.pad.base_lines, *open_to_all, *entered}


def is_export(start: bytes) -> bool:
    """Whether a file begins with headings that some release wrote, and with no others."""
    heading = start.decode("utf-8-sig", "replace").partition("\n")[0].rstrip("\r")
    line = "|".join(line for edition in EDITIONS.values() for line in edition.pad.lines)
    first, last = f"{GROUP},({EDITION},)?{NUMBER},{DATE},{PLAYERS}", f"{TOTAL},{COUNTS},{NOTES}"
    return bool(
        re.fullmatch(
            f"{first},(({line}),)+{last}(,{PARTS})?(,{MINUTES})?", heading.replace(";", ",")
        )
    )


def _parts_of(line: str) -> str:
    """Returns a row's key for the parts that the line's own cell cannot show."""
    return f"{PARTS} of {line}"


def _row(group: str, number: int, game: Game, edition: Edition) -> dict[str, str]:
    row = {
        GROUP: _write_text(group),
        EDITION: edition.title,
        NUMBER: str(number),
        DATE: game.played_on.isoformat() if game.played_on else "",
        PLAYERS: _write_players(game.players),
        TOTAL: "" if game.total is None else str(game.total),
        COUNTS: "yes" if game.counts else "no",
        MINUTES: str(game.minutes or ""),
        NOTES: _write_text(game.note.strip()),
    }
    for entry in () if game.total_only else game.entries:
        row[entry.line] = str(entry.points)
        if entry.parts is not None:
            listed = "+".join(map(str, entry.parts))
            adds_up = len(entry.parts) > 1 and sum(entry.parts) == entry.points
            fits_cell = adds_up and cells.read_entry(entry.line, listed, edition) == entry
            row[entry.line if fits_cell else _parts_of(entry.line)] = listed
    return row


def _write_text(text: str) -> str:
    """Adds the apostrophes that keep a spreadsheet from running the text as a formula."""
    return cells.FORMULA.sub("'", text)


def _write_players(players: Iterable[str]) -> str:
    """Joins names, and quotes one that could be taken for several or for none."""
    names = (
        '"{}"'.format(name.replace('"', '""'))
        if set(name) & set(f'{cells.SEPARATORS}"') or words.is_blank(name)
        else name
        for name in players
    )
    return _write_text(" & ".join(names))
