"""How each kind of value in a game is written as JSON, and read again. All of it is stored data.

Reading raises TypeError, ValueError or LookupError for a wrong shape, and checks no limit.
"""

from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple, TypeVar

from companion.rules.records import wrap_up
from companion.rules.records.campaign import Entry, HandMark, Origin
from companion.rules.records.wrap_up import WrapUp

_Kind = TypeVar("_Kind")
Plain = dict[str, Any]


class Form(NamedTuple):
    """How one kind of value is stored."""

    # What its column holds. `object` is the written JSON. None means that storage lays it out.
    column: type | None
    read: Callable[[Any], Any]
    write: Callable[[Any], Any] = lambda value: value
    # Writes the value for the digest of an edit, where that differs from `write`.
    write_for_digest: Callable[[Any], Any] | None = None


def of_type(kind: type[_Kind], value: object) -> _Kind:
    """Returns the value, or raises TypeError if it is of another type."""
    if not isinstance(value, kind):
        raise TypeError(kind)
    return value


def read_texts(plain: object) -> tuple[str, ...]:
    return tuple(of_type(str, value) for value in of_type(list, plain))


def _write_day(day: date | None) -> str | None:
    return day.isoformat() if day else None


def _read_day(text: str | None) -> date | None:
    return None if text is None else date.fromisoformat(text)


def _write_entries(entries: tuple[Entry, ...]) -> list[list[Any]]:
    return [[e.line, e.points, None if e.parts is None else list(e.parts)] for e in entries]


def _read_entries(plain: Any) -> tuple[Entry, ...]:
    return tuple(
        Entry(line=line, points=points, parts=None if parts is None else tuple(parts))
        for line, points, parts in plain
    )


def _entries_for_digest(entries: tuple[Entry, ...]) -> list[Plain]:
    return [
        {"line": line, "points": points, **_known(parts=parts)}
        for line, points, parts in _write_entries(entries)
    ]


def _write_marks(marks: tuple[HandMark, ...]) -> list[list[Any]]:
    return [[one.achievement, one.unlocked] for one in marks]


def _read_marks(plain: Any) -> tuple[HandMark, ...]:
    return tuple(
        HandMark(achievement=key, unlocked=of_type(bool, won)) for key, won in dict(plain).items()
    )


def _marks_for_digest(marks: tuple[HandMark, ...]) -> list[Plain]:
    return [{"achievement": one.achievement, "unlocked": one.unlocked} for one in marks]


def _write_origin(one: Origin | None) -> list[Any] | None:
    if one is None:
        return None
    return [one.source_id, _write_day(one.played_on), one.total, one.group, one.number]


def _read_origin(plain: Any) -> Origin | None:
    """Reads an origin. Older releases wrote no group and no number."""
    if plain is None:
        return None
    source_id, day, total, *group_and_number = plain
    return Origin(source_id, _read_day(day), total, *group_and_number)


def _origin_for_digest(one: Origin | None) -> Plain | None:
    if one is None:
        return None
    return {
        "source_id": one.source_id,
        "played_on": _write_day(one.played_on),
        "total": one.total,
        **_known(group=one.group, number=one.number),
    }


def _wrap_up_for_digest(one: WrapUp) -> Plain:
    plain = wrap_up.to_plain(one) or {}
    return {name: value for name, value in plain.items() if value not in (None, [])}


def _known(**values: object) -> Plain:
    return {name: value for name, value in values.items() if value is not None}


TEXT = Form(str, lambda plain: of_type(str, plain))
NUMBER = Form(int, lambda plain: of_type(int, plain))
YES_NO = Form(bool, lambda plain: of_type(bool, plain))
DAY = Form(date, _read_day, _write_day)
NAMES = Form(object, read_texts, list)
ENTRIES = Form(None, _read_entries, _write_entries, _entries_for_digest)
HAND_MARKS = Form(None, _read_marks, _write_marks, _marks_for_digest)
ORIGIN = Form(None, _read_origin, _write_origin, _origin_for_digest)
WRAP_UP = Form(object, wrap_up.from_plain, wrap_up.to_plain, _wrap_up_for_digest)
