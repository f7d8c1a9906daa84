"""Compiling Python source on Pyodide: in the build if it has Node.js, and else on the phone."""

import marshal
import sys
import warnings
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

# No flags, time or size: there is no source beside it to compare with.
_HEADER = MAGIC_NUMBER + bytes(12)


def compiled(name: str, source: bytes) -> bytes:
    # Python's own library needs no docstrings. Flet's dataclasses would be slower without them.
    is_library = name.partition("/")[0].removesuffix(".py") in sys.stdlib_module_names
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        code = compile(source, name, "exec", dont_inherit=True, optimize=2 if is_library else 0)
    return _HEADER + marshal.dumps(code)


def compile_archive(source: str, target: str) -> None:
    """Compiles a zip of source, uncompressed, as each start reads it and nobody downloads it."""
    with ZipFile(source) as old, ZipFile(target, "w") as new:
        for name in old.namelist():
            if name.endswith(".py"):
                new.writestr(f"{name}c", compiled(name, old.read(name)))
            else:
                new.writestr(name, old.read(name))
