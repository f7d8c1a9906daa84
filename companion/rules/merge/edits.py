"""The parts of a campaign that change one by one, and the record of those edits.

Adding a game is no edit: a copy that lacks it, and has no edit of it, has never seen it.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace
from hashlib import sha256
from typing import Any

from companion.rules.records import codec
from companion.rules.records.campaign import Campaign, Edit, Game, KeptProgress, Origin, PaperCopy
from companion.rules.records.game_fields import values_by_part
from companion.rules.records.limits import name_key

# Parts are stored by these names, so none may change.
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
    "paper",
    "renamed",
)
KEPT = "kept"
ORDER = "order"
# Each of these prefixes is followed by a key.
REMINDER = "reminder:"
CARD_PHOTO = "card_photo:"
PLAYER = "player:"
ADD_ON = "add_on:"
# Version 1.1 recorded these parts of a game as one part, `sheet`. It recorded the paper copy and
# kept progress as one part too, `checkpoints`.
SHEET = "sheet"
SHEET_PARTS = ("date", "score", "counts", "from_paper", "rulings", "origin")
CHECKPOINTS = "checkpoints"
# An edit of this part of a game says that its import was undone. The game was not deleted by hand.
_UNDONE = "undone"
# An edit of this part of a game says that it is also the game whose id it replaced.
SAME = "same"
# These parts of a group depend on its games.
_MAP_PARTS = ("circles", "destination", "blossom_destination", "first_collector", "paper", KEPT)

# An absent part has the value None.
Parts = dict[str, Any]


def digest(value: object) -> str:
    return sha256(json.dumps(value, default=_to_json).encode()).hexdigest()[:8]


def _to_json(value: PaperCopy | KeptProgress | frozenset[str]) -> object:
    if isinstance(value, frozenset):
        return sorted(value)
    return codec.write_paper(value) if isinstance(value, PaperCopy) else codec.write_kept(value)


def group_parts(campaign: Campaign) -> Parts:
    """Splits a group into its parts.

    Kept progress is placed by the id of the game before it, as game numbers differ between copies.
    """
    ids = ("", *(game.id for game in campaign.games))
    return {
        **{name: getattr(campaign, name) for name in GROUP_PARTS},
        **{REMINDER + key: text for key, text in campaign.reminders},
        **{CARD_PHOTO + key: name for key, name in campaign.card_photos},
        **{PLAYER + name_key(name): True for name in campaign.players},
        **{ADD_ON + key: True for key in campaign.add_ons},
        KEPT: tuple((ids[one.after], replace(one, after=0)) for one in campaign.kept),
    }


def game_parts(game: Game | None) -> Parts:
    """Splits a game into parts, each in a list so that an empty field is not an absent game."""
    fields = values_by_part(game) if game else {}
    return {f"{game.id}/{part}": [value] for part, value in fields.items() if game}


def sheet_of(game: Game | None) -> list[object] | None:
    """Returns a game's value for the part `SHEET` of version 1.1."""
    fields = game and values_by_part(game)
    return [fields[part] for part in SHEET_PARTS] if fields else None


def games_scored_again(edits: Iterable[Edit]) -> set[str]:
    """Returns the ids of the games whose score was edited.

    Deleting counts as such an edit, so a copy that lacks one of these games has deleted it.
    """
    parts = (edit.part.rpartition("/") for edit in edits)
    return {game for game, _, part in parts if game and part in ("score", SHEET)}


def joining(kept: str, gone: str) -> Edit:
    """Returns the edit which says that two ids name one game."""
    return Edit(f"{kept}/{SAME}", gone, "")


def joined_ids(edits: Iterable[Edit]) -> dict[str, frozenset[str]]:
    """Maps each id of a game that has had several to all of them."""
    ids: dict[str, frozenset[str]] = {}
    for edit in edits:
        if edit.part.endswith(f"/{SAME}"):
            pair = owner(edit), edit.replaced
            together = frozenset(pair).union(*(ids.get(key, ()) for key in pair))
            ids |= dict.fromkeys(together, together)
    return ids


def shared_order(campaign: Campaign, other: Campaign) -> tuple[str, ...]:
    """Returns the ids of the games that both copies have, in the order of `campaign`."""
    ids = _ids(other)
    return tuple(game.id for game in campaign.games if game.id in ids)


def _ids(campaign: Campaign) -> set[str]:
    return {game.id for game in campaign.games}


def replaced_by(edits: Iterable[Edit]) -> set[tuple[str, str]]:
    """Returns each part and digest that these edits have replaced."""
    return {(edit.part, edit.replaced) for edit in edits}


def recorded(before: Campaign, after: Campaign) -> Campaign:
    """Returns `after` with the edits that lead to it from `before`."""
    return replace(after, edits=before.edits | _edits(before, after, before.edits, set()))


def undoing(now: Campaign, before: Campaign) -> Campaign:
    """Returns `before` with the edits that lead back to it."""
    back, stay = recorded(now, before), _ids(before)
    imported = (game.id for game in now.games if game.origin and game.id not in stay)
    marks = {Edit(f"{game}/{_UNDONE}", digest(None), digest(game)) for game in imported}
    return replace(back, edits=back.edits | marks)


def deleted_imports(campaign: Campaign) -> set[tuple[str, str]]:
    """Returns the id and `origin_digest` of each imported game that players have deleted."""
    parts = [(*edit.part.partition("/")[::2], edit.replaced) for edit in campaign.edits]
    spared = _ids(campaign) | {game for game, part, _ in parts if part == _UNDONE}
    spared |= {old for _, part, old in parts if part == SAME}
    return {(game, old) for game, part, old in parts if part == "origin" and game not in spared}


def deleted_origins(campaign: Campaign) -> Counter[str]:
    """Counts the games that players have deleted, by `origin_digest`."""
    return Counter(origin for _game, origin in deleted_imports(campaign))


def origin_digest(origin: Origin) -> str:
    return digest([values_by_part(Game("", origin=origin))["origin"]])


def superseding(merged: Campaign, *copies: Campaign) -> Campaign:
    """Returns `merged` with the edits that make it later than each of the copies."""
    edits = frozenset[Edit]().union(*(copy.edits for copy in copies))
    more = (_edits(copy, merged, edits, edits - copy.edits) for copy in copies)
    return replace(merged, edits=edits.union(*more))


def named_locally(merged: Campaign, name: str, *copies: Campaign) -> Campaign:
    """Returns `merged` under a name for this phone only, without recording that as an edit."""
    known = frozenset[Edit]().union(*(copy.edits for copy in copies))
    record = frozenset(edit for edit in merged.edits if edit.part != "name" or edit in known)
    return replace(merged, name=name, edits=record)


def replacing(here: Campaign, other: Campaign) -> Campaign:
    """Returns `other` with the edits that make it later than `here`.

    Games that `other` lacks are not recorded as deleted, nor is the map that they paid for. So an
    old backup never takes games off another phone.
    """
    edits = here.edits | other.edits
    edits |= _edits(here, other, edits, set())
    dropped = _ids(here) - _ids(other)
    joined = joined_ids(here.edits)
    dropped |= {old for key in dropped for old in joined.get(key, ())} - _ids(other)
    forgotten = {*dropped, *_MAP_PARTS} if dropped else ()
    return replace(other, edits=other.edits | {e for e in edits if owner(e) not in forgotten})


def before_arrival(now: Campaign, before: Campaign, brought: frozenset[Edit]) -> Campaign:
    """Returns `before`, to undo the merge with the copy that `brought` those edits.

    A game that the undo brings back stays in later merges. So does a value that this phone had
    given up: the edit that replaced it remains known, so another phone that hands that edit back
    changes nothing.
    """
    edits = now.edits | _edits(now, before, now.edits, set())
    back, made_here = _ids(before) - _ids(now), now.edits - before.edits - brought
    values = {k: v for k, v in group_parts(before).items() if k.startswith((REMINDER, CARD_PHOTO))}
    for game in before.games if made_here else ():
        values |= game_parts(game)
    known = {e for e in made_here if e.part in values and e.replaced == digest(values[e.part])}
    return replace(before, edits=before.edits | known | {e for e in edits if owner(e) in back})


def owner(edit: Edit) -> str:
    """Returns the id of the edited game, or the name of the group's edited part."""
    return edit.part.partition("/")[0]


def _edits(
    before: Campaign, after: Campaign, earlier: Collection[Edit], later: Collection[Edit]
) -> set[Edit]:
    """Lists the edits from `before` to `after`, except for values that `later` edits replaced."""
    old, new, known = group_parts(before), group_parts(after), replaced_by(later)
    past = defaultdict(list)
    for edit in sorted(earlier):
        past[edit.part].append(edit.id)
    was, now = ({game.id: game for game in one.games} for one in (before, after))
    for key in was.keys() | (now.keys() & games_scored_again(before.edits)):
        if was.get(key) is not now.get(key):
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
