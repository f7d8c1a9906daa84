"""Importing a file: open it, preview it as often as the choices change, then apply the plan."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from companion.exchange import campaign_link
from companion.exchange.chronicle_file import is_chronicle
from companion.importing import remembered_answers
from companion.importing.choices import Choices
from companion.importing.files import GamesFile
from companion.importing.plan import Plan, Shelf
from companion.importing.planning import Planner
from companion.importing.refusals import MAX_MEGABYTES
from companion.logbook.book import Change, Logbook, WriteOptions
from companion.logbook.safekeeping import backups
from companion.logbook.safekeeping.comparing import Contents
from companion.logbook.safekeeping.restoring import read_backup, read_link
from companion.logbook.shared_box import swapping
from companion.messages import Message, Refusal
from companion.storage.copies.earlier_versions import Occasion
from companion.storage.schema import SIGNATURE


def check_before_loading(size: int, start: bytes = SIGNATURE) -> None:
    """Refuses a huge file or a chronicle before it is loaded. `start` is its first bytes."""
    if is_chronicle(start):
        raise Refusal(
            Message(
                "This is a chronicle, which is only for reading. Import a backup instead, or copy "
                "its first pages with “Continue a paper campaign”."
            )
        )
    most = backups.MAX_MEGABYTES if start.startswith(SIGNATURE) else MAX_MEGABYTES
    if size > most * 2**20:
        raise Refusal(Message("A file can have {most} MB; this one is larger.", most=most))


def read_file(
    name: str, data: bytes, language: str = "en", encoding: str | None = None
) -> GamesFile | Contents:
    """Opens a file by its content. A backup's Contents go on to `restoring.preview`."""
    check_before_loading(len(data), data)
    if data.startswith(SIGNATURE):
        return read_backup(data)
    if campaign_link.is_link(data):
        return read_link(data.decode(errors="replace"))
    return GamesFile(name, data, language, encoding)


def preview(book: Logbook, file: GamesFile, choices: Choices) -> Plan:
    """Plans the import. A file whose games are found here is read with last time's answers."""
    groups, today = {group.id: group for group in book.groups()}, book.today()
    names = {key: group.name for key, group in groups.items()}
    shelf = Shelf(
        names, lambda key: book.progress_of(groups[key]).campaign, book.groups_by_source_id
    )
    chosen = {key for key, name in names.items() if name in choices.names.values()}

    def planned(last: remembered_answers.LastTime) -> Plan:
        both = last.choices.then(choices)
        source = file.read(both, today)
        plan = Plan(file, source, [*source.questions], [*source.notes])
        return Planner(plan, shelf, both, last).planned()

    recent = book.settings.get(remembered_answers.SETTING, ())
    for last in remembered_answers.recent_imports(recent, file):
        with suppress(Refusal):
            keys = {play.group for play in file.read(last.choices.then(choices), today).plays}
            marks = {remembered_answers.group_mark(file, key) for key in keys}
            if marks.isdisjoint(last.homes) and chosen.isdisjoint(last.homes.values()):
                continue
            plan = planned(last)
            if last.is_found(plan.found):
                return plan
            # It is the same file with changes, for which the old answers may be wrong.
            if plan.found or last.is_found(plan.known):
                return planned(replace(last, choices=Choices()))
    return planned(remembered_answers.LastTime())


async def apply(
    book: Logbook, plan: Plan, on_progress: Callable[[int, int], Awaitable[None]] | None = None
) -> Change:
    """Stores all of the plan or none. `on_progress(done, of)` is awaited, and must not write."""
    if plan.questions:
        raise Refusal(Message("Please answer the questions about this file first."))
    if not plan.groups:
        return Change(())

    async def report(written: int) -> None:
        if on_progress:
            await on_progress(written, plan.games)

    def settings() -> dict[str, object]:
        # Scores for a paper campaign's old games say nothing of who has the box now.
        played_on = [one.campaign for one in plan.additions if len(one.games) > one.filled]
        recent = book.settings.get(remembered_answers.SETTING, ())
        remembered = remembered_answers.setting(recent, plan.file, plan.this_time)
        return swapping.setting_after_arrival(book, played_on) | remembered

    await report(0)
    return await book.commit(
        *((addition.seen, addition.campaign) for addition in plan.additions),
        settings=settings,
        options=WriteOptions(Occasion.IMPORT if plan.additions else None, on_written=report),
    )
