"""A campaign as parts that change one by one, and the record of those changes.

Adding a game is no edit: a copy that lacks it, and has no edit of it, has never seen it.
"""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import fields, is_dataclass, replace
from hashlib import sha256
from typing import Any

from companion.rules.campaign import Campaign, Edit, Game

# Parts are stored by these names, and digests by these values, so neither may change.
GROUP_PARTS = (
    "name",
    "players",
    "add_ons",
    "archived",
    "destination",
    "circles",
    "free_boxes",
    "first_collector",
    "blossom_destination",
)
CHECKPOINTS, ORDER, REMINDER = "checkpoints", "order", "reminder:"
GAME_PARTS = {
    "sheet": ("played_on", "entries", "counts", "from_paper", "rulings", "origin"),
    "players": ("players",),
    "note": ("note",),
    "photo": ("photo",),
    "wrap_up": ("wrap_up",),
}

# An absent part has the value None.
Parts = dict[str, Any]


def digest(value: object) -> str:
    return sha256(json.dumps(value, default=_plain).encode()).hexdigest()[:8]


def _plain(value: object) -> object:
    if is_dataclass(value):
        # Without defaults, so that a field added later leaves old digests as they are.
        given = ((f.name, getattr(value, f.name), f.default) for f in fields(value))
        return {name: one for name, one, default in given if one != default}
    return sorted(value) if isinstance(value, frozenset) else str(value)


def group_parts(campaign: Campaign) -> Parts:
    """A checkpoint is placed by the game before it, whose number differs between copies."""
    ids = ("", *(game.id for game in campaign.games))
    placed = tuple((ids[one.after], replace(one, after=0)) for one in campaign.checkpoints)
    return {
        **{name: getattr(campaign, name) for name in GROUP_PARTS},
        **{REMINDER + key: text for key, text in campaign.reminders},
        CHECKPOINTS: placed,
    }


def game_parts(game: Game | None) -> Parts:
    return {
        f"{game.id}/{part}": tuple(getattr(game, name) for name in names)
        for part, names in GAME_PARTS.items()
        if game
    }


def shared_order(campaign: Campaign, other: Campaign) -> tuple[str, ...]:
    """Of the games that both have."""
    ids = {game.id for game in other.games}
    return tuple(game.id for game in campaign.games if game.id in ids)


def replaced_by(edits: Iterable[Edit]) -> set[tuple[str, str]]:
    return {(edit.part, edit.replaced) for edit in edits}


def recorded(before: Campaign, after: Campaign) -> Campaign:
    """`after`, with the edits that lead to it."""
    return replace(after, edits=before.edits | _edits(before, after, before.edits, set()))


def superseding(joined: Campaign, *copies: Campaign) -> Campaign:
    """`joined`, with the edits that make it later than each of the copies."""
    edits = frozenset[Edit]().union(*(copy.edits for copy in copies))
    more = (_edits(copy, joined, edits, edits - copy.edits) for copy in copies)
    return replace(joined, edits=edits.union(*more))


def _edits(
    before: Campaign, after: Campaign, earlier: Collection[Edit], later: Collection[Edit]
) -> set[Edit]:
    """What `later` edits have replaced already needs no other."""
    old, new, known = group_parts(before), group_parts(after), replaced_by(later)
    past = defaultdict(list)
    for edit in sorted(earlier):
        past[edit.part].append(edit.id)
    was, now = ({game.id: game for game in one.games} for one in (before, after))
    for key in was.keys() | now.keys():
        is_new = key not in was and f"{key}/sheet" not in past
        if was.get(key) is not now.get(key) and not is_new:
            old |= game_parts(was.get(key))
            new |= game_parts(now.get(key))
    if not any(edit.part == ORDER for edit in later):
        old[ORDER], new[ORDER] = shared_order(before, after), shared_order(after, before)
    changed = (part for part in old.keys() | new.keys() if old.get(part) != new.get(part))
    return {
        Edit(part, replaced, digest((past[part], new.get(part))))
        for part, replaced in ((part, digest(old.get(part))) for part in changed)
        if (part, replaced) not in known
    }
