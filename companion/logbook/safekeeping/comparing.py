"""Compares the campaigns in a backup or link with those in the logbook."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from companion.logbook import numbered_names
from companion.logbook.book import DraftKey, Group
from companion.logbook.safekeeping import waiting_sheets
from companion.logbook.safekeeping.backups import games_lacking
from companion.rules.merge import edits, merging
from companion.rules.merge.conflicts import Answers
from companion.rules.merge.without_photos import with_photos_of
from companion.rules.records.campaign import Campaign
from companion.rules.records.limits import name_key
from companion.rules.records.naming import Names
from companion.rules.sheet.sheet import Sheet
from companion.storage.photos import Photo


@dataclass(frozen=True)
class Contents:
    """The verified campaigns of a backup file, an earlier version or a link."""

    campaigns: tuple[Campaign, ...]
    # An earlier version lies on this device, so it is no second copy of its games.
    is_earlier_version: bool = False
    photos: tuple[Photo, ...] = ()
    # A link holds no photos. Codes that were scanned hold links.
    is_link: bool = False
    sheets: Mapping[DraftKey, Sheet] = field(default_factory=dict)
    is_scanned: bool = False


class Match(Enum):
    NEW = auto()
    IDENTICAL = auto()
    DIFFERS = auto()


@dataclass(frozen=True)
class Arrival:
    """A campaign in the file, and the one `here` that it corresponds to, if any."""

    campaign: Campaign
    here: Campaign | None
    match: Match
    # What it is called if it is added, or kept beside the one here.
    name: str
    # Whether its own name is that of another group here.
    name_is_taken: bool = False
    # Its unsaved sheets. They come with it unless it is merged.
    sheets: Mapping[DraftKey, Sheet] = field(default_factory=dict)
    # The numbers of its games whose photos the file lacks.
    without_photo: tuple[int, ...] = ()
    # The next game's sheet on this device.
    sheet_here: Sheet | None = None

    @property
    def waiting(self) -> Sheet | None:
        """Returns the file's sheet for the next game, if it has points."""
        sheet = self.sheets.get(DraftKey(self.campaign.id))
        return sheet if sheet and sheet.total else None

    @property
    def own(self) -> Campaign | None:
        """Returns the campaign here if it has the same id, and so is not a copy with a new one."""
        return self.here if self.here and self.here.id == self.campaign.id else None

    def merged(self, answers: Answers | None = None) -> merging.Merge | None:
        """Merges it with the one here. Returns None unless both are one campaign, and differ."""
        here, there = self.here, self.campaign
        if not (here and self.match is Match.DIFFERS and here.edition_key == there.edition_key):
            return None
        if self.name_is_taken and numbered_names.is_copy(here.name, there.name):
            there = replace(there, name=here.name)
        sheet = self.sheet_here
        waiting = sheet.finished(blank_is_zero=False) if sheet and sheet.total else None
        merged = merging.merge(here, there, answers, waiting)
        if self.name_is_taken and merged.campaign.name != here.name:
            numbered = edits.named_locally(merged.campaign, self.name, here, there)
            return replace(merged, campaign=numbered)
        return merged


@dataclass(frozen=True)
class Preview:
    arrivals: tuple[Arrival, ...]
    is_earlier_version: bool
    photos: tuple[Photo, ...] = ()
    is_link: bool = False
    is_scanned: bool = False


def to_compare(groups: Iterable[Group], contents: Contents) -> list[Group]:
    """Picks the groups whose games `compare` needs: those in the file, and their copies."""
    ids = {campaign.id for campaign in contents.campaigns}
    names = Names(campaign.name for campaign in contents.campaigns)
    stems = ((group, *numbered_names.split(group.name)) for group in groups)
    return [g for g, stem, number in stems if g.id in ids or (number is not None and stem in names)]


def compare(
    present: Sequence[Campaign],
    contents: Contents,
    sheets: Mapping[DraftKey, Sheet],
    other_names: Iterable[str] = (),
) -> Preview:
    """Sets each campaign in a file beside the `present` ones, whose unsaved `sheets` are given.

    `other_names` are taken by groups that are not among `present`.
    """
    by_id = {campaign.id: campaign for campaign in present}
    arriving = {campaign.id for campaign in contents.campaigns}
    by_stem = defaultdict(list)
    for campaign in present:
        if campaign.id not in arriving:
            by_stem[name_key(numbered_names.split(campaign.name)[0])].append(campaign)
    taken = Names((*(campaign.name for campaign in present), *other_names))
    # A numbered name must not be one that another campaign in the file brings along.
    brought = Names(campaign.name for campaign in contents.campaigns)
    arrivals = []
    for sent in contents.campaigns:
        here = by_id.get(sent.id)
        campaign = with_photos_of(here, sent) if here and contents.is_link else sent
        if twin := _twin(campaign, here, by_stem[name_key(campaign.name)]):
            arrivals.append(Arrival(campaign, twin, Match.IDENTICAL, twin.name))
            continue
        is_own = here and name_key(here.name) == name_key(campaign.name)
        is_taken = campaign.name in taken and not is_own
        taken.add(name := taken.unused(campaign.name, brought))
        match = Match.DIFFERS if here else Match.NEW
        sheet = sheets.get(DraftKey(campaign.id))
        arrivals.append(Arrival(campaign, here, match, name, is_taken, sheet_here=sheet))
    photos = {photo.name for photo in contents.photos}
    return Preview(
        tuple(_with_sheets_and_photos(arrival, contents, photos) for arrival in arrivals),
        contents.is_earlier_version,
        contents.photos,
        contents.is_link,
        contents.is_scanned,
    )


def _with_sheets_and_photos(arrival: Arrival, contents: Contents, photos: set[str]) -> Arrival:
    # An earlier version's photos lie beside it, and a link has none.
    is_backup = not (contents.is_earlier_version or contents.is_link)
    return replace(
        arrival,
        sheets=waiting_sheets.of(arrival.campaign, contents.sheets),
        without_photo=games_lacking(arrival.campaign, photos) if is_backup else (),
    )


def _twin(campaign: Campaign, here: Campaign | None, others: list[Campaign]) -> Campaign | None:
    """Finds the same campaign here, or the copy of it that an earlier restore added."""
    if here == campaign:
        return here
    copies = (c for c in (*others, here) if c and numbered_names.is_copy(c.name, campaign.name))
    return next((c for c in copies if _anonymous(c) == _anonymous(campaign)), None)


def _anonymous(campaign: Campaign) -> Campaign:
    """Drops the name and the ids, in which a copy differs from its original."""
    games = tuple(replace(game, id="") for game in campaign.games)
    return replace(campaign, id="", name="", games=games)
