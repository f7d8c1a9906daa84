"""Finding what a redraw has changed, sooner than Flet does."""

from typing import Any
from weakref import ref

from flet.controls.base_control import BaseControl
from flet.controls.object_patch import DiffBuilder

from companion.hosts.browser.constructors import COMMON

# These have nothing to do before an update.
_PLAIN = {kind for kind in COMMON if kind.before_update is BaseControl.before_update}
_plain_compare = DiffBuilder._compare_dataclasses


def compare(
    builder: DiffBuilder, parent: Any, path: list[Any], old: Any, new: Any, frozen: bool
) -> None:
    """The new control takes the old one's place. Flet sees only the fields that may differ."""
    if not frozen or type(new) not in _PLAIN or old is new or not parent or parent.is_isolated():
        return _plain_compare(builder, parent, path, old, new, frozen)
    new._migrate_state(old)
    vars(new).update(_initialized=True, _frozen=True, _parent=ref(parent))
    builder._added_dataclasses[new._i], builder._removed_dataclasses[new._i] = new, old
    before, after = old._values, new._values
    fields = [(name, getattr(old, name), getattr(new, name)) for name in new._structural_fields]
    for name in before | after:
        usual = new._prop_defaults[name]
        fields.append((name, before.get(name, usual), after.get(name, usual)))
    for name, was, now in fields:
        if name in new._event_fields:
            was, now = was is not None, now is not None
        if isinstance(now, BaseControl):
            if _is_heir(now, was):
                compare(builder, new, [*path, name], was, now, frozen)
                continue
        elif name == "controls" and len(was) == len(now) and all(map(_is_heir, now, was)):
            for position, pair in enumerate(zip(was, now, strict=True)):
                compare(builder, new, [*path, name, position], *pair, frozen)
            continue
        elif (type(now) is not list or not now) and was == now:
            continue
        builder._compare_values(new, path, name, was, now, frozen)
    return None


def _is_heir(new: Any, old: Any) -> bool:
    is_alike = type(new) in _PLAIN and type(new) is type(old) and new is not old
    return is_alike and new._values.get("key") == old._values.get("key")
