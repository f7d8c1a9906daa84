"""The open logbook: every read of stored campaigns, and the one wrapper for every write."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import accumulate
from typing import Any

from companion.logbook import table_record
from companion.logbook.draft_buffer import DraftBuffer, Drafts
from companion.logbook.host import Host
from companion.logbook.naming import Names, name_taken
from companion.logbook.setting_store import SettingStore
from companion.messages import Message, Refusal
from companion.rules import edits, limits
from companion.rules.campaign import Campaign, new_id
from companion.rules.progress import Progress
from companion.rules.replay import replay
from companion.rules.sheet import Sheet
from companion.storage import campaigns, photos, snapshots
from companion.storage.campaign_writes import saving_all
from companion.storage.campaigns import Group
from companion.storage.database import Connection, Database
from companion.storage.drafts import DraftKey
from companion.storage.failures import Stale, Unavailable, Unopenable, decoding
from companion.storage.snapshots import Occasion
from companion.watching import Watched

__all__ = ["Change", "DraftKey", "Drafts", "Group", "Logbook", "Step", "take_snapshot"]

# A campaign as it was seen, and as it shall be. None is a campaign that does not exist.
Step = tuple[Campaign | None, Campaign | None]
# Hears how many games a long write has written so far.
OnWritten = Callable[[int], Awaitable[None]]
Settings = Mapping[str, object]


@dataclass(frozen=True)
class Change:
    """What an action did, with all that is needed to undo it."""

    steps: tuple[Step, ...]
    removed_drafts: Drafts = field(default_factory=dict)
    # Each as it was before and after. Undo leaves alone one that has changed again.
    settings: Mapping[str, tuple[object, object]] = field(default_factory=dict)


class Logbook(Watched[()]):
    """Shared by every screen of a process. Watchers hear of each change."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.host = host
        self.database = Database(host.database_path)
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

    def campaigns(self) -> list[Campaign]:
        """All of them, the last changed first, without replaying any."""
        with self.database.reading() as connection:
            known = [self._replayed_at(g.id, g.revision) for g in campaigns.list_groups(connection)]
            return (
                [one.campaign for one in known if one]
                if all(known)
                else campaigns.load_all(connection)
            )

    def progress(self, campaign_id: str) -> Progress | None:
        """Replays only when the stored revision is not the one replayed last."""
        with self.database.reading() as connection:
            known = self._replayed_at(campaign_id, campaigns.revision_of(connection, campaign_id))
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
        progress = self._replayed[campaign.id] = replay(campaign)
        return progress

    async def read_ahead(self) -> None:
        """Replays each campaign in turn between taps, so that no screen waits for many."""
        with suppress(Refusal):
            for group in self.groups():
                await asyncio.sleep(0.02)
                self.progress(group.id)

    async def commit(
        self,
        *steps: Step,
        drafts: Drafts | None = None,
        settings: Settings | Callable[[], Settings] | None = None,
        snapshot: Occasion | None = None,
        backed_up: Iterable[str] = (),
        on_written: OnWritten | None = None,
        is_edit: bool = True,
        new_photos: Iterable[photos.Photo] = (),
    ) -> Change:
        """Stores all of it durably, or raises a Refusal and stores none of it.

        `snapshot` asks for a safety snapshot first. `backed_up` are the ids of campaigns whose
        games a backup file holds. `settings` that build on the stored ones are given as a
        function, which is called once earlier writes are through. Unless `is_edit`, the
        campaigns bring their own record of edits, as another copy or an earlier state does.
        """
        for seen, campaign in steps:
            if campaign:
                limits.check_campaign(campaign, seen.games if seen else ())
        if is_edit:
            steps = tuple((s, edits.recorded(s, new) if s and new else new) for s, new in steps)
        done = tuple((seen, new and replace(new, revision=new_id())) for seen, new in steps)
        replayed = {new.id: replay(new) for _, new in done if new}
        async with self.lock:
            if snapshot:
                await take_snapshot(self.host, snapshot)
            asked = settings() if callable(settings) else settings or {}
            pairs = ((self._progress_at(seen), replayed.get(seen.id)) for seen, _ in done if seen)
            new_settings = {**table_record.following(self.settings, pairs), **asked}
            changed = {key: (self.settings.get(key), new) for key, new in new_settings.items()}
            deleted = {seen.id for seen, campaign in steps if seen and not campaign}
            removed = {key: s for key, s in self.drafts.all().items() if key.campaign_id in deleted}
            new_drafts = {**dict.fromkeys(removed), **(drafts or {})}
            photos.write(self.host.database_path, new_photos)
            with self.database.writing() as connection:
                for written in accumulate(_storing(connection, done)):
                    if on_written:
                        await on_written(written)
                self.drafts.store(connection, new_drafts)
                self.settings.store(connection, new_settings)
                if safe := tuple(backed_up):
                    campaigns.mark_backed_up(connection, *safe)
            await self.host.make_durable()
        self._replayed |= replayed
        self.drafts.adopt(new_drafts)
        self.settings.adopt(new_settings)
        if steps:
            await self.take_daily_snapshot()
            if self.put_off_copy:
                self.put_off_copy()
            else:
                await self.keep_latest_copy()
        # Last, so that the screen that acted can move on before anything is drawn.
        self.announce()
        return Change(done, removed, changed)

    async def take_daily_snapshot(self) -> None:
        """If one is due. A failure stops nothing, and the next change tries again."""
        async with self.lock:
            with suppress(Refusal):
                if snapshots.daily_is_due(self.host.database_path, self.today()):
                    await take_snapshot(self.host, Occasion.DAILY)

    async def keep_latest_copy(self) -> Unopenable | None:
        """A failure stops nothing. Returns the damage that it has shown in the database, if any."""
        path = self.host.database_path
        async with self.lock:
            try:
                # Twice, in case another command has saved meanwhile.
                for _ in range(2):
                    if snapshots.keep_latest(path, self.host.now()):
                        await self.host.make_durable()
            except Unopenable as damage:
                return damage
            except Refusal:
                pass
        return None

    async def undo(self, change: Change) -> None:
        """Refuses when a campaign is no longer as the change left it."""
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
            steps.append((current, before and replace(before, name=others.unused(before.name))))
        settings = {
            key: old for key, (old, new) in change.settings.items() if self.settings.get(key) == new
        }
        await self.commit(*steps, drafts=change.removed_drafts, settings=settings, is_edit=False)

    # Released names. The app calls `drafts` and `settings`.

    def setting(self, key: str, default: Any = None) -> Any:
        return self.settings.get(key, default)

    def draft(self, key: DraftKey) -> Sheet | None:
        return self.drafts.get(key)

    def set_draft(self, key: DraftKey, sheet: Sheet | None) -> None:
        self.drafts.put(key, sheet)

    async def write_drafts(self) -> None:
        await self.drafts.write()

    @property
    def draft_watchers(self) -> set[Callable[[DraftKey], None]]:
        return self.drafts.watchers


async def take_snapshot(host: Host, occasion: Occasion) -> None:
    try:
        snapshots.take(host.database_path, host.now(), occasion)
        await host.make_durable()
    except Refusal as refusal:
        raise Unavailable(
            Message(
                "Nothing was changed, because no earlier version could be kept. {reason}",
                reason=refusal.message,
            )
        ) from refusal


def _storing(connection: Connection, steps: tuple[Step, ...]) -> Iterator[int]:
    for seen, new in steps:
        if seen and not new:
            campaigns.delete(connection, seen)
    if saved := [(seen, new) for seen, new in steps if new]:
        yield from saving_all(connection, saved)
    named = [new.name for seen, new in steps if new and not (seen and seen.name == new.name)]
    if named:
        uses = Counter(limits.name_key(group.name) for group in campaigns.list_groups(connection))
        for name in named:
            if uses[limits.name_key(name)] > 1:
                raise name_taken(name)
