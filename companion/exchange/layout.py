"""Finding the tables of games in a spreadsheet: one header each, and one row a game."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from companion.exchange import dates, headings, titles
from companion.exchange.cells import plain, terms
from companion.exchange.source import quoted, second_table
from companion.exchange.table import (
    SPARE_ROWS,
    Row,
    Table,
    header_likeness,
    make_table,
    meanings,
    no_header,
)
from companion.messages import Message, Refusal
from companion.rules.edition import Edition

# What the paper pad writes before its rows.
_PAD_ROW = re.compile(r"tasks?\b|objecti|auftrag|flags?\b|drapeau|fahne|longest|langst|plus long")
_GAME = "(?:game|round|try|score|points|partie|manche|essai|spiel|runde|versuch|punkte)"
_GAME_COLUMN = re.compile(rf"{_GAME}[ #]*(\d\d?)|(\d\d?)[.a-z]{{0,3}} ?{_GAME}")
_ANCHORS = {headings.DATE, headings.NUMBER}


class _Block(NamedTuple):
    sheet: str
    header: Row
    rows: list[Row]
    meanings: set[str]
    # A lone text that stands just above the header.
    title: str = ""


def find_tables(
    sheets: Mapping[str, Sequence[Row]], edition: Edition, chosen: Mapping[str, str] | None
) -> tuple[list[Table], list[Message]]:
    """With what was not read. A file without sheets has one, whose name is empty."""
    found = [block for name, rows in sheets.items() for block in _blocks(name, rows, edition)]
    if not found:
        raise _why_not(next((rows for rows in sheets.values() if rows), []), edition)
    ours = [b for b in found if titles.is_edition(b.sheet, edition)] or [
        b for b in found if not titles.is_another(b.sheet, edition)
    ]
    read = _of_games(ours, edition) if ours else []
    names = {block.sheet for block in read}
    unread = [
        Message("The sheet “{sheet}” was not read.", sheet=quoted(name))
        for name, rows in sheets.items()
        if rows and name and name not in names
    ]
    unread += (
        Message("The table from row {row} has other columns and was not read.", row=b.header.number)
        for b in found
        if b.rows and b not in read and (b.sheet in names or not b.sheet)
    )
    several = len(names) > 1
    tables = [make_table(b.header, b.rows, b.sheet * several, edition, chosen) for b in read]
    return tables, unread


def _of_games(blocks: list[_Block], edition: Edition) -> list[_Block]:
    """The likeliest block, and those that continue it. Any other may be a table of statistics."""

    def has_lines(block: _Block) -> bool:
        return not block.meanings.isdisjoint(edition.pad.lines)

    main = max(
        blocks,
        key=lambda b: (bool(b.meanings & _ANCHORS), has_lines(b), len(b.meanings), len(b.rows)),
    )
    _expect_rows_of_games(main, edition)
    read: list[_Block] = []
    for block in blocks:
        is_dated = bool(block.meanings & main.meanings & _ANCHORS)
        is_ours = block.sheet == main.sheet or has_lines(block) or titles.is_of_family(block.sheet)
        if block.meanings == main.meanings or (is_dated and is_ours):
            if block.title and read and not _continues(block, read[-1], edition):
                raise second_table(block.header.number, block.title)
            if read and (read[-1].sheet, read[-1].header.cells) == (
                block.sheet,
                block.header.cells,
            ):
                read[-1].rows.extend(block.rows)
                block.rows.clear()
            else:
                read.append(block)
        elif is_dated and not has_lines(main):
            raise Refusal(
                Message(
                    "The sheets “{one}” and “{other}” may be of different board games. Please put "
                    "“Dorfromantik” in the name of each sheet to import.",
                    one=quoted(main.sheet),
                    other=quoted(block.sheet),
                )
            )
    return read


def _continues(block: _Block, before: _Block, edition: Edition) -> bool:
    """A table that must be called Dorfromantik may stand below another game's."""
    if block.sheet != before.sheet:
        return not titles.is_a_board_game(block.title) or titles.is_edition(block.title, edition)
    if before.title and titles.is_edition(block.title, edition):
        return titles.may_head_games(before.title, edition)
    return titles.may_head_games(block.title, edition)


def _blocks(sheet: str, rows: Sequence[Row], edition: Edition) -> Iterator[_Block]:
    blocks: list[_Block] = []
    for position, row in enumerate(rows):
        if not blocks and position >= SPARE_ROWS:
            break
        above = rows[position - 1] if position else None
        has_body = bool(blocks and blocks[-1].rows)
        header = _header(above, row, edition, is_further=has_body)
        if header is None:
            if blocks:
                blocks[-1].rows.append(row)
            continue
        title = ""
        if above and not _has_figures(above):
            words = [cell for cell in above.cells if cell.strip()]
            title = words[0] if header is row and len(words) == 1 else ""
            if (title or header is not row) and blocks and blocks[-1].rows[-1:] == [above]:
                blocks[-1].rows.pop()
        blocks.append(_Block(sheet, header, [], meanings(header, edition), title))
    # A header without figures below it is a title, unless the file is no more than a header.
    filled = [block for block in blocks if any(map(_has_figures, block.rows))]
    yield from filled or blocks[-1:]


def _has_figures(row: Row) -> bool:
    return any(re.fullmatch(r"\W*\d[\d\W]*", cell) or terms(cell) for cell in row.cells)


def _header(above: Row | None, row: Row, edition: Edition, is_further: bool) -> Row | None:
    """The row as a header, with the one above if that spans its headings."""
    has_figures = _has_figures(row)
    if has_figures and is_further:
        return None
    if above and above.number == row.number - 1 and not (has_figures or _has_figures(above)):
        both = _joined(above, row, edition)
        least = max(len(meanings(one, edition)) for one in (above, row))
        if both != row and meanings(row, edition) and header_likeness(both, edition)[0] >= least:
            return both
    # A row such as "Total, 254" is no header, and a lone "Total" among games is a label.
    known = header_likeness(row, edition)[0]
    return row if known >= (2 if has_figures or is_further else 1) else None


def _joined(upper: Row, lower: Row, edition: Edition) -> Row:
    cells, spanning = [], ""
    for position in range(max(len(upper.cells), len(lower.cells))):
        top, own = upper.cell(position).strip(), lower.cell(position)
        spanning = top or spanning
        if own.strip() and headings.meaning(f"{spanning} {own}", edition):
            own = f"{spanning} {own.strip()}".strip()
        cells.append(own if own.strip() or len(upper.cells) < 2 else top)
    return Row(lower.number, cells)


def _first_cell(row: Row) -> str:
    return next(cell for cell in row.cells if cell.strip())


def _expect_no_columns_of_games(header: Row) -> None:
    games = {c: n for c in header.cells if (n := _GAME_COLUMN.fullmatch(plain(c[:40]).strip()))}
    # The first of two may be called just "Score".
    if len(games) > 1 or any("2" in number.groups() for number in games.values()):
        raise Refusal(
            Message(
                "The games seem to stand in columns, such as “{label}”. Please write each game "
                "in a row of its own.",
                label=quoted(next(iter(games))),
            )
        )


def _expect_rows_of_games(block: _Block, edition: Edition) -> None:
    _expect_no_columns_of_games(block.header)
    for row in block.rows[:1]:
        label = _first_cell(row)
        is_named = headings.meaning(block.header.cell(row.cells.index(label)), edition)
        if is_named not in (headings.GROUP, headings.PLAYERS, headings.NOTES):
            if _PAD_ROW.match(plain(label).strip()) and block.meanings & edition.pad.lines.keys():
                raise Refusal(
                    Message(
                        "This is laid out like the paper pad, with “{label}” as a row. Please "
                        "write each game in one row, under headings such as “Date” and “Total”.",
                        label=quoted(label),
                    )
                )
            # “Dorf” is a line, and short for the game.
            if headings.meaning(label, edition) in edition.pad.lines and not titles.is_of_family(
                label
            ):
                raise _games_as_columns(label)


def _games_as_columns(label: str) -> Refusal:
    return Refusal(
        Message(
            "The games seem to stand in columns, as “{label}” begins a row. Please paste the "
            "table transposed, with one row for each game.",
            label=quoted(label),
        )
    )


def _why_not(rows: Sequence[Row], edition: Edition) -> Refusal:
    for label in map(_first_cell, rows[:SPARE_ROWS]):
        if headings.meaning(label, edition) in headings.scores(edition):
            return _games_as_columns(label)
    for row in rows[:SPARE_ROWS]:
        # Without a header, the separator is not known.
        labels = re.split(r"[,;\t]", "\t".join(row.cells))
        if len(labels) > 1 and not _has_figures(Row(row.number, labels)):
            _expect_no_columns_of_games(Row(row.number, labels))
    for label in map(_first_cell, rows[:SPARE_ROWS]):
        # A list from a notes app, as in "3 Jan - 142".
        if dates.lacks_year(day := re.split(r"\s[-–]\s|[:;,]\s?\d{2,3}\s*$", label)[0]):
            return Refusal(
                Message(
                    "{reason} {more}", reason=dates.no_year(day).message, more=no_header().message
                )
            )
    return no_header()
