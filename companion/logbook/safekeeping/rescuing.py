"""Piecing the campaigns together from a damaged database and its newest good copy."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from companion.logbook.safekeeping.rescued_games import RescuedGames, rescued_games
from companion.messages import Refusal
from companion.rules.campaign import checkpoints
from companion.rules.edition.edition import Edition
from companion.rules.editions import EDITIONS
from companion.rules.records import limits
from companion.rules.records.campaign import (
    Campaign,
    Game,
    KeptProgress,
    new_id,
    one_for_each_place,
)
from companion.rules.records.codec import Checkpoint
from companion.rules.records.naming import unused_name
from companion.rules.sheet.sheet import Sheet
from companion.storage.failures import decoding
from companion.storage.rescue.salvage import Remnant, Salvage
from companion.storage.rows import row_checksums
from companion.storage.rows.campaigns import FIELDS
from companion.storage.rows.drafts import DraftKey, is_spent

_NAMELESS = "Dorfromantik"
# The circles come last, as they depend on whether boxes are free.
_PIECED = (*(name for name in FIELDS if name not in ("edition", "revision")), "circles")
_DETAILS = {"name", "players", "add_ons", "archived", "reminders", "card_photos"}
_TRACK = {
    "circles",
    "paper",
    "kept",
    "free_boxes",
    "destination",
    "first_collector",
    "blossom_destination",
}


@dataclass(frozen=True)
class Rescued:
    """One group as recovery can bring it back, with what is lost or doubtful."""

    campaign: Campaign
    # Games that keep their place but have no score, by number.
    lost_scores: tuple[int, ...] = ()
    # Whether its circles, paper copy or kept progress are lost, or are those of an older copy.
    lost_track: bool = False
    lost_name: bool = False
    # Whether the damaged file shows that no game came after these.
    is_complete: bool = False
    # These come back but may not be what was saved: games by number, and details such as names.
    doubtful_games: tuple[int, ...] = ()
    doubtful_details: bool = False


@dataclass(frozen=True)
class Rescue:
    """All that recovery can bring back. `copied` is the time of the copy that it draws on."""

    groups: tuple[Rescued, ...] = ()
    copied: datetime | None = None
    # Whether the damaged file shows that there is no other group.
    has_every_group: bool = False
    has_every_draft: bool = False
    drafts: Mapping[DraftKey, Sheet] = field(default_factory=dict)
    settings: Mapping[str, Any] = field(default_factory=dict)

    @property
    def campaigns(self) -> tuple[Campaign, ...]:
        return tuple(group.campaign for group in self.groups)


def piece_together(found: Salvage, copy: Sequence[Campaign], copied: datetime | None) -> Rescue:
    copies = {campaign.id: campaign for campaign in copy}
    groups = [
        _rescued_group(key, remnant, copies.pop(key, None), found.has_every_game)
        for key, remnant in found.remnants.items()
        if key in copies or not _is_phantom(remnant, copy)
    ]
    if not found.has_every_campaign or len(groups) < len(found.remnants):
        groups += map(Rescued, copies.values())
    groups = _with_unique_names_and_ids(groups)
    owners = {group.campaign.id: group.campaign for group in groups}
    drafts = {
        key: sheet
        for key, sheet in found.drafts.items()
        if not (key.campaign_id in owners and is_spent(key, sheet, owners[key.campaign_id]))
    }
    return Rescue(
        tuple(groups),
        copied,
        found.has_every_campaign,
        found.has_every_draft,
        drafts,
        found.settings,
    )


def _is_phantom(remnant: Remnant, copy: Sequence[Campaign]) -> bool:
    """Whether a garbled id made this group from rows that the copy has under the true id."""
    if remnant.has_row:
        return any(campaign.revision == remnant.fields["revision"] for campaign in copy)
    known = {game.id for campaign in copy for game in campaign.games}
    return known.issuperset(game.id for game in remnant.games.values())


def _rescued_group(
    key: str, remnant: Remnant, copy: Campaign | None, has_every_game: bool
) -> Rescued:
    """Rebuilds one group from what is left of its rows, and from its copy."""
    if copy and remnant.fields.get("revision") == copy.revision:
        return Rescued(copy, is_complete=True)
    found = rescued_games(remnant, copy.games if copy else (), has_every_game)
    edition = copy.edition_key if copy else _edition(remnant)
    campaign = Campaign(
        key, _NAMELESS, games=_with_paper_marked(remnant, found), edition_key=edition
    )
    unsure = set()
    for name in _PIECED:
        campaign, is_sure = _with_field(campaign, name, remnant, copy)
        if not is_sure:
            unsure.add(name)
    if remnant.checkpoints is not None:
        with suppress(Refusal), decoding():
            campaign, is_exact = _converted(campaign, remnant.checkpoints, found)
            unsure -= {"paper", "kept"} if is_exact else set()
    return Rescued(
        campaign,
        found.lost,
        lost_track=bool(unsure & _TRACK),
        lost_name=not (remnant.has_row or copy),
        is_complete=found.is_complete,
        doubtful_games=found.doubtful,
        doubtful_details=remnant.has_row and bool(unsure & _DETAILS),
    )


def _edition(remnant: Remnant) -> str:
    """Picks the edition whose pad fits the games' lines best. The stored edition wins a tie."""

    def misfits(edition: Edition) -> tuple[int, bool]:
        lines = {entry.line for game in remnant.games.values() for entry in game.entries}
        return len(lines - edition.pad.lines.keys()), edition.key != remnant.fields.get("edition")

    return min(EDITIONS.values(), key=misfits).key


def _with_field(
    campaign: Campaign, name: str, remnant: Remnant, copy: Campaign | None
) -> tuple[Campaign, bool]:
    """Sets a field to the value that its checksum confirms, or else to the newest valid value.

    Also returns whether that value is certain.
    """
    read = [remnant.fields[name]] if name in remnant.fields else []
    older = [getattr(copy, name)] if copy else []
    values = (*read, *older, getattr(campaign, name))
    valid = [value for value in values if _is_valid(replace(campaign, **{name: value}))]
    sure = []
    if remnant.checksum is not None:
        sure = [v for v in valid if row_checksums.of_field(name, v) == remnant.checksum.get(name)]
    # Where both files agree, the damage is in the checksum.
    if remnant.checksum is None or read == older:
        sure += [value for value in valid if value in read]
    return replace(campaign, **{name: (sure or valid)[0]}), bool(sure)


def _with_paper_marked(remnant: Remnant, found: RescuedGames) -> tuple[Game, ...]:
    """Marks lost games that paper has counted, so that entering their scores earns nothing."""
    copied = [one.after for one in remnant.checkpoints or () if one.from_paper]
    marked = (number for number, game in enumerate(found.games, 1) if game.from_paper)
    last = max((*copied, *marked), default=0)
    return tuple(
        replace(game, from_paper=True) if number <= last and number in found.lost else game
        for number, game in enumerate(found.games, 1)
    )


def _converted(
    campaign: Campaign, listed: Sequence[Checkpoint], found: RescuedGames
) -> tuple[Campaign, bool]:
    """Converts the checkpoints of version 1.0 or 1.1, and says whether the result is exact.

    A checkpoint added what the games before it fell short of, so a lost score would inflate it.
    After such a game it keeps its circles and cards and adds no checkmark, which is not exact.
    """
    games = campaign.games
    first_lost = next((n for n in found.lost if games[n - 1].earns), len(games) + 1)
    whole = [one for one in listed if one.after < first_lost]
    others = [one for one in listed if one not in whole]
    old = replace(campaign, paper=None, kept=())
    new = checkpoints.convert_checkpoints(old, whole)
    if not others:
        return new, True
    kept = (
        KeptProgress(c.after, c.checkmarks, c.achievements, c.blossom_spaces, c.used_cards)
        for c in others
    )
    # What later games spent may rest on these checkpoints, so it stays as it was entered.
    games = new.games[: others[0].after] + games[others[0].after :]
    new = replace(new, games=games, kept=one_for_each_place((*new.kept, *kept)))
    limits.check_campaign(new, games)
    return new, False


def _is_valid(campaign: Campaign) -> bool:
    with suppress(Refusal), decoding():
        limits.check_campaign(campaign, campaign.games)
        row_checksums.of_campaign(campaign)
        return True
    return False


def _with_unique_names_and_ids(groups: list[Rescued]) -> list[Rescued]:
    """Gives new names and ids where the two files gave two groups the same name or game."""
    names: list[str] = []
    ids: set[str] = set()
    told = []
    for group in groups:
        names.append(unused_name(group.campaign.name, names))
        games = tuple(replace(g, id=new_id()) if g.id in ids else g for g in group.campaign.games)
        ids.update(game.id for game in games)
        told.append(replace(group, campaign=replace(group.campaign, name=names[-1], games=games)))
    return told
