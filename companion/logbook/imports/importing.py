"""Importing a file: preview it as often as the choices change, then apply it."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from companion.exchange import titles
from companion.exchange.choices import Choices
from companion.logbook.book import Change, Handling, Logbook
from companion.logbook.imports import asking, last_time
from companion.logbook.imports.last_time import LastTime
from companion.logbook.imports.plan import Plan
from companion.logbook.imports.planning import OtherEdition, Planner
from companion.logbook.imports.reading import Games
from companion.logbook.imports.stored import SURE
from companion.logbook.shared_box import swapping
from companion.messages import Message, Refusal
from companion.rules.editions import DEFAULT, EDITIONS
from companion.rules.records.campaign import Campaign
from companion.storage.copies.earlier_versions import Occasion


def preview(book: Logbook, file: Games, choices: Choices) -> Plan:
    """Changes nothing. A file is read as it was last time, if its games are then found here."""
    everyone = book.campaigns()
    for earlier in last_time.recalled(book.settings.get(last_time.SETTING, ()), file):
        with suppress(Refusal):
            plan = _plan(everyone, file, earlier.choices.then(choices), earlier)
            if plan.found >= max(1, min(earlier.games, SURE)):
                return plan
    return _plan(everyone, file, choices, LastTime())


def _plan(everyone: Sequence[Campaign], file: Games, choices: Choices, earlier: LastTime) -> Plan:
    edition = EDITIONS[choices.edition or DEFAULT.key]
    source = file.content.read(edition, choices)
    plan = Plan(file, source, edition, [*source.questions], notes=[*source.notes])
    has_games = not all(play.skipped for play in source.plays)
    if source.is_export and not has_games and source.editions == {DEFAULT} != {edition}:
        raise Refusal(Message("This file holds games of “{title}”.", title=DEFAULT.title))
    named = {titles.edition_named(file.name)} if not source.editions else set()
    other = next(filter(None, (named if has_games else source.editions) - {DEFAULT}), None)
    try:
        if other and choices.edition is None and not source.is_export:
            # A play log knows its games by their numbers.
            raise OtherEdition(other, is_sure=source.grouped_by_players)
        return Planner(plan, everyone, choices, earlier).planned()
    except OtherEdition as found:
        plan = _plan(everyone, file, choices.then(Choices(found.edition.key)), earlier)
        if not found.is_sure:
            plan.questions.insert(0, asking.edition(found.edition))
        return plan


async def apply(
    book: Logbook, plan: Plan, on_progress: Callable[[int, int], Awaitable[None]] | None = None
) -> Change:
    """All of the plan or none. `on_progress(done, of)` is awaited, and must not write."""
    if plan.questions:
        raise Refusal(Message("Please answer the questions about this file first."))
    if not (plan.additions or plan.known):
        return Change(())

    async def report(written: int) -> None:
        if on_progress:
            await on_progress(written, plan.games)

    def settings() -> dict[str, object]:
        # Scores for a paper campaign's old games say nothing of who has the box now.
        played_on = [one.campaign for one in plan.additions if len(one.games) > one.filled]
        recent = book.settings.get(last_time.SETTING, ())
        remembered = last_time.setting(recent, plan.file, plan.this_time)
        return swapping.setting_after_arrival(book, played_on) | remembered

    await report(0)
    return await book.commit(
        *((addition.seen, addition.campaign) for addition in plan.additions),
        settings=settings,
        handling=Handling(Occasion.IMPORT if plan.additions else None, on_written=report),
    )
