"""A package's public names, one a line, and whether today's code still honours such lines.

A line is `MODULE:NAME KIND`, followed by the parameters if the name can be called.
"""

import ast
import inspect
import textwrap
from contextlib import suppress
from enum import Enum
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import is_typeddict

from tests.released import signatures


def listed(package):
    for module in _modules(package):
        yield f"{module} module"
        # Importing it would run the program.
        if module.endswith(".__main__"):
            continue
        for name in _public_names(import_module(module)):
            path = f"{module}:{name}"
            thing = _find(path)
            if not _is_from(package, signatures.layers(thing)[-1]):
                yield f"{path} value"
                continue
            yield f"{path} {_described(thing)}"
            if inspect.isclass(thing):
                yield from _class_lines(package, path, thing)


def breaks(lines):
    for line in lines:
        path, _, released = line.partition(" ")
        for reason in _breaks(path, released):
            yield f"{path}: {reason}"


def _breaks(path, released):
    try:
        today = _today(path)
        if released.startswith("extends "):
            base = released.removeprefix("extends ")
            if not (today.startswith("class") and issubclass(_find(path), _find(base))):
                yield f"no longer extends {base}"
            return
    except (ModuleNotFoundError, AttributeError):
        yield "is gone"
        return
    if released == "value":
        return
    (was, _, old), (now, _, new) = released.partition("("), today.partition("(")
    if was != now:
        yield f"was {was}, and is now {now}"
    elif old and new:
        yield from signatures.breaks(f"({old}", f"({new}")


def _today(path):
    if ":" not in path:
        if find_spec(path) is None:
            raise ModuleNotFoundError(path)
        return "module"
    if "." in path.partition(":")[2]:
        owner, _, name = path.rpartition(".")
        return _member(_find(owner), name)
    return _described(_find(path))


def _find(path):
    module, _, name = path.partition(":")
    return getattr(import_module(module), name)


def _modules(package):
    root = Path(import_module(package).__file__).parent
    files = (file.relative_to(root.parent).with_suffix("") for file in root.rglob("*.py"))
    names = (".".join(file.parts).removesuffix(".__init__") for file in files)
    return sorted(name for name in names if all(map(_is_public, name.split("."))))


def _is_public(name):
    return not name.startswith("_") or name in ("__main__", "__version__")


def _is_from(package, thing):
    is_code = inspect.isclass(thing) or inspect.isfunction(thing)
    return is_code and thing.__module__.partition(".")[0] == package


def _public_names(module):
    tree = ast.parse(Path(module.__file__).read_bytes())
    defined = {name for name in _defined(tree) if hasattr(module, name)}
    return sorted(filter(_is_public, defined.union(getattr(module, "__all__", ()))))


def _defined(node):
    """What is only imported is no part of a module's offer, unless `__all__` lists it."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        yield node.name
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif not isinstance(node, ast.comprehension):
        for child in ast.iter_child_nodes(node):
            yield from _defined(child)


def _described(thing):
    if inspect.isclass(thing):
        # These have no constructor of their own, and Python's differs between its versions.
        if issubclass(thing, Enum) or is_typeddict(thing) or getattr(thing, "_is_protocol", False):
            return "class"
        with suppress(ValueError):
            return f"class{signatures.written(thing)}"
        return "class"
    return _callable("def", thing) if callable(thing) else "value"


def _callable(kind, function, bound=False):
    prefix = "async " if signatures.is_async(function) else ""
    with suppress(ValueError):
        return f"{prefix}{kind}{signatures.written(function, bound)}"
    return f"{prefix}{kind}"


def _class_lines(package, path, cls):
    for base in cls.__mro__[1:]:
        if base.__module__ == "builtins" and base not in (object, BaseException):
            yield f"{path} extends builtins:{base.__name__}"
        elif _is_from(package, base) and _is_public(base.__name__):
            yield f"{path} extends {base.__module__}:{base.__name__}"
    own = (base for base in cls.__mro__ if _is_from(package, base))
    members = {name for base in own for name in (*vars(base), *_attributes(base))}
    for name in sorted(filter(_is_public, members)):
        yield f"{path}.{name} {_member(cls, name)}"


def _member(cls, name):
    """Fields, properties and what is assigned on `self` read alike, so all are attributes."""
    if not inspect.isclass(cls):
        raise AttributeError(name)
    if name in getattr(cls, "__members__", ()):
        return "member"
    # An instance's attribute hides a function of that name, such as a field's default.
    if any(name in _attributes(base) for base in cls.__mro__):
        return "attribute"
    found = inspect.getattr_static(cls, name)
    if isinstance(found, classmethod | staticmethod):
        return _callable("classmethod", found.__func__, isinstance(found, classmethod))
    if inspect.isfunction(signatures.layers(found)[-1]):
        return _callable("method", found, bound=True)
    return "attribute"


@cache
def _attributes(cls):
    names = set(inspect.get_annotations(cls))
    with suppress(OSError, TypeError):
        for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(cls)))):
            match node:
                case ast.Attribute(ast.Name("self"), name, ast.Store()):
                    names.add(name)
    return names
