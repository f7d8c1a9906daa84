"""The checks catch each kind of break, and let each harmless change pass."""

import argparse

import pytest

from tests.released import interface

_RELEASED = {"file": {}, "--group": {}, "--json": {"action": "store_true"}}


def _commands(**commands):
    parser = argparse.ArgumentParser()
    choices = parser.add_subparsers()
    for name, arguments in commands.items():
        command = choices.add_parser(name)
        for argument, options in arguments.items():
            if options is not None:
                command.add_argument(argument, **options)
    return list(interface.commands(parser))


@pytest.mark.parametrize(
    ("change", "broken"),
    [
        ({"--json": None}, ["command run flag --json: is gone or has changed"]),
        ({"--json": {}}, ["command run flag --json: is gone or has changed"]),
        (
            {"--group": {"action": "store_true"}},
            ["command run flag --group VALUE: is gone or has changed"],
        ),
        ({"file": None}, ["command run argument 1 file: is gone or has changed"]),
        ({"more": {}}, ["command run requires argument 2 more: the release did not"]),
        ({"--group": {"required": True}}, ["command run requires --group: the release did not"]),
        ({"--new": {}, "more": {"nargs": "?"}}, []),
        ({"file": {"nargs": "?"}, "--json": {"nargs": "?"}}, []),
    ],
)
def test_a_command_may_only_accept_more(change, broken):
    today = _commands(run={**_RELEASED, **change}, added={"file": {}})
    assert list(interface.breaks(_commands(run=_RELEASED), today)) == broken


def test_a_command_or_route_that_goes_is_caught():
    released = [*_commands(run={}), "route /new"]
    broken = list(interface.breaks(released, _commands(walk={})))
    assert {"command run: is gone or has changed", "route /new: is gone or has changed"} < {*broken}


@pytest.mark.parametrize(
    ("games", "passes"),
    [
        ([{"total": 1, "new": 2}, {"total": None}], True),
        ([{"sum": 1}, {"sum": None}], False),
        ([{"total": "1"}, {"total": None}], False),
        ([{"total": 1}, {"total": 0}], False),
    ],
)
def test_a_json_field_keeps_its_name_and_type(games, passes):
    released = interface.fields({"games": [{"total": 1}, {"total": None}]})
    broken = list(interface.breaks(released, interface.fields({"games": games})))
    assert (not broken) == passes
