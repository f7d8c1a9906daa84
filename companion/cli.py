"""The command line."""

import argparse
import asyncio
import io
import json
import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

import platformdirs

from companion import reports
from companion.exchange import headings
from companion.hosts.ports import is_port
from companion.logbook import backups, importing, restoring
from companion.logbook.book import Logbook
from companion.logbook.demo import add_demo_campaigns
from companion.logbook.groups import find_group
from companion.logbook.host import Host
from companion.logbook.opening import Damaged, Foreign, Missing, open_logbook
from companion.logbook.status import status
from companion.messages import Refusal
from companion.rules import limits
from companion.rules.editions import DEFAULT, EDITIONS
from companion.storage.database import write_whole

PROGRAM = "dorfromantik-companion"


class _Failure(Exception):
    """Like a Refusal, but for the command line only, so it may name options."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "serve")
    options = _parser().parse_args(words)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Not every terminal can show every name.
        sys.stdout.reconfigure(errors="replace")
    try:
        options.run(options)
        sys.stdout.flush()
    except (Refusal, _Failure) as failure:
        print(" ".join(str(failure).splitlines()), file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader has left, and Python would complain when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    common = _Parser(add_help=False)
    common.add_argument(
        "--data-dir",
        type=Path,
        default=platformdirs.user_data_path(PROGRAM, appauthor=False),
        metavar="DIR",
        help="where the campaigns are kept (default: %(default)s)",
    )
    parser = _Parser(prog=PROGRAM, description="Scores and campaigns.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", parents=[common], help="run the app (the default)")
    serve.add_argument("--port", type=_port, default=8550, metavar="N", help="0 picks a free one")
    serve.add_argument("--no-browser", action="store_true", help="do not open a browser")
    serve.add_argument("--lan", action="store_true", help="let phones on the home network in")
    serve.add_argument("--demo", action="store_true", help="use throwaway sample campaigns")
    serve.set_defaults(run=_serve)

    build = commands.add_parser("build-web", parents=[common], help="write the offline app")
    build.add_argument("out", type=Path, metavar="OUT", help="the folder to write to")
    build.add_argument("--base-url", default="/", metavar="/path/", help="where it will be served")
    build.add_argument("--source", action="store_true", help="leave the compiling to each phone")
    build.set_defaults(run=_build_web)

    report = commands.add_parser("status", parents=[common], help="list the campaigns")
    report.add_argument("--json", action="store_true", help="print JSON")
    report.set_defaults(run=_status)

    take = commands.add_parser("import", parents=[common], help="add games, or restore a backup")
    take.add_argument("file", type=Path, metavar="FILE")
    take.add_argument("--group", metavar="NAME", help="the group for games whose file names none")
    take.add_argument("--earlier", action="store_true", help="fill the games copied from paper")
    take.add_argument(
        "--edition", choices=EDITIONS, default=DEFAULT.key, help="whose games to read from the file"
    )
    differing = take.add_mutually_exclusive_group()
    differing.add_argument(
        "--replace", action="store_true", help="let a backup replace what differs"
    )
    differing.add_argument(
        "--update", action="store_true", help="join a backup or link with the copy that is here"
    )
    take.add_argument("--dry-run", action="store_true", help="only show what would happen")
    take.add_argument(
        "--column",
        type=_column,
        action="append",
        default=[],
        metavar="HEADING=MEANING",
        help="what a column is, such as Final=total; nothing after = leaves it out",
    )
    take.add_argument(
        "--leave-out", action="append", default=[], metavar="ROW", help="as --dry-run names it"
    )
    changed = take.add_mutually_exclusive_group()
    for flag, value, effect in (
        ("--correct", True, "corrects its game"),
        ("--as-new", False, "is added"),
    ):
        changed.add_argument(
            flag,
            dest="correct",
            action="store_const",
            const=value,
            help=f"a changed total {effect}",
        )
    tied = take.add_mutually_exclusive_group()
    for flag, value, effect in (
        ("--tie-as-new", True, "is added"),
        ("--tie-as-same", False, "is that game"),
    ):
        tied.add_argument(
            flag,
            dest="tie_as_new",
            action="store_const",
            const=value,
            help=f"an undated total that a stored game has too {effect}",
        )
    order = take.add_mutually_exclusive_group()
    for flag, value, month in (
        ("--day-first", True, "November"),
        ("--month-first", False, "March"),
    ):
        order.add_argument(
            flag, dest="day_first", action="store_const", const=value, help=f"03/11 is in {month}"
        )
    take.set_defaults(run=_import)

    give = commands.add_parser("export", parents=[common], help="write a backup or a spreadsheet")
    give.add_argument("file", type=Path, metavar="FILE", help="a spreadsheet if it ends in .csv")
    give.add_argument("--group", metavar="NAME", help="only this group")
    give.add_argument(
        "--semicolons", action="store_true", help="for a French or German spreadsheet program"
    )
    give.set_defaults(run=_export)
    return parser


def _port(text: str) -> int:
    if not is_port(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _column(text: str) -> tuple[str, str]:
    heading, equals, meaning = text.rpartition("=")
    if not equals or meaning not in headings.choices(DEFAULT):
        raise argparse.ArgumentTypeError(f"{text!r} is not like Final=total, Day=date or Mood=")
    return heading, meaning


def _open(options: argparse.Namespace) -> Logbook:
    host = Host(options.data_dir)
    try:
        return asyncio.run(open_logbook(host))
    except (Damaged, Foreign, Missing) as refusal:
        raise _Failure(f"{host.database_path}: {refusal} Run the app to recover.") from refusal


@contextmanager
def _using(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _Failure(f"{file}: {error.strerror or error}.") from error


def _serve(options: argparse.Namespace) -> None:
    from companion.hosts.server import serve
    from companion.ui.app import App

    with tempfile.TemporaryDirectory() as scratch:
        host = Host(Path(scratch) if options.demo else options.data_dir)
        if options.demo:
            asyncio.run(add_demo_campaigns(asyncio.run(open_logbook(host))))
        serve(App(host), options.port, open_browser=not options.no_browser, lan=options.lan)


def _build_web(options: argparse.Namespace) -> None:
    from companion.hosts.web_build import build_web
    from companion.hosts.web_build.python import find_node

    build_web(options.out, options.base_url, options.source)
    if not (options.source or find_node()):
        print("Built as source. With Node.js on the PATH, a first visit would be much quicker.")


def _status(options: argparse.Namespace) -> None:
    report = status(_open(options))
    print(json.dumps(report, indent=2) if options.json else "\n".join(reports.campaigns(report)))


def _import(options: argparse.Namespace) -> None:
    with _using(options.file), options.file.open("rb") as file:
        start = file.read(100)
        importing.check_size(os.fstat(file.fileno()).st_size, start)
        data = start + file.read()
    found = importing.read_file(
        options.file.name, data, EDITIONS[options.edition], dict(options.column)
    )
    if isinstance(found, importing.Games):
        lines = _add_games(_open(options), found, options)
    else:
        lines = _restore(_open(options), found, options)
    if options.dry_run:
        lines.append("This was a dry run: nothing was changed.")
    print("\n".join(lines))


def _add_games(book: Logbook, file: importing.Games, options: argparse.Namespace) -> list[str]:
    keys = {play.group for play in file.source.plays}
    named = keys if file.source.grouped_by_players else keys & {""}
    names = {} if options.group is None else dict.fromkeys(named, options.group)
    left_out = frozenset(options.leave_out)
    choices = importing.Choices(
        names, options.day_first, options.earlier, left_out, options.correct, options.tie_as_new
    )
    plan = importing.preview(book, file, choices)
    for heading in sorted(file.columns.keys() - {column.heading for column in plan.columns}):
        raise _Failure(f"The file has no column “{heading}”.")
    if plan.column_question:
        raise _Failure(reports.column_question(plan.column_question))
    for row in sorted(left_out - {play.row for play in plan.left_out}):
        raise _Failure(f"The file has no game in row {row}. --dry-run names the rows.")
    if plan.date_question and not plan.ready:
        raise _Failure(reports.date_question(plan.date_question))
    if not options.dry_run:
        asyncio.run(importing.apply(book, plan))
    lines = reports.imported(plan, bool(options.group and keys and not named), options.correct)
    lines += map(reports.tie, plan.ties) if options.tie_as_new is None else ()
    return [*lines, *reports.in_detail(plan)] if options.dry_run else lines


def _restore(book: Logbook, contents: restoring.Contents, options: argparse.Namespace) -> list[str]:
    if options.group is not None:
        key = limits.name_key(limits.clean_name(options.group))
        chosen = tuple(c for c in contents.campaigns if limits.name_key(c.name) == key)
        if not chosen:
            raise _Failure(f"The backup holds no group called “{options.group}”.")
        contents = replace(contents, campaigns=chosen)
    preview = restoring.preview(book, contents)
    replacing = [campaign.id for campaign in contents.campaigns if options.replace]
    joins = {a.campaign.id: j for a in preview.arrivals if options.update and (j := a.joined())}
    if conflicts := [line for joined in joins.values() for line in reports.conflicts(joined)]:
        raise _Failure(f"{' '.join(conflicts)} Nothing was changed. Settle this in the app.")
    if not options.dry_run:
        asyncio.run(restoring.apply(book, preview, replacing, (), {key: {} for key in joins}))
    return reports.restored(preview, options.replace, joins)


def _export(options: argparse.Namespace) -> None:
    book, path = _open(options), options.file
    group = None if options.group is None else find_group(book, options.group)
    if options.group is not None and group is None:
        raise _Failure(f"There is no group called “{options.group}”.")
    if path.suffix.lower() == ".csv":
        separator = ";" if options.semicolons else ","
        file = backups.make_spreadsheet(book, group.id if group else None, separator)
    else:
        file = backups.make_backup(book, group.id if group else None)
    with _using(path):
        if path.exists() and (not path.is_file() or path.samefile(book.host.database_path)):
            raise _Failure(f"{path} cannot be overwritten. Please choose another file name.")
        write_whole(path.resolve(), file.data)
    print(f"Wrote {path}.")
    if isinstance(file, backups.Backup):
        # Data is rescued from a full or read-only folder too, where this cannot be noted.
        with suppress(Refusal):
            asyncio.run(backups.record_export(book, file))
