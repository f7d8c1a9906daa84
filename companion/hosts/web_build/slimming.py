"""Strips from Python's files what a phone never runs."""

import ast
import re
import warnings
from collections.abc import Iterator, Mapping
from functools import cache

_UNUSED = (
    # Of Python's library: tools for programmers, servers, mail and processes.
    *("_pyrepl/", "bdb.", "cProfile.", "doctest.", "pdb.", "pickletools.", "profile.", "pstats."),
    *("pydoc.", "pyclbr.", "modulefinder.", "trace.", "tabnanny.", "unittest/", "optparse."),
    *("ftplib.", "imaplib.", "mailbox.", "poplib.", "smtplib.", "wsgiref/", "xmlrpc/"),
    *("http/cookie", "http/server.", "multiprocessing/", "asyncio/windows_", "tarfile."),
    *("cmd.", "code.", "fileinput.", "symtable.", "sysconfig/__main__."),
    *("asyncio/__main__.", "asyncio/proactor_", "asyncio/tools.", "concurrent/futures/process."),
    *("logging/config.", "logging/handlers.", "socketserver.", "pyodide/console."),
    # Pyodide has these compiled, or has no use for them.
    *("_pydatetime.", "_pyio.", "ctypes/", "wave.", "plistlib."),
    # A file that arrives before its package's modules would make that package an empty one.
    "tomllib/mypy.ini",
    # Alembic imports PostgreSQL's dialect, whatever the database.
    *(f"sqlalchemy/dialects/{name}/" for name in ("mssql", "mysql", "oracle")),
    *(f"sqlalchemy/ext/{name}" for name in ("associationproxy", "asyncio/", "automap", "baked")),
    *(f"sqlalchemy/ext/{name}" for name in ("declarative/", "hybrid", "mutable", "mypy/")),
    *(f"sqlalchemy/ext/{name}" for name in ("horizontal_shard", "instrumentation")),
    *("segno/cli.", "flet/messaging/flet_socket_server.", "flet/utils/griffe_"),
    *("flet/auth/", "flet/controls/cupertino/cupertino_icons.json"),
    "flet/controls/material/icons.json",
)
_NOTICE = re.compile(rb"(?im)(?:^#.*\n)*?^#.*(?:copyright|licen[cs]e).*\n(?:^#.*\n)*")


def slimmed(files: Mapping[str, bytes], *, keep_types: bool = False) -> dict[str, bytes]:
    """Returns the used files, without comments, docstrings and what only a type checker reads."""
    return {
        name: _bare(content, keep_types) if name.endswith(".py") else content
        for name, content in files.items()
        if not name.startswith(_UNUSED)
    }


def notices(files: Mapping[str, bytes]) -> Iterator[str]:
    """Yields the comments on copyright, which `slimmed` takes out with all others."""
    for name, content in files.items():
        if not name.startswith(_UNUSED) and (found := _NOTICE.search(content[:5000])):
            yield f"{name}\n{found[0].decode(errors='replace')}"


@cache
def _bare(source: bytes, keep_types: bool) -> bytes:
    """Shortens one module. One with syntax that is newer than this Python stays as it is."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(source)
        _shorten_texts(tree)
        if not keep_types:
            _drop_types(tree)
        return ast.unparse(tree).encode()
    except (SyntaxError, ValueError):
        return source


def _shorten_texts(node: ast.AST) -> None:
    """Shortens each docstring to a dot. With none, `dataclasses` would slowly make one up."""
    for part in (*getattr(node, "body", ()), *getattr(node, "orelse", ())):
        match part:
            case ast.Expr(value=ast.Constant(value=str()) as text):
                text.value = "."
            case _:
                _shorten_texts(part)


def _drop_types(tree: ast.AST) -> None:
    """Empties `if TYPE_CHECKING`, and takes the types out of signatures.

    Fields keep theirs, since `dataclasses` and Flet read them.
    """
    for node in ast.walk(tree):
        match node:
            case ast.arg():
                node.annotation = None
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                node.returns = None
            case ast.If(test=ast.Name(id="TYPE_CHECKING") | ast.Attribute(attr="TYPE_CHECKING")):
                node.body = [ast.Pass()]
