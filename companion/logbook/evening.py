"""Taking the steps of an evening, and noting what this phone has shown of them."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from typing import Any

from companion.logbook.book import Change, Logbook
from companion.rules.campaign import blossoms, corrections
from companion.rules.campaign.progress import Progress, Unlock
from companion.rules.campaign.purse import Purse
from companion.rules.campaign.replay import replay
from companion.rules.evening import news, steps
from companion.rules.evening.news import Notes
from companion.rules.evening.steps import OwedStep, TableQuestion, Task
from companion.rules.records.campaign import Campaign


def _key(progress: Progress) -> str:
    return f"evening:{progress.campaign.id}"


def notes_of(book: Logbook, progress: Progress) -> Notes:
    return _decoded(book.settings.get(_key(progress)))


def _decoded(stored: Any) -> Notes:
    return Notes(**{name: frozenset(values) for name, values in (stored or {}).items()})


def steps_left(book: Logbook, progress: Progress) -> list[OwedStep]:
    return steps.steps_left(progress, notes_of(book, progress))


def gained_tonight(book: Logbook, progress: Progress) -> list[Unlock]:
    return news.gained(progress, notes_of(book, progress))


def unshown(book: Logbook, progress: Progress) -> list[Unlock]:
    return news.unshown(progress, notes_of(book, progress))


def _setting(progress: Progress, notes: Notes) -> dict[str, object]:
    filled = {name: sorted(values) for name, values in asdict(notes).items() if values}
    return {_key(progress): filled or None}


def setting_for_gains(book: Logbook, seen: Progress, gains: Iterable[Unlock]) -> dict[str, object]:
    """Returns the setting that notes these unlocks as not yet shown."""
    return _setting(seen, notes_of(book, seen).gaining(gains))


def setting_after_game(book: Logbook, before: Progress, after: Progress) -> dict[str, object]:
    notes = notes_of(book, before).for_next_game(before)
    return _setting(before, notes.gaining(after.gains_since(before)))


def setting_after_update(book: Logbook, before: Progress, after: Progress) -> dict[str, object]:
    """Returns the setting that notes an update's unlocks as not yet shown.

    If the update brings games, only the newest game's unlocks are noted, as the group has played
    with the others.
    """
    is_new_evening = len(after.outcomes) > len(before.outcomes)
    notes, gains = notes_of(book, before), after.gains_since(before)
    if not is_new_evening:
        return _setting(before, notes.gaining(gains))
    newest = (unlock for unlock in gains if unlock.game == len(after.outcomes))
    return _setting(before, notes.for_next_game(before).gaining(newest))


async def advance(book: Logbook, seen: Progress, campaign: Campaign) -> Change:
    """Stores a changed campaign, and notes its new unlocks as not yet shown."""
    gains = replay(campaign).gains_since(seen)
    return await book.commit(
        (seen.campaign, campaign), settings=lambda: setting_for_gains(book, seen, gains)
    )


async def answer(book: Logbook, seen: Progress, question: TableQuestion, is_yes: bool) -> Change:
    campaign, key = seen.campaign, question.key
    outcome = next(one for one in seen.outcomes if one.game.id == question.game_id)
    notes = notes_of(book, seen)
    if question.task is Task.GOALS:
        campaign = corrections.mark_by_hand(campaign, outcome.number, key, is_yes)
    elif question.task is Task.CALLIGRAPHER:
        campaign = blossoms.with_wrap_up(campaign, outcome, surrounded=is_yes)
    else:
        played = outcome.game.wrap_up.played
        campaign = blossoms.with_wrap_up(
            campaign, outcome, played=played | {key} if is_yes else played - {key}
        )
        notes = replace(notes, declined=notes.declined | {news.declined_key(question.game_id, key)})
    notes = notes.gaining(replay(campaign).gains_since(seen))
    return await book.commit((seen.campaign, campaign), settings=_setting(seen, notes))


async def mark_shown(book: Logbook, seen: Progress, unlock: Unlock) -> Change:
    return await book.commit(settings=lambda: _setting(seen, notes_of(book, seen).showing(unlock)))


async def stop_spending(book: Logbook, seen: Progress, purse: Purse) -> Change:
    """Ends the step for blossoms. The map can still spend them until the next game is saved."""
    notes, no = notes_of(book, seen), news.declined_key(purse.game.id, purse.blossoms.line)
    return await book.commit(
        settings=_setting(seen, replace(notes, declined=notes.declined | {no}))
    )


async def tick_off(book: Logbook, seen: Progress, unlock: Unlock) -> None:
    """Ticks an unlock as taken out of its box, or takes the tick away."""

    def ticked() -> dict[str, object]:
        notes = notes_of(book, seen)
        return _setting(seen, replace(notes, taken_out=notes.taken_out ^ {unlock.name}))

    await book.commit(settings=ticked)


async def undo(book: Logbook, seen: Progress, change: Change) -> None:
    """Undoes a step. Photos, notes and reminders that were added since stay."""
    steps = tuple(
        (old and _with_memories(old, seen.campaign), new and _with_memories(new, seen.campaign))
        for old, new in change.steps
    )
    key, settings = _key(seen), dict(change.settings)
    if key in settings:
        notes = notes_of(book, seen).undoing(*map(_decoded, settings[key]))
        settings[key] = (_setting(seen, notes)[key], book.settings.get(key))
    await book.undo(replace(change, steps=steps, settings=settings))


def _with_memories(campaign: Campaign, source: Campaign) -> Campaign:
    """Gives a campaign the notes, photos and reminders that `source` has."""
    kept = {game.id: game for game in source.games}
    games = tuple(
        replace(game, note=now.note, photo=now.photo) if (now := kept.get(game.id)) else game
        for game in campaign.games
    )
    return replace(
        campaign, games=games, card_photos=source.card_photos, reminders=source.reminders
    )
