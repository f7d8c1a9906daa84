"""The open logbook: every read of stored campaigns, and the one wrapper for every write."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import accumulate

from companion.logbook import progress_bar
from companion.logbook.draft_buffer import DraftBuffer, Drafts
from companion.logbook.host import Host
from companion.logbook.setting_store import SettingStore
from companion.logbook.shared_box import box_record
from companion.messages import Message, Refusal
from companion.rules.campaign.progress import Progress
from companion.rules.campaign.replay import replay
from companion.rules.merge import edits
from companion.rules.records import limits
from companion.rules.records.campaign import Campaign, Edit, new_id
from companion.rules.records.naming import Names, name_taken
from companion.rules.sheet.sheet import Sheet
from companion.storage import photos
from companion.storage.copies import earlier_versions
from companion.storage.copies.earlier_versions import Occasion
from companion.storage.copies.verified import VerifiedDatabase
from companion.storage.database import Connection
from companion.storage.failures import Stale, Unavailable, Unopenable, decoding
from companion.storage.rows import campaign_writes, campaigns
from companion.storage.rows.campaign_writes import write_all
from companion.storage.rows.campaigns import Group
from companion.storage.rows.drafts import DraftKey
from companion.watching import Watched

__all__ = [
    "Change",
    "DraftKey",
    "Drafts",
    "Group",
    "Logbook",
    "Transition",
    "WriteOptions",
    "keep_version",
]

# A campaign as it was seen, and as it shall be. None is a campaign that does not exist.
Transition = tuple[Campaign | None, Campaign | None]
# Hears how many games a long write has written so far.
OnWritten = Callable[[int], Awaitable[None]]
Settings = Mapping[str, object]


@dataclass(frozen=True)
class Change:
    """What an action did, with all that is needed to undo it."""

    steps: tuple[Transition, ...]
    # Each as it was before and after. Undo leaves alone one that has changed again.
    drafts: Mapping[DraftKey, tuple[Sheet | None, Sheet | None]] = field(default_factory=dict)
    settings: Mapping[str, tuple[object, object]] = field(default_factory=dict)
    brought_edits: frozenset[Edit] | None = None


@dataclass(frozen=True)
class WriteOptions:
    """How a write differs from an ordinary edit."""

    # An earlier version is kept first, for this occasion.
    version: Occasion | None = None
    # The edits that came with another copy. Where this is given, the write records none itself.
    brought_edits: frozenset[Edit] | None = None
    # The ids of the campaigns whose games a backup file holds.
    backed_up: Collection[str] = ()
    # A draft that is removed for good: Undo does not bring it back.
    discards: DraftKey | None = None
    on_written: OnWritten | None = None


_ORDINARY = WriteOptions()


class Logbook(Watched[()]):
    """Shared by every screen of a process. Watchers hear of each change."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.host = host
        self.database = VerifiedDatabase(host.database_path)
        # Held from the start of a transaction until it is durable.
        self.lock = asyncio.Lock()
        self.drafts = DraftBuffer(host, self.database, self.lock)
        self.settings = SettingStore()
        # Screens set this, to have `keep_latest_copy` called after the tap instead of within it.
        self.put_off_copy: Callable[[], None] | None = None
        self._replayed: dict[str, Progress] = {}
        self.reload()

    def reload(self) -> None:
        """Reads the drafts and settings afresh, as is needed when the file was swapped."""
        with self.database.reading() as connection, decoding():
            self.drafts.load(connection)
            self.settings.load(connection)
        self.announce()

    def today(self) -> date:
        return self.host.now().date()

    def groups(self) -> list[Group]:
        with self.database.reading() as connection:
            return campaigns.list_groups(connection)

    def years(self) -> dict[int, tuple[int, int]]:
        """Maps each year to its number of games and their minutes, loading no campaign."""
        with self.database.reading() as connection:
            return campaigns.count_by_year(connection)

    def groups_by_source_id(self) -> dict[str, str]:
        """Maps each imported play's id to its campaign's id, loading no campaign."""
        with self.database.reading() as connection, decoding():
            return campaigns.groups_by_source_id(connection)

    def campaigns(self) -> list[Campaign]:
        """Lists all campaigns, the last changed first, without replaying any."""
        with self.database.reading() as connection:
            known = [self._replayed_at(g.id, g.revision) for g in campaigns.list_groups(connection)]
            return (
                [one.campaign for one in known if one]
                if all(known)
                else campaigns.load_all(connection)
            )

    def progress(self, campaign_id: str) -> Progress | None:
        """Returns where a campaign stands. It is replayed only if its revision has changed."""
        with self.database.reading() as connection:
            known = self._replayed_at(
                campaign_id, campaign_writes.revision_of(connection, campaign_id)
            )
            if known:
                return known
            campaign = campaigns.load(connection, campaign_id)
        return self._remember(campaign) if campaign else None

    def progress_of(self, group: Group) -> Progress:
        progress = self._replayed_at(group.id, group.revision) or self.progress(group.id)
        if progress is None:
            raise Stale
        return progress

    def _replayed_at(self, campaign_id: str, revision: str | None) -> Progress | None:
        known = self._replayed.get(campaign_id)
        return known if known and known.campaign.revision == revision else None

    def _progress_at(self, campaign: Campaign) -> Progress:
        return self._replayed_at(campaign.id, campaign.revision) or replay(campaign)

    def _remember(self, campaign: Campaign) -> Progress:
        self.database.trust(campaign)
        progress = self._replayed[campaign.id] = replay(campaign)
        return progress

    async def read_ahead(self) -> Unopenable | None:
        """Replays each campaign in turn between taps. Returns the damage that it meets, if any."""
        try:
            for group in self.groups():
                await asyncio.sleep(0.02)
                self.progress(group.id)
        except Refusal as refusal:
            return refusal if isinstance(refusal, Unopenable) else None
        return None

    async def commit(
        self,
        *steps: Transition,
        drafts: Drafts | None = None,
        settings: Settings | Callable[[], Settings] | None = None,
        new_photos: Iterable[photos.Photo] = (),
        options: WriteOptions = _ORDINARY,
    ) -> Change:
        """Stores all of it durably, or raises a Refusal and stores none of it.

        `settings` that build on the stored ones are given as a function, which is called once
        earlier writes are through.
        """
        for seen, campaign in steps:
            if campaign:
                limits.check_campaign(campaign, seen.games if seen else ())
        if options.brought_edits is None:
            steps = tuple((s, edits.recorded(s, new) if s and new else new) for s, new in steps)
        done = tuple((seen, new and replace(new, revision=new_id())) for seen, new in steps)
        replayed = {new.id: replay(new) for _, new in done if new}
        async with self.lock:
            if options.version:
                await keep_version(self.host, self.database, options.version)
            asked = settings() if callable(settings) else settings or {}
            pairs = ((self._progress_at(seen), replayed.get(seen.id)) for seen, _ in done if seen)
            new_settings = {**box_record.settings_after_changes(self.settings, pairs), **asked}
            deleted = {seen.id for seen, campaign in steps if seen and not campaign}
            orphans = (key for key in self.drafts.all() if key.campaign_id in deleted)
            new_drafts = {**dict.fromkeys(orphans), **(drafts or {})}
            change = Change(
                done,
                {key: (self.drafts.get(key), new) for key, new in new_drafts.items()},
                {key: (self.settings.get(key), new) for key, new in new_settings.items()},
                options.brought_edits,
            )
            if options.discards:
                new_drafts[options.discards] = None
            await _write_photos(self.host, tuple(new_photos))
            await self._write(done, new_drafts, new_settings, options)
        self._replayed |= replayed
        self.drafts.adopt(new_drafts)
        self.settings.adopt(new_settings)
        if steps:
            await self.keep_daily_version()
            if self.put_off_copy:
                self.put_off_copy()
            else:
                await self.keep_latest_copy()
        # Last, so that the screen that acted can move on before anything is drawn.
        self.announce()
        return change

    async def _write(
        self,
        steps: tuple[Transition, ...],
        drafts: Drafts,
        settings: Settings,
        options: WriteOptions,
    ) -> None:
        """Writes in one transaction, and makes that durable."""
        with self.database.writing() as connection:
            for written in accumulate(_storing(connection, steps)):
                if options.on_written:
                    await options.on_written(written)
            self.drafts.store(connection, drafts)
            self.settings.store(connection, settings)
            if options.backed_up:
                campaigns.mark_backed_up(connection, tuple(options.backed_up))
        await (self.host.make_durable() if steps else self.host.make_small_change_durable())

    async def keep_daily_version(self) -> None:
        """Takes the day's earlier version if it is due. After a failure, the next change does."""
        async with self.lock:
            with suppress(Refusal):
                if earlier_versions.daily_is_due(self.host.database_path, self.today()):
                    await keep_version(self.host, self.database, Occasion.DAILY)

    async def keep_latest_copy(self) -> Unopenable | None:
        """Renews the latest copy. Returns any damage that it meets, and raises nothing."""
        async with self.lock:
            try:
                # Twice, in case another command has saved meanwhile.
                for _ in range(2):
                    if earlier_versions.keep_latest(self.database, self.host.now()):
                        await self.host.make_durable()
            except Unopenable as damage:
                return damage
            except Refusal:
                pass
        return None

    async def undo(self, change: Change) -> None:
        """Reverses a change. Refuses when a campaign is no longer as the change left it."""
        steps = []
        touched = {campaign.id for step in change.steps for campaign in step if campaign}
        others = Names(group.name for group in self.groups() if group.id not in touched)
        for before, after in reversed(change.steps):
            either = after or before
            progress = self.progress(either.id) if either else None
            current = progress.campaign if progress else None
            if current != after:
                raise Refusal(Message("That can no longer be undone: the group has changed since."))
            # Another group may have taken the name meanwhile.
            back = before and replace(before, name=others.unused(before.name))
            if current and back and change.brought_edits is not None:
                back = edits.before_arrival(current, back, change.brought_edits)
            elif current and back:
                # Another phone may have heard of the change, and must hear of this too.
                back = edits.undoing(current, back)
            steps.append((current, back))
        settings = {
            key: old for key, (old, new) in change.settings.items() if self.settings.get(key) == new
        }
        drafts = {
            key: old for key, (old, new) in change.drafts.items() if self.drafts.get(key) == new
        }
        options = WriteOptions(brought_edits=frozenset())
        await self.commit(*steps, drafts=drafts, settings=settings, options=options)


async def keep_version(host: Host, database: VerifiedDatabase, occasion: Occasion) -> None:
    try:
        earlier_versions.take(database, host.now(), occasion)
        await host.make_durable()
    except Refusal as refusal:
        raise Unavailable(
            Message(
                "Nothing was changed, because the app could not save a safety copy first. {reason}",
                reason=refusal.message,
            )
        ) from refusal


async def _write_photos(host: Host, new: tuple[photos.Photo, ...]) -> None:
    with progress_bar.bar_for(Message("Unpacking the photos…")) as bar:
        for share, batch in photos.in_batches(new):
            if share:
                await bar.reach(share)
            photos.write(host.database_path, batch)


def _storing(connection: Connection, steps: tuple[Transition, ...]) -> Iterator[int]:
    for seen, new in steps:
        if seen and not new:
            campaign_writes.delete(connection, seen)
    if saved := [(seen, new) for seen, new in steps if new]:
        yield from write_all(connection, saved)
    named = [new.name for seen, new in steps if new and not (seen and seen.name == new.name)]
    if named:
        uses = Counter(limits.name_key(group.name) for group in campaigns.list_groups(connection))
        for name in named:
            if uses[limits.name_key(name)] > 1:
                raise name_taken(name)
