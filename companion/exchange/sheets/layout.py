"""Finding a sheet's tables: each has one header, and then one row a game."""

import re
from collections.abc import Sequence
from functools import lru_cache

from companion.exchange import titles
from companion.exchange.sheets import dates, headings
from companion.exchange.sheets.cells import is_figure
from companion.exchange.sheets.grid import MAX_COLUMNS, SPARE_ROWS, Block, Row
from companion.exchange.source import quoted
from companion.exchange.words import plain
from companion.messages import Message, Refusal
from companion.rules.editions import EDITIONS

# What the paper pad writes before its rows.
_PAD_ROW = re.compile(r"tasks?\b|objecti|auftrag|flags?\b|drapeau|fahne|longest|langst|plus long")
_GAME = "(?:game|round|try|score|points|partie|manche|essai|spiel|runde|versuch|punkte)"
_GAME_COLUMN = re.compile(rf"{_GAME}[ #]*(\d\d?)|(\d\d?)[.a-z]{{0,3}} ?{_GAME}")
_ANCHORS = {headings.DATE, headings.NUMBER}
_SCORES = frozenset[str]().union(*map(headings.scores, EDITIONS.values()))
_LINES = {line for edition in EDITIONS.values() for line in edition.pad.lines}


@lru_cache(maxsize=1024)
def _meaning(cell: str) -> str | None:
    """In any edition."""
    return next(filter(None, (headings.meaning(cell, one) for one in EDITIONS.values())), None)


def meanings(row: Row) -> set[str]:
    return set(filter(None, map(_meaning, row.cells[:MAX_COLUMNS]))) - {headings.NO_POINTS}


def header_likeness(row: Row) -> tuple[int, int]:
    """Its known headings, then its width, which tells a header from a title above it."""
    known = meanings(row)
    return (len(known), len(row.cells)) if known & _SCORES else (0, 0)


def has_figures(row: Row) -> bool:
    return any(map(is_figure, row.cells))


def blocks_of(sheet: str, rows: Sequence[Row], header_row: int | None) -> list[Block]:
    """Empty for a sheet without figures."""
    blocks: list[Block] = []
    first = _first_header(rows) if header_row is None else header_row
    if not any(row.number == first for row in rows[:SPARE_ROWS]):
        blocks.append(Block(sheet, Row(0, []), []))
    for position, row in enumerate(rows):
        is_further = blocks and not has_figures(row) and header_likeness(row)[0] > 1
        if row.number != first and not is_further:
            if blocks:
                blocks[-1].rows.append(row)
            continue
        above = rows[position - 1] if position else Row(0, [])
        header = _joined(above, row)
        is_title = header is row and len(above.texts) == 1 and not has_figures(above)
        if (is_title or header is not row) and blocks and blocks[-1].rows[-1:] == [above]:
            blocks[-1].rows.pop()
        blocks.append(Block(sheet, header, [], above.texts[0] if is_title else ""))
    return [block for block in blocks if any(map(has_figures, block.rows))] or [
        block for block in blocks[-1:] if header_likeness(block.header)[0]
    ]


def _first_header(rows: Sequence[Row]) -> int:
    """The best of the rows above the first figures. One with figures needs known headings."""
    start = rows[:SPARE_ROWS]
    known = next((n for n, r in enumerate(start) if header_likeness(r)[0] > has_figures(r)), None)
    if known is None:
        end = next((n for n, row in enumerate(start) if has_figures(row) and n), len(start))
        wordy = (row for row in start[:end] if meanings(row) or not has_figures(row))
        best = max(wordy, key=lambda r: (len(meanings(r)), len(r.texts), r.number), default=None)
        return best.number if best else 0
    # A title such as "Score" may stand above the header, and so may its upper row.
    for row in start[known + 1 :]:
        if has_figures(row):
            break
        if header_likeness(row)[0] and not has_figures(start[known]):
            return row.number
    return start[known].number


def _joined(upper: Row, lower: Row) -> Row:
    """The header with the row above it, if that spans its headings."""
    if upper.number != lower.number - 1 or has_figures(upper) or has_figures(lower):
        return lower
    cells, spanning = [], ""
    for position in range(max(len(upper.cells), len(lower.cells))):
        top, own = upper.cell(position), lower.cell(position)
        spanning = top or spanning
        if own and _meaning(f"{spanning} {own}"):
            own = f"{spanning} {own}".strip()
        cells.append(own if own or len(upper.cells) < 2 else top)
    both = Row(lower.number, cells, max(upper.width, lower.width))
    least = max(len(meanings(upper)), len(meanings(lower)))
    return both if both.texts != lower.texts and len(meanings(both)) >= least else lower


def likeness(block: Block) -> tuple[bool, bool, int, int]:
    """How much it looks like a table of games rather than one of statistics."""
    known = meanings(block.header)
    return bool(known & _ANCHORS), bool(known & _LINES), len(known), len(block.rows)


def goes_with(block: Block, main: Block) -> bool:
    own, its = meanings(block.header), meanings(main.header)
    return own == its or bool(own & its & _ANCHORS)


def expect_rows_of_games(block: Block) -> None:
    """Refuses the layouts that no answer can put right."""
    header = block.header
    games = {c: n for c in header.texts if (n := _GAME_COLUMN.fullmatch(plain(c[:40])))}
    # The first of two may be called just "Score".
    if len(games) > 1 or any("2" in number.groups() for number in games.values()):
        raise Refusal(
            Message(
                "The games seem to stand in columns, such as “{label}”. Please write each game "
                "in a row of its own.",
                label=quoted(next(iter(games))),
            )
        )
    has_scores = header_likeness(header)[0]
    for row in block.rows[: 1 if has_scores else SPARE_ROWS]:
        position, label = next((n, c.strip()) for n, c in enumerate(row.cells) if c.strip())
        if _meaning(header.cell(position)) in (headings.GROUP, headings.PLAYERS, headings.NOTES):
            continue
        if _PAD_ROW.match(plain(label)) and meanings(header) & _LINES:
            raise Refusal(
                Message(
                    "This is laid out like the paper pad, with “{label}” as a row. Please "
                    "write each game in one row, under headings such as “Date” and “Total”.",
                    label=quoted(label),
                )
            )
        # “Dorf” is a line, and short for the game.
        is_line = _meaning(label) in _LINES and not titles.is_of_family(label)
        is_dated = any(map(dates.is_date, header.cells)) or not header.cells
        if is_line or (_meaning(label) == headings.TOTAL and is_dated and len(row.texts) > 2):
            raise Refusal(
                Message(
                    "The games seem to stand in columns, as “{label}” begins a row. Please paste "
                    "the table transposed, with one row for each game.",
                    label=quoted(label),
                )
            )


def no_scores(rows: Sequence[Row]) -> Refusal:
    reason = Message("No column of scores was found. One heading should be “Total” or “Score”.")
    for row in rows[:SPARE_ROWS]:
        # A list from a notes app, as in "3 Jan - 142".
        if dates.lacks_year(day := re.split(r"\s[-–]\s|[:;,]\s?\d{2,3}\s*$", row.texts[0])[0]):
            no_year = dates.no_year(day).message
            return Refusal(Message("{reason} {more}", reason=no_year, more=reason))
    return Refusal(reason)
