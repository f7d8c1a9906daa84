"""The options of `import`. Each answers a question that the app's preview would ask."""

import argparse
import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from companion.importing import meanings
from companion.importing.choices import Choices, Order
from companion.importing.refusals import MAX_GAMES
from companion.rules.editions import EDITIONS

# For a field of `Choices`: the flag that sets it, the flag that clears it, and what each says.
_EITHER = {
    "day_first": {"--day-first": "03/11 is in November", "--month-first": "03/11 is in March"},
    "row_per_player": {
        "--row-per-player": "rows that differ only in the player are one game",
        "--row-per-game": "every row is a game",
    },
    "date_per_evening": {
        "--date-per-evening": "a row without a date has that of the game above it",
        "--date-per-row": "it has none",
    },
    "sums_are_games": {"--sums-as-games": "118+127 is two games", "--sums-as-one": "it is one"},
    "correct": {"--correct": "a changed total corrects its game", "--as-new": "it is added"},
    "ties_are_new": {
        "--tie-as-new": "a row that shares only its total with a stored game is added",
        "--tie-as-same": "it is that game",
    },
}


def add_import_options(take: argparse.ArgumentParser) -> None:
    def several(flag: str, metavar: str, effect: str, **more: object) -> None:
        take.add_argument(flag, action="append", default=[], metavar=metavar, help=effect, **more)  # type: ignore[arg-type]

    take.add_argument("file", type=Path, metavar="FILE")
    take.add_argument("--dry-run", action="store_true", help="only show what would happen")
    take.add_argument("--group", metavar="NAME", help="the group for games whose file names none")
    several("--into", "GROUP=NAME", "where one of the file's groups goes", type=_pair)
    take.add_argument("--edition", choices=EDITIONS, help="whose games to read from the file")
    take.add_argument("--earlier", action="store_true", help="fill the games copied from paper")
    take.add_argument("--encoding", metavar="NAME", help="such as cp1252, cp1250 or mac-roman")
    take.add_argument("--year", type=_year, metavar="YYYY", help="of the first date that has none")
    several("--sheet", "NAME", "a sheet to read")
    take.add_argument("--header-row", type=int, metavar="N", help="0 if there are no headings")
    several(
        "--column",
        "HEADING=MEANING",
        "such as Final=total, Mood=remark, or Mood= to leave it out",
        type=_column,
    )
    take.add_argument("--order", type=Order, choices=Order, help="how the games were played")
    several("--leave-out", "ROW", "as --dry-run names it, or a range such as 7-9", type=_rows)
    several("--keep-row", "ROW", "import it, though it would be left out", type=_rows)
    several("--first-new-row", "ROW", "the rows before it are stored already; or none")
    for name, flags in _EITHER.items():
        either = take.add_mutually_exclusive_group()
        for value, (flag, effect) in zip((True, False), flags.items(), strict=True):
            either.add_argument(flag, dest=name, action="store_const", const=value, help=effect)
    differing = take.add_mutually_exclusive_group()
    differing.add_argument(
        "--replace", action="store_true", help="let a backup replace what differs"
    )
    differing.add_argument(
        "--update", action="store_true", help="merge a backup or link with the copy that is here"
    )


def _year(text: str) -> int:
    if not re.fullmatch(r"20[0-9]{2}", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a year like 2026")
    return int(text)


def _pair(text: str) -> tuple[str, str]:
    first, equals, second = text.rpartition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} has no =")
    return first, second


def _column(text: str) -> tuple[str, str]:
    heading, equals, meaning = text.rpartition("=")
    if not equals or not any(meaning in meanings.offered(one) for one in EDITIONS.values()):
        raise argparse.ArgumentTypeError(f"{text!r} is not like Final=total, Day=date or Mood=")
    return heading, meaning


def _rows(text: str) -> list[str]:
    found = re.fullmatch(r"(.*:)?([0-9]{1,7})-([0-9]{1,7})", text)
    if not (found and 0 <= int(found[3]) - int(found[2]) <= MAX_GAMES):
        return [text]
    return [f"{found[1] or ''}{n}" for n in range(int(found[2]), int(found[3]) + 1)]


def choices_of(options: argparse.Namespace) -> Choices:
    ticks = {row: False for rows in options.leave_out for row in rows}
    return Choices(
        edition=options.edition,
        encoding=options.encoding,
        year=options.year,
        names=dict(options.into),
        sheets=tuple(options.sheet) or None,
        header_row=options.header_row,
        columns=dict(options.column),
        order=options.order,
        ticks=ticks | {row: True for rows in options.keep_row for row in rows},
        earlier=options.earlier or None,
        first_new=frozenset(options.first_new_row),
        **{name: getattr(options, name) for name in _EITHER},
    )


def flags_for(choices: Choices) -> Iterator[tuple[str, ...]]:
    """Yields the flags that make these choices, each with its value if it has one."""
    given = choices.given()
    valued = ("edition", "encoding", "order", "year")
    yield from ((f"--{name}", str(given[name])) for name in valued if name in given)
    yield from (([*_EITHER[name]][not given[name]],) for name in _EITHER if name in given)
    for key, name in choices.names.items():
        yield ("--into", f"{key}={name}") if key else ("--group", name)
    yield from (("--sheet", name) for name in choices.sheets or ())
    yield from (("--column", f"{heading}={one}") for heading, one in choices.columns.items())
    for flag, value in (("--keep-row", True), ("--leave-out", False)):
        rows = (row for row, tick in choices.ticks.items() if tick is value)
        yield from ((flag, one) for one in _ranges(rows))
    yield from (("--first-new-row", row) for row in choices.first_new)


def _ranges(rows: Iterable[str]) -> Iterator[str]:
    def run(numbered: tuple[int, str]) -> object:
        sheet, _, number = numbered[1].rpartition(":")
        return (sheet, int(number) - numbered[0]) if number.isdecimal() else numbered

    for _, pairs in groupby(enumerate(rows), run):
        first, *others = (row for _, row in pairs)
        yield f"{first}-{others[-1].rpartition(':')[2]}" if others else first
