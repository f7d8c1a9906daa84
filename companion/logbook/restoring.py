"""Taking in campaigns from a backup, a snapshot or a link."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from companion.exchange import campaign_link
from companion.logbook import table
from companion.logbook.book import Change, DraftKey, Logbook, Step
from companion.logbook.naming import Names
from companion.messages import Message, Refusal
from companion.rules import copies
from companion.rules.campaign import Campaign, new_id
from companion.rules.limits import name_key
from companion.storage import backups
from companion.storage.failures import Damaged, decoding
from companion.storage.photos import Photo
from companion.storage.snapshots import Occasion


@dataclass(frozen=True)
class Contents:
    """The verified campaigns of a backup file, a snapshot or a link."""

    campaigns: tuple[Campaign, ...]
    # A snapshot lies on this device, so it is no second copy of its games.
    is_snapshot: bool = False
    photos: tuple[Photo, ...] = ()
    is_link: bool = False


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
    # Whether its own name is that of another group here.
    name_is_taken: bool = False

    def joined(self, answers: copies.Answers | None = None) -> copies.Join | None:
        """None unless it is another copy of the one here."""
        here, there = self.here, self.campaign
        if not (here and self.match is Match.DIFFERS and here.edition == there.edition):
            return None
        return copies.join(
            here, replace(there, name=here.name) if self.name_is_taken else there, answers
        )


@dataclass(frozen=True)
class Preview:
    arrivals: tuple[Arrival, ...]
    is_snapshot: bool
    photos: tuple[Photo, ...] = ()

    @property
    def changes_something(self) -> bool:
        return any(arrival.match is not Match.IDENTICAL for arrival in self.arrivals)


def read_backup(data: bytes) -> Contents:
    campaigns, photos = backups.read_with_photos(data)
    return Contents(campaigns, photos=photos)


def read_link(text: str) -> Contents:
    campaign = campaign_link.read(text)
    try:
        with decoding():
            return Contents((backups.checked(campaign),), is_link=True)
    except Damaged as error:
        raise Refusal(campaign_link.ALTERED) from error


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
        is_own = here and name_key(here.name) == name_key(campaign.name)
        is_taken = campaign.name in taken and not is_own
        taken.add(name := taken.unused(campaign.name, brought))
        match = Match.DIFFERS if here else Match.NEW
        arrivals.append(Arrival(campaign, here, match, name, is_taken))
    return Preview(tuple(arrivals), contents.is_snapshot, contents.photos)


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
    book: Logbook,
    seen: Preview,
    replacing: Collection[str] = (),
    leaving: Collection[str] = (),
    updating: Mapping[str, copies.Answers] | None = None,
) -> Change:
    """A campaign that differs is kept beside the one here, unless its id is in `replacing`.

    One whose id is in `leaving` is passed over. One whose id is in `updating` is joined with the
    one here, with those answers to its conflicts.
    """
    replacing, leaving, updating = set(replacing), set(leaving), updating or {}
    seen = replace(seen, arrivals=tuple(a for a in seen.arrivals if a.campaign.id not in leaving))
    steps: list[Step] = []
    backed_up = []
    step: tuple[Campaign | None, Campaign] | None
    # Backwards, so that the campaign that was played last is listed first again.
    for arrival in reversed(seen.arrivals):
        campaign = arrival.campaign
        if campaign.id in updating and (joined := arrival.joined(updating[campaign.id])):
            if joined.unanswered:
                raise Refusal(
                    Message(
                        "Please answer the questions about “{name}” first.", name=joined.here.name
                    )
                )
            new, is_in_file = joined.campaign, joined.relation is copies.Relation.FURTHER
            step = None if new == joined.here else (joined.here, new)
        else:
            step, is_in_file = _restored(arrival, campaign.id in replacing), not seen.is_snapshot
        if step:
            steps.append(step)
            backed_up += [step[1].id] * is_in_file
    # Even an identical campaign may bring a photo that this device has lost.
    shown = {game.photo for arrival in seen.arrivals for game in arrival.campaign.games}
    photos = [photo for photo in seen.photos if photo.name in shown]
    if not steps:
        return await book.commit(new_photos=photos) if photos else Change(())
    # A game that was taken back to its sheet returns as a saved game.
    sheets = {
        DraftKey(new.id): sheet
        for _, new in steps
        if new and (sheet := book.drafts.get(DraftKey(new.id))) and new.number_of(sheet.game.id)
    }
    # A backup does not say who has the box, which only a new phone does not know by itself.
    newcomers = [] if book.groups() or seen.is_snapshot else [new for _, new in steps if new]
    settings = table.setting_after_arrival(book, newcomers)
    change = await book.commit(
        *steps,
        drafts=dict.fromkeys(sheets),
        settings=settings,
        snapshot=Occasion.RESTORE,
        backed_up=backed_up,
        is_edit=False,
        new_photos=photos,
    )
    return replace(change, removed_drafts=sheets)


def _restored(arrival: Arrival, replaces: bool) -> tuple[Campaign | None, Campaign] | None:
    campaign = arrival.campaign
    if arrival.match is Match.IDENTICAL:
        return None
    if arrival.here is None:
        return None, replace(campaign, name=arrival.name)
    if replaces:
        return arrival.here, replace(
            campaign, name=arrival.name
        ) if arrival.name_is_taken else campaign
    games = tuple(replace(game, id=new_id()) for game in campaign.games)
    return None, replace(campaign, id=new_id(), name=arrival.name, games=games, edits=frozenset())
