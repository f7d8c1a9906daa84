"""The checksums stored with each campaign, game, draft and setting. All of this is stored data.

They cover the codec's encoding without its defaults, so a field that is added later changes none.
A campaign has one for each field, so that damage costs only that field. Each game has its own,
so that a save does not encode the games that it leaves alone.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any
from zlib import crc32

from companion.messages import Message
from companion.rules.editions import DEFAULT
from companion.rules.records import codec, game_fields
from companion.rules.records.campaign import Campaign, Game
from companion.rules.records.forms import Plain
from companion.storage.failures import Damaged

ByField = Mapping[str, str]

_BLANK = Campaign("", "", edition_key=DEFAULT.key)
_DEFAULTS = {**codec.write_campaign(_BLANK), "revision": "", "recency": 0}
_GAME_DEFAULTS = game_fields.write_game(Game(""))


def of(*values: object) -> str:
    return f"{crc32(json.dumps(values).encode()):08x}"


def of_game(game: Game) -> str:
    return of(_without_defaults(game_fields.write_game(game), _GAME_DEFAULTS))


def of_campaign(campaign: Campaign, recency: int = 0) -> dict[str, str]:
    """Returns a checksum for each field. The one for games covers only their ids and order."""
    # A row does not keep the order of reminders.
    head = replace(campaign, games=(), reminders=tuple(sorted(campaign.reminders)))
    more = {"games": [game.id for game in campaign.games], "revision": campaign.revision}
    return of_fields({**codec.write_campaign(head), **more, "recency": recency})


def of_fields(plain: Plain) -> dict[str, str]:
    return {name: of(value) for name, value in _without_defaults(plain, _DEFAULTS).items()}


def of_field(name: str, value: Any) -> str | None:
    """Returns the checksum of one field of a campaign, or None for its default value."""
    return of_campaign(replace(_BLANK, **{name: value})).get(name)


def is_by_field(stored: object) -> bool:
    return isinstance(stored, dict) and stored.keys() <= _DEFAULTS.keys()


def only(stored: ByField, names: Iterable[str]) -> dict[str, str]:
    return {name: stored[name] for name in names if name in stored}


def expect(stored: object, found: object) -> None:
    """Raises Damaged if two checksums differ. A row of an older release has none, and passes."""
    if stored is not None and stored != found:
        raise Damaged(Message("its contents have changed since it was saved"))


def _without_defaults(plain: Plain, defaults: Plain) -> Plain:
    return {name: _pruned(plain[name]) for name in sorted(plain) if plain[name] != defaults[name]}


def _pruned(value: Any) -> Any:
    """Drops the empty fields of a nested record, and the nulls that end a list."""
    if isinstance(value, dict):
        return {name: value[name] for name in sorted(value) if value[name]}
    if not (isinstance(value, list) and value):
        return value
    if value[-1] is None:
        return _pruned(value[:-1])
    return [*map(_pruned, value)] if isinstance(value[0], dict) else value
