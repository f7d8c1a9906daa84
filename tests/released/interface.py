"""What programs use without importing the package: routes, commands, JSON fields and columns.

Each line is a fact that must stay true, except that a `requires` line may go and none may come.
"""

import argparse
import asyncio
import csv
import io
import json
import tomllib
from collections import defaultdict
from contextlib import redirect_stdout
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from companion import cli
from companion.logbook.host import Host
from companion.logbook.opening import open_logbook
from companion.rules.editions import EDITIONS
from companion.ui import routes
from tests.examples import campaign, game
from tests.hosts.checkout import ROOT

_JSON_TYPES = {
    dict: "object",
    list: "array",
    str: "string",
    int: "integer",
    float: "number",
    bool: "boolean",
    type(None): "null",
}


def listed(data_dir):
    """The fields and columns are those that the campaigns in `data_dir` bring out."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return [
        *_routes(),
        *(f"script {name} {target}" for name, target in project["scripts"].items()),
        *commands(cli._parser()),
        *fields(status_of(data_dir)),
        *(f"column {name}" for name in columns(data_dir)),
    ]


def breaks(released, today):
    for line in released:
        if line not in today and " requires " not in line:
            yield f"{line}: is gone or has changed"
    for line in today:
        command, requires, _ = line.partition(" requires ")
        if requires and command in released and line not in released:
            yield f"{line}: the release did not"


def _routes():
    for start, screens in (
        ("", routes.APP_SCREENS),
        ("/group/GROUP", routes.GROUP_SCREENS),
        ("/group/GROUP/game/GAME", routes.GAME_SCREENS),
    ):
        for key in screens:
            yield f"route {f'{start}/{key}'.rstrip('/') or '/'}"


def commands(parser, start="command"):
    yield start
    position = 0
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, command in action.choices.items():
                yield from commands(command, f"{start} {name}")
            continue
        names = action.option_strings
        for flag in names:
            if action.nargs in (0, "?", "*"):
                yield f"{start} flag {flag}"
            if action.nargs != 0:
                count = action.nargs if isinstance(action.nargs, int) else 1
                yield f"{start} flag {flag}{' VALUE' * count}"
        if not names:
            position += 1
            names = [f"argument {position} {action.metavar or action.dest}"]
            yield f"{start} {names[0]}"
        if action.required:
            yield f"{start} requires {names[-1]}"


def fields(report):
    types = defaultdict(set)

    def walk(path, value):
        types[path].add(_JSON_TYPES[type(value)])
        if isinstance(value, dict):
            for key, each in value.items():
                walk(f"{path}.{key}", each)
        elif isinstance(value, list):
            for each in value:
                walk(f"{path}[]", each)

    walk("status", report)
    return [f"field {path} {'|'.join(sorted(types[path]))}" for path in sorted(types)]


def status_of(data_dir):
    return json.loads(_run("status", "--json", "--data-dir", data_dir))


def columns(data_dir):
    """A line that must be unlocked is promised its column once a game has points on it."""
    locked = {
        edition.key: [line.key for line in edition.pad.lines.values() if line.opened_by]
        for edition in EDITIONS.values()
    }
    with TemporaryDirectory() as folder:
        book = asyncio.run(open_logbook(Host(Path(folder))))
        for key, lines in locked.items():
            scored = game(edition=EDITIONS[key], **dict.fromkeys(lines, 1))
            asyncio.run(book.commit((None, campaign(scored, name=key, edition=key))))
        on_demand = [name for name in _exported(folder) if name in chain(*locked.values())]
    return list(dict.fromkeys([*_exported(data_dir), *on_demand]))


def _exported(data_dir):
    with TemporaryDirectory() as folder:
        file = Path(folder, "games.csv")
        _run("export", file, "--data-dir", data_dir)
        return next(csv.reader(io.StringIO(file.read_text("utf-8-sig"))))


def _run(*words):
    with redirect_stdout(io.StringIO()) as printed:
        code = cli.main([str(word) for word in words])
    assert code == 0
    return printed.getvalue()
