"""Filling in a score sheet, saving it, and taking it back."""

from dataclasses import replace

from companion.logbook import table
from companion.logbook.book import DraftKey, Logbook
from companion.rules import corrections, limits
from companion.rules.campaign import Game, new_id
from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.progress import Progress
from companion.rules.replay import replay
from companion.rules.sheet import Sheet
from companion.rules.wrap_up import NOTHING


def quick_key(edition: Edition) -> DraftKey:
    """Version 1.0 stored its quick game without a purpose."""
    return DraftKey(None) if edition == DEFAULT else DraftKey(None, edition.key)


def blank_sheet(book: Logbook, players: tuple[str, ...] = (), edition: Edition = DEFAULT) -> Sheet:
    return Sheet(Game(new_id(), book.today(), players), edition=edition)


def checked_draft(book: Logbook, sheet: Sheet) -> Sheet:
    """Refuses at the tap what could not be saved later."""
    if not sheet.date_chosen:
        sheet = replace(sheet, game=replace(sheet.game, played_on=book.today()))
    limits.check_game(sheet.game, sheet.edition)
    return sheet


async def save_game(book: Logbook, seen: Progress, sheet: Sheet) -> str:
    """Returns the game's id. The sheet carries it, so saving a second time does nothing."""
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
        settings=lambda: table.setting_after_playing(book, replay(campaign)),
    )
    return game.id


def can_take_back(book: Logbook, seen: Progress, game_id: str) -> bool:
    """Only the newest game, and only while nothing that the players did since depends on it."""
    campaign, last = seen.campaign, seen.outcomes[-1]
    circles_unpaid = campaign.circles and len(seen.checked) > seen.earned - last.checkmarks
    return not (
        last.game.id != game_id
        or circles_unpaid
        or last.game.wrap_up.spent
        or book.drafts.get(DraftKey(campaign.id))
        or any(checkpoint.after == last.number for checkpoint in campaign.checkpoints)
        or any(ruling.achievement not in last.asked for ruling in last.game.rulings)
    )


async def take_back(book: Logbook, seen: Progress) -> None:
    """Returns the newest game to its score sheet. Its questions will be asked again."""
    campaign = seen.campaign
    before = corrections.delete_game(campaign, len(campaign.games))
    sheet = Sheet.of(replace(campaign.games[-1], rulings=(), wrap_up=NOTHING), seen.edition)
    await book.commit(
        (campaign, before),
        drafts={DraftKey(campaign.id): sheet},
        settings=lambda: table.setting_before_playing(book, seen),
    )
