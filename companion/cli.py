"""The command line."""

import argparse
import asyncio
import json
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import platformdirs

from companion.logbook.demo import add_demo_campaigns
from companion.logbook.host import Host
from companion.logbook.opening import open_logbook
from companion.logbook.status import status
from companion.messages import Refusal

PROGRAM = "dorfromantik-companion"


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "serve")
    options = _parser().parse_args(words)
    try:
        options.run(options)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument(
        "--data-dir",
        type=Path,
        default=platformdirs.user_data_path(PROGRAM, appauthor=False),
        metavar="DIR",
        help="where the campaigns are kept (default: %(default)s)",
    )
    parser = argparse.ArgumentParser(prog=PROGRAM, description="Scores and campaigns.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", parents=[common], help="run the app (the default)")
    serve.add_argument("--port", type=int, default=8550, metavar="N")
    serve.add_argument("--no-browser", action="store_true", help="do not open a browser")
    serve.add_argument("--lan", action="store_true", help="let phones on the home network in")
    serve.add_argument("--demo", action="store_true", help="use throwaway sample campaigns")
    serve.set_defaults(run=_serve)

    report = commands.add_parser("status", parents=[common], help="list the campaigns")
    report.add_argument("--json", action="store_true", help="print JSON")
    report.set_defaults(run=_status)
    return parser


def _serve(options: argparse.Namespace) -> None:
    from companion.hosts.server import serve
    from companion.ui.app import App

    with tempfile.TemporaryDirectory() as scratch:
        host = Host(Path(scratch) if options.demo else options.data_dir)
        if options.demo:
            asyncio.run(add_demo_campaigns(asyncio.run(open_logbook(host))))
        serve(App(host), options.port, open_browser=not options.no_browser, lan=options.lan)


def _status(options: argparse.Namespace) -> None:
    report = status(asyncio.run(open_logbook(Host(options.data_dir))))
    if options.json:
        print(json.dumps(report, indent=2))
        return
    for campaign in report["campaigns"]:
        print(campaign["name"])
        print(f"  games: {len(campaign['games'])}")
        earned, waiting = campaign["checkmarks_earned"], campaign["checkmarks_to_place"]
        print(f"  checkmarks: {earned} earned, {waiting} to place")
        for label, key in (("open boxes", "boxes_open"), ("open goals", "goals")):
            print(f"  {label}: {', '.join(map(str, campaign[key])) or 'none'}")
    if not report["campaigns"]:
        print("No campaigns yet.")
