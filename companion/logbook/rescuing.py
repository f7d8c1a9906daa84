"""Piecing the campaigns together from a damaged database and its newest good copy."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from companion.logbook.naming import unused_name
from companion.messages import Refusal
from companion.rules import limits
from companion.rules.campaign import Campaign, Game, new_id
from companion.rules.edition import Edition
from companion.rules.editions import EDITIONS
from companion.rules.sheet import Sheet
from companion.storage.drafts import DraftKey, is_spent
from companion.storage.salvage import Remnant, Salvage

_NAMELESS = "Dorfromantik"


@dataclass(frozen=True)
class Rescued:
    campaign: Campaign
    # Games that keep their place but have no score, by number.
    lost_scores: tuple[int, ...] = ()
    # Whether its circles or checkpoints are lost, or are those of an older copy.
    lost_track: bool = False
    lost_name: bool = False
    # Whether the damaged file shows that no game came after these.
    is_complete: bool = False


@dataclass(frozen=True)
class Rescue:
    """All that recovery can bring back. `copied` is the time of the copy that it draws on."""

    groups: tuple[Rescued, ...] = ()
    copied: datetime | None = None
    # Whether the damaged file shows that there is no other group.
    has_every_group: bool = False
    # None where they are lost.
    drafts: Mapping[DraftKey, Sheet] | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)

    @property
    def campaigns(self) -> tuple[Campaign, ...]:
        return tuple(group.campaign for group in self.groups)


def piece_together(found: Salvage, copy: Sequence[Campaign], copied: datetime | None) -> Rescue:
    copies = {campaign.id: campaign for campaign in copy}
    groups = [
        _pieced(key, remnant, copies.pop(key, None), found.has_every_game)
        for key, remnant in found.remnants.items()
        if key in copies or not _is_phantom(remnant, copy)
    ]
    if not found.has_every_campaign or len(groups) < len(found.remnants):
        groups += map(Rescued, copies.values())
    groups = _told_apart(groups)
    owners = {group.campaign.id: group.campaign for group in groups}
    drafts = found.drafts and {
        key: sheet
        for key, sheet in found.drafts.items()
        if not (key.campaign_id in owners and is_spent(key, sheet, owners[key.campaign_id]))
    }
    return Rescue(tuple(groups), copied, found.has_every_campaign, drafts, found.settings or {})


def _is_phantom(remnant: Remnant, copy: Sequence[Campaign]) -> bool:
    """A garbled id makes a group out of a head or of games that the copy has under the true one."""
    if remnant.head:
        return any(campaign.revision == remnant.head.revision for campaign in copy)
    known = {game.id for campaign in copy for game in campaign.games}
    return known.issuperset(game.id for game in remnant.games.values())


def _pieced(key: str, remnant: Remnant, copy: Campaign | None, has_every_game: bool) -> Rescued:
    if copy and remnant.head and remnant.head.revision == copy.revision:
        return Rescued(copy, is_complete=True)
    older = copy or _stand_in(key, remnant)
    games, lost_scores = _games(remnant, older, has_every_game)
    bare = replace(remnant.head or older, games=games, circles=(), checkpoints=())
    campaign, lost_track = bare, False
    for name in ("circles", "checkpoints"):
        own = getattr(remnant, name)
        if own is None or not _is_valid(replace(bare, **{name: own})):
            own, lost_track = getattr(older, name), True
        if _is_valid(replace(bare, **{name: own})):
            campaign = replace(campaign, **{name: own})
    return Rescued(campaign, lost_scores, lost_track, not (remnant.head or copy), has_every_game)


def _stand_in(key: str, remnant: Remnant) -> Campaign:
    """Of the first edition that has the lines of these games."""

    def misfits(edition: Edition) -> int:
        lines = {entry.line for game in remnant.games.values() for entry in game.entries}
        return len(lines - edition.pad.lines.keys())

    return Campaign(key, _NAMELESS, edition=min(EDITIONS.values(), key=misfits).key)


def _games(
    remnant: Remnant, older: Campaign, has_every_game: bool
) -> tuple[tuple[Game, ...], tuple[int, ...]]:
    """A game that neither file yields keeps its place, so that later ones keep their numbers."""
    copies, games = {game.id: game for game in older.games}, dict(remnant.games)
    for number, game in remnant.games.items():
        copy = copies.pop(game.id, None)
        if copy and game.id in remnant.lost_lines:
            games[number] = copy
    lost_lines = remnant.lost_lines - {game.id for game in older.games}
    for number, game in enumerate(older.games, 1):
        if game.id in copies and not has_every_game:
            while number in games:
                number += 1
            games[number] = game
    numbers = range(1, max(remnant.last_number, *games, 0) + 1)
    lost = tuple(n for n in numbers if n not in games or games[n].id in lost_lines)
    return tuple(games.get(number) or Game(new_id()) for number in numbers), lost


def _is_valid(campaign: Campaign) -> bool:
    try:
        limits.check_campaign(campaign, campaign.games)
    except (Refusal, TypeError):
        return False
    return True


def _told_apart(groups: list[Rescued]) -> list[Rescued]:
    """Two files can give two groups one name, or one game."""
    names: list[str] = []
    ids: set[str] = set()
    told = []
    for group in groups:
        names.append(unused_name(group.campaign.name, names))
        games = tuple(replace(g, id=new_id()) if g.id in ids else g for g in group.campaign.games)
        ids.update(game.id for game in games)
        told.append(replace(group, campaign=replace(group.campaign, name=names[-1], games=games)))
    return told
