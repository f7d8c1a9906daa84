"""A whole campaign as the end of a link. docs/data.md describes the format."""

import base64
import json
import re
import zlib
from dataclasses import astuple
from datetime import date
from typing import Any, TypeVar

from companion.messages import Message, Refusal
from companion.rules import wrap_up
from companion.rules.campaign import Campaign, Checkpoint, Edit, Entry, Game, Origin, Ruling
from companion.rules.editions import EDITIONS

_Kind = TypeVar("_Kind")

VERSION = 1
# What follows the app's address. A fragment is sent to no host.
START = "#/import?campaign="
MAX_MEGABYTES = 1
# The checksum is last, as a messenger would leave a final "-" out of the link.
_PARTS = re.compile(r"campaign=(\d{1,9})?\.?([\w-]*)\.?([0-9a-f]{8})?", re.ASCII)

NOT_A_LINK = Message("This is not a link to a campaign. Copy the whole link, and paste it here.")
CUT = Message("This link is cut short. Ask for it again, or for a file.")
ALTERED = Message("This link was changed on its way. Ask for it again, or for a file.")
NEWER = Message("This link comes from a newer version of the app. Please update the app.")


def write(campaign: Campaign) -> str | None:
    """None if it would pass the limit."""
    plain = json.dumps(_plain(campaign), separators=(",", ":"), default=str).encode()
    if len(plain) > MAX_MEGABYTES * 2**20:
        return None
    packed = base64.urlsafe_b64encode(zlib.compress(plain, 9)).decode().rstrip("=")
    return f"{START}{VERSION}.{packed}.{_checksum(packed)}"


def _checksum(packed: str) -> str:
    return f"{zlib.crc32(packed.encode()):08x}"


def is_link(data: bytes) -> bool:
    """Whether a file begins with a link. A spreadsheet may hold one in a note."""
    return bool(re.match(rb"[^\s,;]{0,500}" + re.escape(START.encode()), data[:1000].lstrip()))


def read(text: str) -> Campaign:
    """From any text that holds the link, even broken into lines. The limits are not checked."""
    found = _PARTS.search("".join(text.split()))
    if not found:
        raise Refusal(NOT_A_LINK)
    version, packed, checksum = found.groups()
    if int(version or VERSION) > VERSION:
        raise Refusal(NEWER)
    if not checksum:
        is_ended = re.search(r"\.[0-9a-f]{8}", found.string[found.start() :])
        raise Refusal(ALTERED if is_ended else CUT)
    if (version, checksum) != (str(VERSION), _checksum(packed)):
        raise Refusal(ALTERED)
    try:
        return _campaign(json.loads(_unpacked(packed)))
    except (zlib.error, ValueError, TypeError, LookupError, RecursionError) as error:
        raise Refusal(ALTERED) from error


def _unpacked(packed: str) -> bytes:
    most = MAX_MEGABYTES * 2**20
    plain = zlib.decompressobj().decompress(base64.urlsafe_b64decode(packed + "=="), most + 1)
    if len(plain) > most:
        raise Refusal(
            Message(
                "A link can hold {most} MB; this one holds more. Ask for a file.",
                most=MAX_MEGABYTES,
            )
        )
    return plain


def _plain(campaign: Campaign) -> dict[str, object]:
    return {
        "id": campaign.id,
        "name": campaign.name,
        "edition": campaign.edition,
        "players": campaign.players,
        "add_ons": sorted(campaign.add_ons),
        "archived": campaign.archived,
        "destination": campaign.destination,
        "reminders": campaign.reminders,
        "circles": campaign.circles,
        "checkpoints": [
            (
                one.after,
                one.checkmarks,
                sorted(one.achievements),
                one.from_paper,
                sorted(one.blossom_spaces),
                sorted(one.used_cards),
            )
            for one in campaign.checkpoints
        ],
        "free_boxes": campaign.free_boxes,
        "first_collector": campaign.first_collector,
        "blossom_destination": campaign.blossom_destination,
        "edits": sorted(campaign.edits),
        "games": [
            {
                "id": game.id,
                "date": game.played_on,
                "players": game.players,
                "note": game.note,
                "photo": game.photo,
                "counts": game.counts,
                "from_paper": game.from_paper,
                "entries": [*map(astuple, game.entries)],
                "rulings": [*map(astuple, game.rulings)],
                "origin": game.origin and astuple(game.origin),
                "wrap_up": wrap_up.to_plain(game.wrap_up),
            }
            for game in campaign.games
        ],
    }


def _campaign(plain: Any) -> Campaign:
    if _of(str, plain["edition"]) not in EDITIONS:
        raise Refusal(NEWER)
    return Campaign(
        id=plain["id"],
        name=_of(str, plain["name"]),
        edition=plain["edition"],
        players=_texts(plain["players"]),
        add_ons=frozenset(_texts(plain["add_ons"])),
        archived=_of(bool, plain["archived"]),
        destination=plain["destination"],
        reminders=tuple(sorted(dict(plain["reminders"]).items())),
        circles=_texts(plain["circles"]),
        checkpoints=tuple(_checkpoint(*one) for one in plain["checkpoints"]),
        edits=frozenset(Edit(*edit) for edit in plain["edits"]),
        games=tuple(map(_game, plain["games"])),
        free_boxes=_of(bool, plain.get("free_boxes", False)),
        first_collector=plain.get("first_collector"),
        blossom_destination=plain.get("blossom_destination"),
    )


def _checkpoint(
    after: int, checkmarks: int, held: object, from_paper: object, *more: object
) -> Checkpoint:
    keys = (frozenset(_texts(listed)) for listed in (held, *more))
    return Checkpoint(after, checkmarks, next(keys), _of(bool, from_paper), *keys)


def _game(plain: Any) -> Game:
    origin = plain["origin"]
    return Game(
        id=plain["id"],
        played_on=_day(plain["date"]),
        players=_texts(plain["players"]),
        note=_of(str, plain["note"]),
        photo=plain["photo"],
        counts=_of(bool, plain["counts"]),
        from_paper=_of(bool, plain["from_paper"]),
        entries=tuple(
            Entry(line, points, None if parts is None else tuple(parts))
            for line, points, parts in plain["entries"]
        ),
        rulings=tuple(Ruling(key, _of(bool, won)) for key, won in dict(plain["rulings"]).items()),
        origin=None if origin is None else Origin(origin[0], _day(origin[1]), *origin[2:]),
        wrap_up=wrap_up.from_plain(plain.get("wrap_up")),
    )


def _day(text: str | None) -> date | None:
    return None if text is None else date.fromisoformat(text)


def _texts(values: object) -> tuple[str, ...]:
    return tuple(_of(str, value) for value in _of(list, values))


def _of(kind: type[_Kind], value: object) -> _Kind:
    if not isinstance(value, kind):
        raise TypeError(kind)
    return value
