"""Compiling an archive of Python source. Only the phone has the Python that will run it."""

import marshal
import warnings
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

# No flags, time or size: there is no source beside it to compare with.
_HEADER = MAGIC_NUMBER + bytes(12)


def compile_archive(source: str, target: str) -> None:
    """The result is not compressed, since it is read at every start and never downloaded."""
    with ZipFile(source) as old, ZipFile(target, "w") as new, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for name in old.namelist():
            content = old.read(name)
            if name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True)
                new.writestr(f"{name}c", _HEADER + marshal.dumps(code))
            else:
                new.writestr(name, content)
