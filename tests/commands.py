"""Running the command line, and reading what it reports."""

import json

import pytest

from companion.cli import main


@pytest.fixture
def run(host, capsys):
    """Runs a command that must succeed, or else fail with one line, and returns what it said."""

    def run(*words, fails=False, data_dir=host.data_dir):
        try:
            code = main([*map(str, words), "--data-dir", str(data_dir)])
        except SystemExit as stop:
            code = stop.code
        out, err = capsys.readouterr()
        assert (bool(code), len(err.splitlines())) == (fails, int(fails)), err
        return err if fails else out

    return run


@pytest.fixture
def file(tmp_path):
    def file(text, name="Attic.csv"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return file


def campaigns(run, **where):
    return json.loads(run("status", "--json", **where))["campaigns"]


def totals(run, **where):
    return {c["name"]: [game["total"] for game in c["games"]] for c in campaigns(run, **where)}
