"""The one encoding of what players entered, for links, rows and the digests of edits.

All of it is stored data, so no name or order here follows a field of the classes. Reading raises
TypeError, ValueError or LookupError for a wrong shape, and leaves the limits unchecked.
"""

from datetime import date
from typing import Any, NamedTuple, TypeVar

from companion.rules.records import wrap_up
from companion.rules.records.campaign import (
    Campaign,
    Edit,
    Entry,
    Game,
    HandMark,
    KeptProgress,
    Origin,
    PaperCopy,
)

_Kind = TypeVar("_Kind")
Plain = dict[str, Any]


class Checkpoint(NamedTuple):
    """How versions 1.0 and 1.1 stored the paper copy and kept progress."""

    after: int
    checkmarks: int
    achievements: frozenset[str] = frozenset()
    from_paper: bool = False
    blossom_spaces: frozenset[str] = frozenset()
    used_cards: frozenset[str] = frozenset()


def write_campaign(campaign: Campaign) -> Plain:
    return {
        "id": campaign.id,
        "name": campaign.name,
        "edition": campaign.edition_key,
        "players": list(campaign.players),
        "add_ons": sorted(campaign.add_ons),
        "archived": campaign.archived,
        "destination": campaign.destination,
        "reminders": [list(pair) for pair in campaign.reminders],
        "card_photos": [list(pair) for pair in campaign.card_photos],
        "circles": list(campaign.circles),
        "paper": write_paper(campaign.paper),
        "kept": [*map(write_kept, campaign.kept)],
        "free_boxes": campaign.free_boxes,
        "first_collector": campaign.first_collector,
        "blossom_destination": campaign.blossom_destination,
        "renamed": [list(pair) for pair in campaign.renamed],
        "edits": write_edits(campaign.edits),
        "games": [*map(write_game, campaign.games)],
    }


def read_campaign(plain: Any) -> Campaign:
    """Parts that an older release did not write may be absent."""
    return Campaign(
        id=plain["id"],
        name=_of(str, plain["name"]),
        edition_key=_of(str, plain["edition"]),
        players=_texts(plain["players"]),
        add_ons=_keys(plain["add_ons"]),
        archived=_of(bool, plain["archived"]),
        destination=plain["destination"],
        reminders=read_by_card(plain["reminders"]),
        card_photos=read_by_card(plain.get("card_photos", ())),
        circles=_texts(plain["circles"]),
        paper=read_paper(plain.get("paper")),
        kept=tuple(map(read_kept, plain.get("kept", ()))),
        free_boxes=_of(bool, plain.get("free_boxes", False)),
        first_collector=plain.get("first_collector"),
        blossom_destination=plain.get("blossom_destination"),
        renamed=read_renamed(plain.get("renamed", ())),
        edits=read_edits(plain["edits"]),
        games=tuple(map(_read_game, plain["games"])),
    )


def write_paper(paper: PaperCopy | None) -> Plain | None:
    return None if paper is None else _write_listed(paper)


def _write_listed(entry: PaperCopy | KeptProgress) -> Plain:
    return {
        "checkmarks": entry.checkmarks,
        "achievements": sorted(entry.achievements),
        "blossom_spaces": sorted(entry.blossom_spaces),
        "used_cards": sorted(entry.used_cards),
    }


def _read_listed(plain: Any) -> Plain:
    keys = {name: _keys(plain[name]) for name in ("achievements", "blossom_spaces", "used_cards")}
    return {"checkmarks": _of(int, plain["checkmarks"]), **keys}


def read_paper(plain: Any) -> PaperCopy | None:
    return None if plain is None else PaperCopy(**_read_listed(plain))


def write_kept(entry: KeptProgress) -> Plain:
    own = {"after": entry.after, "circles": entry.circles, "ready_cards": sorted(entry.ready_cards)}
    return own | _write_listed(entry)


def read_kept(plain: Any) -> KeptProgress:
    return KeptProgress(
        after=_of(int, plain["after"]),
        circles=_of(int, plain["circles"]),
        ready_cards=_keys(plain["ready_cards"]),
        **_read_listed(plain),
    )


def read_checkpoint(plain: Any) -> Checkpoint:
    after, checkmarks, achievements, from_paper, *blossoms = plain
    numbers = _of(int, after), _of(int, checkmarks)
    return Checkpoint(*numbers, _keys(achievements), _of(bool, from_paper), *map(_keys, blossoms))


def write_edits(edits: frozenset[Edit]) -> list[list[str]]:
    return sorted([edit.part, edit.replaced, edit.id] for edit in edits)


def read_edits(plain: Any) -> frozenset[Edit]:
    return frozenset(Edit(part=a, replaced=b, id=c) for a, b, c in map(_texts, plain))


def read_by_card(plain: Any) -> tuple[tuple[str, str], ...]:
    return tuple(sorted((_of(str, key), _of(str, text)) for key, text in dict(plain).items()))


def read_renamed(plain: Any) -> tuple[tuple[str, str], ...]:
    return tuple((old, new) for old, new in map(_texts, plain))


def write_game(game: Game) -> Plain:
    return {
        "id": game.id,
        "date": _write_day(game.played_on),
        "players": list(game.players),
        "note": game.note,
        "photo": game.photo,
        "counts": game.counts,
        "from_paper": game.from_paper,
        "entries": [
            [one.line, one.points, None if one.parts is None else list(one.parts)]
            for one in game.entries
        ],
        "rulings": [[one.achievement, one.unlocked] for one in game.hand_marks],
        "origin": game.origin and list(_origin(game.origin).values()),
        "wrap_up": wrap_up.to_plain(game.wrap_up),
        "minutes": game.minutes,
    }


def _read_game(plain: Any) -> Game:
    return Game(
        id=plain["id"],
        played_on=_read_day(plain["date"]),
        players=_texts(plain["players"]),
        note=_of(str, plain["note"]),
        photo=plain["photo"],
        counts=_of(bool, plain["counts"]),
        from_paper=_of(bool, plain["from_paper"]),
        entries=tuple(
            Entry(line=line, points=points, parts=None if parts is None else tuple(parts))
            for line, points, parts in plain["entries"]
        ),
        hand_marks=tuple(
            HandMark(achievement=key, unlocked=_of(bool, won))
            for key, won in dict(plain["rulings"]).items()
        ),
        origin=None if plain["origin"] is None else _read_origin(*plain["origin"]),
        wrap_up=wrap_up.from_plain(plain.get("wrap_up")),
        minutes=plain.get("minutes"),
    )


def _origin(origin: Origin) -> Plain:
    return {
        "source_id": origin.source_id,
        "played_on": _write_day(origin.played_on),
        "total": origin.total,
        "group": origin.group,
        "number": origin.number,
    }


def _read_origin(
    source: Any, day: Any, total: Any, group: Any = None, number: Any = None
) -> Origin:
    return Origin(
        source_id=source, played_on=_read_day(day), total=total, group=group, number=number
    )


def game_fields(game: Game) -> Plain:
    """Maps each part's name in an edit to the game's field, in the form whose digest is stored."""
    wrapped = wrap_up.to_plain(game.wrap_up) or {}
    return {
        "date": _write_day(game.played_on),
        "score": [
            _given({"line": one.line, "points": one.points, "parts": one.parts}, "parts")
            for one in game.entries
        ],
        "counts": game.counts,
        "from_paper": game.from_paper,
        "rulings": [
            {"achievement": r.achievement, "unlocked": r.unlocked} for r in game.hand_marks
        ],
        "origin": game.origin and _given(_origin(game.origin), "group", "number"),
        "players": list(game.players),
        "note": game.note,
        "photo": game.photo,
        "wrap_up": {name: value for name, value in wrapped.items() if value not in (None, [])},
        # Releases without durations recorded no edit of one when they deleted a game.
        **_given({"minutes": game.minutes}, "minutes"),
    }


def _given(plain: Plain, *optional: str) -> Plain:
    return {name: one for name, one in plain.items() if one is not None or name not in optional}


def _write_day(day: date | None) -> str | None:
    return day.isoformat() if day else None


def _read_day(text: str | None) -> date | None:
    return None if text is None else date.fromisoformat(text)


def _keys(values: object) -> frozenset[str]:
    return frozenset(_texts(values))


def _texts(values: object) -> tuple[str, ...]:
    return tuple(_of(str, value) for value in _of(list, values))


def _of(kind: type[_Kind], value: object) -> _Kind:
    if not isinstance(value, kind):
        raise TypeError(kind)
    return value
