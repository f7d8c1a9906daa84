"""Filling in a score sheet, saving it, and taking it back."""

from dataclasses import replace

from companion.logbook.book import DraftKey, Logbook
from companion.logbook.shared_box import swapping
from companion.rules.campaign import corrections
from companion.rules.campaign.progress import Progress
from companion.rules.campaign.replay import replay
from companion.rules.edition.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.records import limits
from companion.rules.records.campaign import Game, new_id
from companion.rules.records.wrap_up import NOTHING
from companion.rules.sheet.play_along import minutes_played
from companion.rules.sheet.sheet import Sheet


def quick_key(edition: Edition) -> DraftKey:
    """Version 1.0 stored its quick game without a purpose."""
    return DraftKey(None) if edition == DEFAULT else DraftKey(None, edition.key)


def blank_sheet(book: Logbook, players: tuple[str, ...] = (), edition: Edition = DEFAULT) -> Sheet:
    return Sheet(Game(new_id(), book.today(), players), edition=edition)


def checked_draft(book: Logbook, sheet: Sheet) -> Sheet:
    """Refuses at the tap what could not be saved later."""
    if not sheet.date_chosen:
        sheet = replace(sheet, game=replace(sheet.game, played_on=book.today()))
    if not sheet.minutes_chosen and (sheet.began or sheet.game.minutes):
        minutes = minutes_played(sheet, book.host.now()) or None
        sheet = replace(sheet, game=replace(sheet.game, minutes=minutes))
    limits.check_game(sheet.game, sheet.edition)
    return sheet


async def save_game(book: Logbook, seen: Progress, sheet: Sheet) -> str:
    """Saves the game and returns its id. The sheet carries the id, so a second save is ignored."""
    current, game = book.progress(seen.campaign.id) or seen, sheet.finished()
    if saved := current.outcome(game.id):
        if saved.game == game:
            return game.id
        # A tap that crossed another phone's Save began this sheet under the saved game's id.
        game = replace(game, id=new_id())
    # A new game overwrites nothing, so it may follow whatever another phone has just done.
    campaign = corrections.add_game(current.campaign, game)
    await book.commit(
        (current.campaign, campaign),
        drafts={DraftKey(campaign.id): None},
        settings=lambda: swapping.setting_after_playing(book, replay(campaign)),
    )
    return game.id


def can_take_back(book: Logbook, seen: Progress, game_id: str) -> bool:
    """Only the newest game can be taken back, and only while no later entry depends on it."""
    return (
        seen.outcomes[-1].game.id == game_id
        and not corrections.builds_on_newest_game(seen)
        and not book.drafts.get(DraftKey(seen.campaign.id))
    )


async def take_back(book: Logbook, seen: Progress) -> None:
    """Returns the newest game to its score sheet. Its questions will be asked again.

    The circles that its checkmarks paid for go with it.
    """
    campaign = seen.campaign
    before = corrections.delete_game(campaign, len(campaign.games))
    if corrections.has_placed_newest_checkmarks(seen):
        before = corrections.weigh(seen, before).recalculated
    sheet = Sheet.of(replace(campaign.games[-1], hand_marks=(), wrap_up=NOTHING), seen.edition)
    await book.commit(
        (campaign, before),
        drafts={DraftKey(campaign.id): replace(sheet, was_saved=True)},
        settings=lambda: swapping.setting_before_playing(book, seen),
    )
