from dataclasses import fields
from inspect import signature

from companion.hosts.web_build.slimming import slimmed

SOURCE = b"""
import typing
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import for_the_checker
else:
    instead = 1
if typing.TYPE_CHECKING:
    import for_the_checker
if not TYPE_CHECKING:
    running = 2

@dataclass
class Game:
    total: int = 0

    async def add(self, points: int, /, *more: int, twice: bool = False, **named: str) -> int: ...

def double(points: int = 4) -> int:
    return 2 * points
"""


def run(**options):
    source = slimmed({"game.py": SOURCE}, **options)["game.py"]
    exec(source, names := {})
    return source, names


def test_signatures_lose_their_types_and_fields_keep_them():
    _, names = run()
    assert str(signature(names["Game"].add)) == "(self, points, /, *more, twice=False, **named)"
    assert str(signature(names["double"])) == "(points=4)"
    assert [(field.name, field.type) for field in fields(names["Game"])] == [("total", int)]


def test_only_the_branches_that_never_run_are_emptied():
    source, names = run()
    assert b"for_the_checker" not in source
    assert (names["instead"], names["running"]) == (1, 2)


def test_types_can_be_kept_for_code_that_reads_them():
    _, names = run(keep_types=True)
    assert str(signature(names["double"])) == "(points: int = 4) -> int"
