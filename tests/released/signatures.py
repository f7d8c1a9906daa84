"""A callable's parameters as text, and whether every call that they allowed still works."""

import inspect
from inspect import Parameter

_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_NAMED = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
_OPEN = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def layers(function):
    """From the outermost decorator to the function as it was written."""
    found = [function]
    if hasattr(function, "__wrapped__"):
        return found + layers(function.__wrapped__)
    # Flet's `memo` does not say what it wraps.
    if getattr(function, "__qualname__", "") == "memo.<locals>.memo_wrapper":
        return found + layers(inspect.getclosurevars(function).nonlocals["fn"])
    return found


def is_async(function):
    return any(
        inspect.iscoroutinefunction(layer) or inspect.isasyncgenfunction(layer)
        for layer in layers(function)
    )


def written(function, bound=False):
    """Such as `(a, b=..., *, c)`. With `bound`, `self` or `cls` is left out."""
    parameters = list(inspect.signature(layers(function)[-1]).parameters.values())
    bare = [
        Parameter(p.name, p.kind, default=p.empty if p.default is p.empty else ...)
        for p in parameters[bound:]
    ]
    return str(inspect.Signature(bare)).replace("=Ellipsis", "=...")


def _parsed(text):
    return list(inspect.signature(eval(f"lambda {text[1:-1]}: None")).parameters.values())


def breaks(released, today):
    """Why a call written for the `released` parameters may fail with those of `today`."""
    old, new = _parsed(released), _parsed(today)
    by_position = [p for p in new if p.kind in _POSITIONAL]
    by_name = {p.name: p for p in new if p.kind in _NAMED}
    takes_any_name = any(p.kind is Parameter.VAR_KEYWORD for p in old)
    kept = set()
    for position, was in enumerate(old):
        if was.kind in _OPEN:
            now = next((p for p in new if p.kind is was.kind), None)
        elif was.kind is Parameter.POSITIONAL_ONLY:
            now = by_position[position] if position < len(by_position) else None
        else:
            now = by_name.get(was.name)
        if now is None:
            yield f"the parameter {was.name} is gone"
            continue
        kept.add(now.name)
        if was.kind is not Parameter.KEYWORD_ONLY and was.kind is not Parameter.VAR_KEYWORD:
            if now.kind is Parameter.KEYWORD_ONLY or new.index(now) != position:
                yield f"the parameter {was.name} has moved"
            elif takes_any_name and now.kind is not was.kind:
                yield f"the parameter {was.name} now takes a keyword that was free"
        if was.default is not was.empty and now.default is now.empty:
            yield f"the parameter {was.name} has lost its default"
    for now in new:
        if now.name not in kept and now.kind not in _OPEN and now.default is now.empty:
            yield f"the new parameter {now.name} is required"
