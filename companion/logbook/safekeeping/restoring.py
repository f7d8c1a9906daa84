"""Taking in campaigns from a backup, an earlier version or a link."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace

from companion.exchange import campaign_link
from companion.logbook import evening, players
from companion.logbook.book import Change, DraftKey, Drafts, Logbook, WriteOptions
from companion.logbook.safekeeping import comparing, other_phone, waiting_sheets
from companion.logbook.safekeeping.comparing import Arrival, Contents, Match, Preview
from companion.logbook.shared_box import swapping
from companion.messages import Message, Refusal
from companion.rules.campaign.replay import replay
from companion.rules.merge import edits, merging, same_games
from companion.rules.merge.conflicts import Answers
from companion.rules.merge.without_photos import without_photos
from companion.rules.records.campaign import Campaign, new_id
from companion.rules.sheet.sheet import Sheet
from companion.storage.copies import backups
from companion.storage.copies.earlier_versions import Occasion
from companion.storage.failures import Damaged, decoding
from companion.storage.photos import Photo
from companion.storage.rows.soundness import checked

# A campaign as it is here, or None if it is new, and as it shall be.
_Step = tuple[Campaign | None, Campaign]


def read_backup(data: bytes) -> Contents:
    held = backups.read_whole(data)
    return Contents(held.campaigns, photos=held.photos, sheets=held.sheets)


def read_folder(files: Mapping[str, bytes]) -> Contents:
    """Reads another data folder's files, by their paths, as a backup."""
    small = (name for name in files if name.endswith(".small.jpg"))
    photos = (Photo(files.get(name.replace(".small", ""), b""), files[name]) for name in small)
    return replace(read_backup(files.get("companion.sqlite", b"")), photos=tuple(photos))


def read_link(text: str) -> Contents:
    return Contents((_linked(text),), is_link=True)


def read_scanned(links: Iterable[str]) -> Contents:
    campaigns = {campaign.id: campaign for campaign in map(_linked, links)}
    return Contents(tuple(campaigns.values()), is_link=True, is_scanned=True)


def _linked(text: str) -> Campaign:
    campaign = campaign_link.read(text)
    try:
        with decoding():
            return without_photos(checked(campaign))
    except Damaged as error:
        raise Refusal(campaign_link.ALTERED) from error


def preview(book: Logbook, contents: Contents) -> Preview:
    """Compares a file with the logbook. Of a group that it does not concern, no game is read."""
    groups = book.groups()
    wanted = comparing.to_compare(groups, contents)
    is_all = wanted == groups
    present = book.campaigns() if is_all else [book.progress_of(one).campaign for one in wanted]
    return comparing.compare(present, contents, book.drafts.all(), (g.name for g in groups))


async def apply(
    book: Logbook,
    seen: Preview,
    replacing: Collection[str] = (),
    leaving: Collection[str] = (),
    updating: Mapping[str, Answers] | None = None,
    is_recovery: bool = False,
) -> Change:
    """Stores the previewed campaigns. The other arguments name campaigns by their ids.

    One that differs is kept beside the one here, unless it is in `replacing`. One in `leaving` is
    passed over. One in `updating` is merged with the one here, with those answers to its conflicts.
    An update or a link also tells which games the other phone has, except in a recovery.
    """
    arrivals = tuple(one for one in seen.arrivals if one.campaign.id not in leaving)
    intake = _Intake(book, replace(seen, arrivals=arrivals), replacing, updating or {}, is_recovery)
    # Backwards, so that the campaign that was played last is listed first again.
    for arrival in reversed(arrivals):
        intake.add(arrival)
    return await intake.commit()


@dataclass
class _Intake:
    """Collects what each campaign in a file changes, for one transaction."""

    book: Logbook
    seen: Preview
    replacing: Collection[str]
    updating: Mapping[str, Answers]
    is_recovery: bool
    steps: list[_Step] = field(default_factory=list)
    # The ids of the campaigns for which the file is a whole backup.
    backed_up: list[str] = field(default_factory=list)
    # The changes to the sheets here, and the sheets that the file brings.
    drafts: dict[DraftKey, Sheet | None] = field(default_factory=dict)
    brought: dict[DraftKey, Sheet] = field(default_factory=dict)
    # The settings that say which games the other phone has.
    learnt: dict[str, object] = field(default_factory=dict)

    def add(self, arrival: Arrival) -> None:
        seen, campaign = self.seen, arrival.campaign
        is_update = campaign.id in self.updating
        if is_update and (merged := arrival.merged(self.updating[campaign.id])):
            step = self._update(arrival, merged)
            is_in_file = merged.relation is merging.Relation.FURTHER
        elif seen.is_link and arrival.match is Match.IDENTICAL:
            step, is_in_file = _with_their_edits(arrival), False
        else:
            step, is_in_file = self._restore(arrival), not seen.is_earlier_version
        if seen.is_link or (is_update and not self.is_recovery):
            self.learnt |= _games_there(arrival, step[1] if step else campaign)
        if step:
            self.steps.append(step)
            # A scan leaves no file behind, and a link lacks the photos that stayed here.
            if is_in_file and not (seen.is_scanned or (seen.is_link and step[1].photos)):
                self.backed_up.append(step[1].id)

    def _update(self, arrival: Arrival, merged: merging.Merge) -> _Step | None:
        here, new = merged.here, merged.campaign
        if merged.unanswered:
            text = Message("Please answer the questions about “{name}” first.", name=here.name)
            raise Refusal(text)
        self.drafts |= _sheets_after(self.book, merged, arrival.sheet_here)
        # An answer may change nothing but the record, which keeps it from being asked again.
        return None if new == here and new.edits == here.edits else (here, new)

    def _restore(self, arrival: Arrival) -> _Step | None:
        if step := _restored(arrival, arrival.campaign.id in self.replacing):
            self.brought |= waiting_sheets.brought(arrival.sheets, arrival.campaign, step[1])
            self.drafts |= waiting_sheets.changes_here(self.book.drafts.all(), step[1], {})
        return step

    async def commit(self) -> Change:
        book, seen, drafts, learnt = self.book, self.seen, self.drafts, self.learnt
        # Even an identical campaign may bring a photo that this device has lost.
        shown = {sheet.game.photo for sheet in self.brought.values()}
        shown.update(*(arrival.campaign.photos for arrival in seen.arrivals))
        photos = [photo for photo in seen.photos if photo.name in shown]
        if not self.steps:
            if photos or learnt:
                await book.commit(settings=learnt, new_photos=photos)
            return Change(())
        # Only a new phone does not know who has the box, and must guess it from the games.
        is_new_phone = not (book.groups() or seen.is_earlier_version)
        settings = swapping.setting_after_arrival(book, (c for _, c in self.steps if is_new_phone))
        for here, there in self.steps:
            if here and here.id in self.updating:
                settings |= evening.setting_after_update(book, replay(here), replay(there))
        # A sheet that is being filled in here stays.
        drafts |= {k: s for k, s in self.brought.items() if not drafts.get(k, book.drafts.get(k))}
        record = frozenset(edit for arrival in seen.arrivals for edit in arrival.campaign.edits)
        change = await book.commit(
            *self.steps,
            drafts=drafts,
            settings=settings | learnt,
            new_photos=photos,
            options=WriteOptions(Occasion.RESTORE, brought_edits=record, backed_up=self.backed_up),
        )
        # Undo changes nothing on the other phone.
        undone = {key: pair for key, pair in change.settings.items() if key not in learnt}
        return replace(change, settings=undone)


def _with_their_edits(arrival: Arrival) -> _Step | None:
    """Adds the edits that only the identical copy has recorded, such as a conflict's answer."""
    here, record = arrival.own, arrival.campaign.edits
    if here and record - here.edits:
        return here, replace(here, edits=here.edits | record)
    return None


def _games_there(arrival: Arrival, now: Campaign) -> dict[str, object]:
    """Returns the setting that lists the other phone's games, under every id that they have."""
    there = arrival.campaign
    joined = same_games.settled_ids(now, there)
    games = there.games
    if arrival.own and arrival.match is Match.IDENTICAL:
        games = arrival.own.games
    return other_phone.setting_for(there.id, {i for g in games for i in joined.get(g.id, [g.id])})


def _sheets_after(book: Logbook, merged: merging.Merge, seen: Sheet | None) -> Drafts:
    """Returns the changes that a merge makes to the sheets here. `seen` is the one asked about."""
    key = DraftKey(merged.here.id)
    renamed = players.renamed_sheets(book, merged.here.id, *merged.renamings)
    sheets = {**book.drafts.all(), **renamed}
    cleared = {key: None} if merged.clears_sheet and book.drafts.get(key) == seen else {}
    moved = waiting_sheets.changes_here(sheets, merged.campaign, merged.new_ids)
    return {**renamed, **moved, **cleared}


def _restored(arrival: Arrival, replaces: bool) -> _Step | None:
    """Adds the campaign, replaces the one here, or adds it beside that one under new ids."""
    campaign = arrival.campaign
    if arrival.match is Match.IDENTICAL:
        return None
    if arrival.here is None:
        return None, replace(campaign, name=arrival.name)
    if replaces:
        name = arrival.name if arrival.name_is_taken else campaign.name
        return arrival.here, edits.replacing(arrival.here, replace(campaign, name=name))
    games = tuple(replace(game, id=new_id()) for game in campaign.games)
    return None, replace(campaign, id=new_id(), name=arrival.name, games=games, edits=frozenset())
