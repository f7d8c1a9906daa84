"""The checks catch each kind of break, and let each harmless change pass."""

import argparse
import importlib
import sys

import pytest

from tests.released import interface, names

_IMPORTS = """
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from companion.ui.guard import component, memo
"""
_ON_SELF = "class C:\n def __init__(self): self.a, self._b = 1, 2"
_FIELDS = "@dataclass\nclass C:\n a: int\n b: int = 0"
_ERRORS = "class A(Exception): ...\nclass B(A): ..."


@pytest.fixture
def check(tmp_path, monkeypatch):
    """Freezes a package whose module `m` is `old`, and checks `new` and `others` against it."""

    def forget():
        for name in [name for name in sys.modules if name.partition(".")[0] == "sample"]:
            del sys.modules[name]

    def install(version, modules):
        forget()
        package = tmp_path / version / "sample"
        package.mkdir(parents=True)
        for name, source in {"__init__": "", **modules}.items():
            if source is not None:
                (package / f"{name}.py").write_text(f"{_IMPORTS}{source}\n")
        monkeypatch.syspath_prepend(package.parent)
        importlib.invalidate_caches()

    def check(old, new, **others):
        install("old", {"m": old, **others})
        lines = list(names.listed("sample"))
        assert list(names.breaks(lines)) == []
        install("new", {"m": new, **others})
        return list(names.breaks(lines))

    yield check
    forget()


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("a, b", "a", "the parameter b is gone"),
        ("a", "b", "the parameter a is gone"),
        ("a, b", "b, a", "the parameter a has moved"),
        ("a, b=1", "a, c=1, b=1", "the parameter b has moved"),
        ("a, b", "a, *, b", "the parameter b has moved"),
        ("a", "a, /", "the parameter a is gone"),
        ("a, /", "", "the parameter a is gone"),
        ("a", "a, b", "the new parameter b is required"),
        ("a", "a, *, b", "the new parameter b is required"),
        ("a=1", "a", "the parameter a has lost its default"),
        ("*, a=1", "*, a", "the parameter a has lost its default"),
        ("*rest", "", "the parameter rest is gone"),
        ("*rest", "a=1, *rest", "the parameter rest has moved"),
        ("**named", "", "the parameter named is gone"),
        ("a, /, **named", "a, **named", "the parameter a now takes a keyword that was free"),
    ],
)
def test_parameters_that_break_a_call_are_caught(check, old, new, reason):
    assert f"sample.m:f: {reason}" in check(f"def f({old}): ...", f"def f({new}): ...")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("a", "a, b=1, *, c=2"),
        ("a", "a=1"),
        ("a=1", "a: int = 2"),
        ("a", "a, *rest, **named"),
        ("*, a, b", "*, b, a"),
        ("a, *, b", "a, b"),
        ("a, /, *rest", "b, /, *others"),
    ],
)
def test_parameters_that_keep_every_call_pass(check, old, new):
    assert check(f"def f({old}): ...", f"def f({new}): ...") == []


@pytest.mark.parametrize("decorator", ["lru_cache(4)", "contextmanager", "component", "memo"])
def test_a_decorator_hides_no_parameter(check, decorator):
    broken = check(f"@{decorator}\ndef f(a, b): ...", f"@{decorator}\ndef f(a): ...")
    assert broken == ["sample.m:f: the parameter b is gone"]


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("", None, ": is gone"),
        ("def f(): ...", "", ":f: is gone"),
        ("A, B = 1, 2", "A = 1", ":B: is gone"),
        ("Alias = list[int]", "", ":Alias: is gone"),
        ("from os import sep\n__all__ = ['sep']", "", ":sep: is gone"),
        ("def f(): ...", "f = 1", ":f: was def, and is now value"),
        ("def f(): ...", "async def f(): ...", ":f: was def, and is now async def"),
        ("async def f(): ...", "def f(): ...", ":f: was async def, and is now def"),
        (
            "@contextmanager\ndef f(): yield",
            "@asynccontextmanager\nasync def f(): yield",
            ":f: was def, and is now async def",
        ),
        ("class C:\n def f(self): ...", "class C: ...", ":C.f: is gone"),
        (
            "class C:\n def f(self, a): ...",
            "class C:\n def f(self): ...",
            ":C.f: the parameter a is gone",
        ),
        (
            "class C:\n def f(self): ...",
            "class C:\n async def f(self): ...",
            ":C.f: was method, and is now async method",
        ),
        (
            "class C:\n @classmethod\n def f(cls): ...",
            "class C:\n def f(self): ...",
            ":C.f: was classmethod, and is now method",
        ),
        (
            "class C:\n @property\n def a(self): ...",
            "class C:\n def a(self): ...",
            ":C.a: was attribute, and is now method",
        ),
        (_ON_SELF, "class C: ...", ":C.a: is gone"),
        ("class C: ...", "@dataclass\nclass C:\n a: int", ":C: the new parameter a is required"),
        (_FIELDS, "@dataclass\nclass C:\n a: int", ":C.b: is gone"),
        (_FIELDS, _FIELDS.replace(" b:", " c: int = 0\n b:"), ":C: the parameter b has moved"),
        ("class E(Enum):\n A = 1\n B = 2", "class E(Enum):\n A = 1", ":E.B: is gone"),
        (_ERRORS, _ERRORS.replace("B(A)", "B(Exception)"), ":B: no longer extends sample.m:A"),
        (
            "class A(KeyError): ...",
            "class A(Exception): ...",
            ":A: no longer extends builtins:KeyError",
        ),
    ],
)
def test_a_name_that_goes_or_changes_is_caught(check, old, new, line):
    assert f"sample.m{line}" in check(old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("A = 1", "A = 'other'\nB = 2\ndef f(a): ..."),
        ("import os\n_A = 1\ndef _f(): ...", ""),
        ("def f(a): ...", "@memo\ndef f(a): ..."),
        ("def f(a): ...\n" + _ON_SELF, "from sample.other import C, f"),
        (_ON_SELF, "class C:\n @property\n def a(self): ..."),
        (_ON_SELF, "class B:\n @property\n def a(self): ...\nclass C(B): ..."),
        (_ON_SELF, "import sample.other\nclass C(sample.other.C): ..."),
        (_FIELDS, _FIELDS + "\n c: int = 0"),
        ("class E(Enum):\n A = 1", "class E(Enum):\n B = 1\n A = 2"),
        (_ERRORS, "class A(Exception): ...\nclass Between(A): ...\nclass B(Between): ..."),
    ],
)
def test_additions_and_moves_pass(check, old, new):
    assert check(old, new, other="def f(a): ...\n" + _ON_SELF) == []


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
