"""Filling in a score sheet, saving it, and taking it back."""

from dataclasses import replace
from datetime import date

from companion.logbook import evening
from companion.logbook.book import Change, DraftKey, Logbook
from companion.logbook.shared_box import swapping
from companion.messages import Message, Refusal
from companion.rules.campaign import corrections
from companion.rules.campaign.progress import Progress
from companion.rules.campaign.replay import replay
from companion.rules.edition.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.records import limits
from companion.rules.records.campaign import Campaign, Game, new_id
from companion.rules.records.wrap_up import WrapUp
from companion.rules.sheet import clock, fields
from companion.rules.sheet.sheet import Sheet


def quick_key(edition: Edition) -> DraftKey:
    """Returns the key of an edition's quick game. The base game's is as version 1.0 stored it."""
    return DraftKey(None) if edition == DEFAULT else DraftKey(None, edition.key)


def blank_sheet(book: Logbook, players: tuple[str, ...] = (), edition: Edition = DEFAULT) -> Sheet:
    return Sheet(Game(new_id(), book.today(), players), edition=edition)


def checked_draft(book: Logbook, sheet: Sheet) -> Sheet:
    """Dates and times the sheet, and refuses at the tap what could not be saved later."""
    sheet = clock.timed(sheet, book.host.now())
    limits.check_game(sheet.game, sheet.edition)
    return sheet


def dated(book: Logbook, sheet: Sheet, day: date | None) -> Sheet:
    """Gives the sheet the date that the players chose. Refuses a day that is still to come."""
    if day and day > book.today():
        raise Refusal(Message("That day is still to come. Choose today or an earlier day."))
    return sheet.with_date(day)


async def save_game(book: Logbook, seen: Progress, sheet: Sheet) -> str:
    """Saves the game and returns its id. The sheet carries the id, so a second save is ignored."""
    current, game = book.progress(seen.campaign.id) or seen, sheet.finished()
    if saved := current.outcome(game.id):
        if saved.game == game:
            return game.id
        # This sheet was begun just as another phone saved, and so has the saved game's id.
        game = replace(game, id=new_id())
    # A new game overwrites nothing, so it may follow whatever another phone has just done.
    await _add_game(book, current, game, sheet, DraftKey(current.campaign.id))
    return game.id


async def keep_quick_game(book: Logbook, group: Campaign, sheet: Sheet) -> tuple[str, Change]:
    """Saves a quick game as the group's next game, and returns its id and the change.

    A group that was never stored is stored with it. A sheet that waits in the group stays.
    """
    current = book.progress(group.id) or replay(group)
    # A phone that stays on the quick game begins its next sheet under the same id.
    game = replace(sheet.game, id=new_id(), players=current.campaign.players)
    sheet = replace(sheet, game=game)
    draft = quick_key(sheet.edition)
    return game.id, await _add_game(book, current, sheet.finished(), sheet, draft)


async def _add_game(
    book: Logbook, before: Progress, game: Game, sheet: Sheet, draft: DraftKey
) -> Change:
    """Appends the sheet's game and drops its draft, in one transaction."""
    seen, campaign = before.campaign, corrections.add_game(before.campaign, game)
    after = replay(campaign)

    def settings() -> dict[str, object]:
        # Only once earlier writes are through is it known whether one of them took the quick game.
        if draft.campaign_id is None and not book.drafts.get(draft):
            raise Refusal(Message("This game is already kept in a group."))
        in_the_box = swapping.setting_after_playing(book, after)
        return in_the_box | evening.setting_after_game(book, before, after)

    change = await book.commit(
        (seen if seen.revision else None, campaign), drafts={draft: None}, settings=settings
    )
    book.drafts.last_saved[DraftKey(campaign.id)] = sheet
    return change


def can_take_back(book: Logbook, seen: Progress, game_id: str) -> bool:
    """Whether this is the newest game, nothing builds on it, and no next sheet is begun."""
    return (
        seen.outcomes[-1].game.id == game_id
        and not corrections.builds_on_newest_game(seen)
        and not book.drafts.get(DraftKey(seen.campaign.id))
    )


def reopened(game: Game, edition: Edition, last_saved: Sheet | None) -> Sheet:
    """Returns a saved game's sheet, with its blossoms and any lines that a total replaced."""
    bare = replace(game, hand_marks=(), wrap_up=WrapUp(game.wrap_up.collected))
    sheet = replace(Sheet.of(bare, edition), was_saved=True)
    if last_saved and last_saved.game.id == game.id and game.total_only:
        lines = (e.line for e in last_saved.game.entries if not sheet.game.entry(e.line))
        return fields.copied(lines, last_saved, sheet)
    return sheet


async def take_back(book: Logbook, seen: Progress) -> None:
    """Returns the newest game to its score sheet. Its questions will be asked again.

    The circles that its checkmarks paid for go with it.
    """
    campaign = seen.campaign
    before = corrections.delete_game(campaign, len(campaign.games))
    if corrections.has_placed_newest_checkmarks(seen):
        before = corrections.weigh(seen, before).recalculated
    key = DraftKey(campaign.id)
    sheet = reopened(campaign.games[-1], seen.edition, book.drafts.last_saved.get(key))
    await book.commit(
        (campaign, before),
        drafts={key: sheet},
        settings=lambda: swapping.setting_before_playing(book, seen),
    )
