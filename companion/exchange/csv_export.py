"""Games as a CSV file that a spreadsheet opens and that imports back to the same games."""

import csv
import io
from collections.abc import Sequence

from companion.exchange import cells
from companion.exchange.headings import (
    COUNTS,
    DATE,
    EDITION,
    GROUP,
    NOTES,
    NUMBER,
    PARTS,
    PLAYERS,
    TOTAL,
)
from companion.rules.campaign import Game
from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.progress import Progress
from companion.rules.vocabulary import OTHER, Section


def write_csv(campaigns: Sequence[Progress], hide_locked: bool, separator: str = ",") -> bytes:
    """With `hide_locked`, a bonus has a column only if it is unlocked or has points."""
    rows = [
        _row(progress.campaign.name, outcome.number, outcome.game, progress.edition)
        for progress in campaigns
        for outcome in progress.outcomes
    ]
    editions = dict.fromkeys(progress.edition for progress in campaigns) or (DEFAULT,)
    shown = {
        line for progress in campaigns for line in progress.kit.lines(progress.campaign.add_ons)
    }
    for edition in editions:
        shown.update(edition.pad.base_lines)
        shown.update(() if hide_locked else edition.pad.sections[Section.BONUSES])
    used = {key for row in rows for key, cell in row.items() if cell != "0" or key == OTHER}
    known = dict.fromkeys(line for edition in editions for line in edition.pad.lines)
    lines = [line for line in known if line in shown | used]
    columns = [GROUP, NUMBER, DATE, PLAYERS, *lines, TOTAL, COUNTS, NOTES]
    if [*editions] != [DEFAULT]:
        columns.insert(1, EDITION)
    for row in rows:
        listed = [f"{line}={row[_parts_of(line)]}" for line in lines if _parts_of(line) in row]
        row[PARTS] = " ".join(listed)
    if any(row[PARTS] for row in rows):
        columns.append(PARTS)
    text = io.StringIO()
    plain = csv.writer(text, delimiter=separator)
    quoting = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL)
    for values in (columns, *([row.get(column, "") for column in columns] for row in rows)):
        # A spreadsheet may split on both separators, and spares only what is in quotation marks.
        has_other = any((";" if separator == "," else ",") in value for value in values)
        (quoting if has_other else plain).writerow(values)
    # Without the byte-order mark, Excel garbles accents.
    return text.getvalue().encode("utf-8-sig")


def _parts_of(line: str) -> str:
    """A row's key for parts that the line's own cell cannot show."""
    return f"{PARTS} of {line}"


def _row(group: str, number: int, game: Game, edition: Edition) -> dict[str, str]:
    row = {
        GROUP: cells.write_text(group),
        EDITION: edition.title,
        NUMBER: str(number),
        DATE: game.played_on.isoformat() if game.played_on else "",
        PLAYERS: cells.write_players(game.players),
        TOTAL: "" if game.total is None else str(game.total),
        COUNTS: "yes" if game.counts else "no",
        NOTES: cells.write_text(game.note.strip()),
    }
    for entry in () if game.total_only else game.entries:
        row[entry.line] = str(entry.points)
        if entry.parts is not None:
            listed = "+".join(map(str, entry.parts))
            adds_up = len(entry.parts) > 1 and sum(entry.parts) == entry.points
            fits_cell = adds_up and cells.read_entry(entry.line, listed, edition) == entry
            row[entry.line if fits_cell else _parts_of(entry.line)] = listed
    return row
