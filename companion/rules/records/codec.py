"""The encoding of a campaign, for links, rows and checksums. `game_fields` encodes its games.

All of it is stored data, so no name or order here follows a field of the classes. Reading raises
TypeError, ValueError or LookupError for a wrong shape, and leaves the limits unchecked.
"""

from typing import Any, NamedTuple

from companion.rules.records.campaign import Campaign, Edit, KeptProgress, PaperCopy
from companion.rules.records.forms import Plain, of_type, read_texts
from companion.rules.records.game_fields import read_game, write_game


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
    """Reads a campaign. What an older release did not write, such as a wrap-up, may be absent."""
    return Campaign(
        id=plain["id"],
        name=of_type(str, plain["name"]),
        edition_key=of_type(str, plain["edition"]),
        players=read_texts(plain["players"]),
        add_ons=_keys(plain["add_ons"]),
        archived=of_type(bool, plain["archived"]),
        destination=plain["destination"],
        reminders=read_by_card(plain["reminders"]),
        card_photos=read_by_card(plain.get("card_photos", ())),
        circles=read_texts(plain["circles"]),
        paper=read_paper(plain.get("paper")),
        kept=tuple(map(read_kept, plain.get("kept", ()))),
        free_boxes=of_type(bool, plain.get("free_boxes", False)),
        first_collector=plain.get("first_collector"),
        blossom_destination=plain.get("blossom_destination"),
        renamed=read_renamed(plain.get("renamed", ())),
        edits=read_edits(plain["edits"]),
        games=tuple(read_game({"wrap_up": None, **game}) for game in plain["games"]),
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
    return {"checkmarks": of_type(int, plain["checkmarks"]), **keys}


def read_paper(plain: Any) -> PaperCopy | None:
    return None if plain is None else PaperCopy(**_read_listed(plain))


def write_kept(entry: KeptProgress) -> Plain:
    own = {"after": entry.after, "circles": entry.circles, "ready_cards": sorted(entry.ready_cards)}
    return own | _write_listed(entry)


def read_kept(plain: Any) -> KeptProgress:
    return KeptProgress(
        after=of_type(int, plain["after"]),
        circles=of_type(int, plain["circles"]),
        ready_cards=_keys(plain["ready_cards"]),
        **_read_listed(plain),
    )


def read_checkpoint(plain: Any) -> Checkpoint:
    after, checkmarks, achievements, from_paper, *blossoms = plain
    numbers = of_type(int, after), of_type(int, checkmarks)
    return Checkpoint(
        *numbers, _keys(achievements), of_type(bool, from_paper), *map(_keys, blossoms)
    )


def write_edits(edits: frozenset[Edit]) -> list[list[str]]:
    return sorted([edit.part, edit.replaced, edit.id] for edit in edits)


def read_edits(plain: Any) -> frozenset[Edit]:
    return frozenset(Edit(part=a, replaced=b, id=c) for a, b, c in map(read_texts, plain))


def read_by_card(plain: Any) -> tuple[tuple[str, str], ...]:
    return tuple(
        sorted((of_type(str, key), of_type(str, text)) for key, text in dict(plain).items())
    )


def read_renamed(plain: Any) -> tuple[tuple[str, str], ...]:
    return tuple((old, new) for old, new in map(read_texts, plain))


def _keys(values: object) -> frozenset[str]:
    return frozenset(read_texts(values))
