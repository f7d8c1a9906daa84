"""Bringing campaigns back from a backup or a snapshot. Nothing is ever merged."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from companion.logbook import table
from companion.logbook.book import Change, DraftKey, Logbook, Step
from companion.logbook.naming import Names
from companion.rules.campaign import Campaign, new_id
from companion.rules.limits import name_key
from companion.storage import backups
from companion.storage.snapshots import Occasion


@dataclass(frozen=True)
class Contents:
    """The verified campaigns of a backup file or a snapshot."""

    campaigns: tuple[Campaign, ...]
    # A snapshot lies on this device, so it is no second copy of its games.
    is_snapshot: bool = False


class Match(Enum):
    NEW = auto()
    IDENTICAL = auto()
    DIFFERS = auto()


@dataclass(frozen=True)
class Arrival:
    """A campaign in the file, beside the one `here` that it stands for."""

    campaign: Campaign
    here: Campaign | None
    match: Match
    # What it is called if it is added, or kept beside the one here.
    name: str


@dataclass(frozen=True)
class Preview:
    arrivals: tuple[Arrival, ...]
    is_snapshot: bool

    @property
    def changes_something(self) -> bool:
        return any(arrival.match is not Match.IDENTICAL for arrival in self.arrivals)


def read_backup(data: bytes) -> Contents:
    return Contents(backups.read(data))


def preview(book: Logbook, contents: Contents) -> Preview:
    return compare(book.campaigns(), contents)


def compare(present: Sequence[Campaign], contents: Contents) -> Preview:
    by_id = {campaign.id: campaign for campaign in present}
    arriving = {campaign.id for campaign in contents.campaigns}
    strangers = defaultdict(list)
    for campaign in present:
        if campaign.id not in arriving:
            strangers[name_key(campaign.name.rpartition(" (")[0])].append(campaign)
    taken = Names(campaign.name for campaign in present)
    # A suffixed name must not be one that another campaign in the file brings along.
    brought = Names(campaign.name for campaign in contents.campaigns)
    arrivals = []
    for campaign in contents.campaigns:
        here = by_id.get(campaign.id)
        if twin := _twin(campaign, here, strangers[name_key(campaign.name)]):
            arrivals.append(Arrival(campaign, twin, Match.IDENTICAL, twin.name))
            continue
        taken.add(name := taken.unused(campaign.name, brought))
        arrivals.append(Arrival(campaign, here, Match.DIFFERS if here else Match.NEW, name))
    return Preview(tuple(arrivals), contents.is_snapshot)


def _twin(campaign: Campaign, here: Campaign | None, strangers: list[Campaign]) -> Campaign | None:
    """The same campaign here, or the copy of it that an earlier restore added."""
    if here == campaign:
        return here
    copies = [other for other in strangers if _is_copy(other.name, campaign.name)]
    if here and _is_copy(here.name, campaign.name):
        copies.append(here)
    return next((copy for copy in copies if _substance(copy) == _substance(campaign)), None)


def _is_copy(name: str, original: str) -> bool:
    stem, _, suffix = name.rpartition(" (")
    return name_key(stem) == name_key(original) and suffix.removesuffix(")").isdecimal()


def _substance(campaign: Campaign) -> Campaign:
    games = tuple(replace(game, id="") for game in campaign.games)
    return replace(campaign, id="", name="", games=games)


async def apply(
    book: Logbook, seen: Preview, replacing: Collection[str] = (), leaving: Collection[str] = ()
) -> Change:
    """A campaign that differs is kept beside the one here, unless its id is in `replacing`.

    One whose id is in `leaving` is passed over.
    """
    replacing, leaving = set(replacing), set(leaving)
    seen = replace(seen, arrivals=tuple(a for a in seen.arrivals if a.campaign.id not in leaving))
    steps: list[Step] = []
    drafts: dict[DraftKey, None] = {}
    # Backwards, so that the campaign that was played last is listed first again.
    for arrival in reversed(seen.arrivals):
        campaign = arrival.campaign
        if arrival.match is Match.NEW:
            steps.append((None, replace(campaign, name=arrival.name)))
        elif arrival.match is Match.DIFFERS and campaign.id in replacing:
            is_own = name_key(campaign.name) == name_key(arrival.here.name if arrival.here else "")
            steps.append(
                (arrival.here, replace(campaign, name=campaign.name if is_own else arrival.name))
            )
            # A game that was taken back to its sheet returns as a saved game.
            sheet = book.drafts.get(DraftKey(campaign.id))
            if sheet and campaign.number_of(sheet.game.id):
                drafts[DraftKey(campaign.id)] = None
        elif arrival.match is Match.DIFFERS:
            games = tuple(replace(game, id=new_id()) for game in campaign.games)
            steps.append((None, replace(campaign, id=new_id(), name=arrival.name, games=games)))
    if not steps:
        return Change(())
    sheets = {key: book.drafts.get(key) for key in drafts}
    backed_up = [] if seen.is_snapshot else [new.id for _, new in steps if new]
    # A backup does not say who has the box, which only a new phone does not know by itself.
    newcomers = [] if book.groups() or seen.is_snapshot else [new for _, new in steps if new]
    settings = table.setting_after_arrival(book, newcomers)
    change = await book.commit(
        *steps, drafts=drafts, settings=settings, snapshot=Occasion.RESTORE, backed_up=backed_up
    )
    return replace(change, removed_drafts=sheets)
