"""The command line: its options, and the commands `serve`, `build-web` and `status`."""

import argparse
import asyncio
import io
import json
import os
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

import platformdirs

from companion import __version__
from companion.cli import reports
from companion.cli.exporting import export
from companion.cli.files import Failure, opened
from companion.cli.import_options import add_import_options
from companion.cli.importing import import_file
from companion.hosts.ports import is_port
from companion.languages import LANGUAGES
from companion.logbook.demo import add_demo_campaigns
from companion.logbook.host import Host
from companion.logbook.opening import open_logbook
from companion.logbook.status import status
from companion.messages import Refusal

PROGRAM = "dorfromantik-companion"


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
    except (Refusal, Failure) as failure:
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
    for one in (parser, common):
        one.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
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
    add_import_options(take)
    take.set_defaults(run=import_file)

    give = commands.add_parser("export", parents=[common], help="write a backup or another file")
    give.add_argument(
        "file", type=Path, metavar="FILE", help=".csv gives a spreadsheet, and .html a chronicle"
    )
    give.add_argument("--group", metavar="NAME", help="only this group")
    give.add_argument("--year", type=int, metavar="YYYY", help="a chronicle of only this year")
    give.add_argument("--language", choices=LANGUAGES, help="a chronicle's (default: the app's)")
    give.add_argument(
        "--semicolons", action="store_true", help="for a French or German spreadsheet program"
    )
    give.add_argument(
        "--force", action="store_true", help="replace any file, even by one without games"
    )
    give.set_defaults(run=export)
    return parser


def _port(text: str) -> int:
    if not is_port(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _serve(options: argparse.Namespace) -> None:
    from companion.hosts.server import serve
    from companion.ui.app import App

    with tempfile.TemporaryDirectory() as scratch:
        host = Host(Path(scratch) if options.demo else options.data_dir)
        if options.demo:
            asyncio.run(add_demo_campaigns(asyncio.run(open_logbook(host))))
        serve(App(host), options.port, open_browser=not options.no_browser, lan=options.lan)


def _build_web(options: argparse.Namespace) -> None:
    from companion.hosts.web_build import build_web, decoder
    from companion.hosts.web_build.python import find_node

    written = build_web(options.out, options.base_url, options.source)
    if written.isdisjoint(decoder.FILES):
        print(
            f"Built without the QR decoder, as npm is missing or could not fetch {decoder.PACKAGE}."
            " Only browsers with BarcodeDetector will offer to scan, and an iPhone's has none."
        )
    if not (options.source or find_node()):
        print("Built as source. With Node.js on the PATH, a first visit would be much quicker.")
    print(f"The app is in {options.out}.")


def _status(options: argparse.Namespace) -> None:
    with opened(options.data_dir, only_reads=True) as book:
        report = status(book)
    print(json.dumps(report, indent=2) if options.json else "\n".join(reports.campaigns(report)))
