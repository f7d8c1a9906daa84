"""What the other phone has of a group, as far as this one knows."""

from collections.abc import Iterable

from companion.logbook.book import Logbook
from companion.rules.records.campaign import Campaign


def _key(campaign_id: str) -> str:
    return f"other_phone:{campaign_id}"


def setting_for(campaign_id: str, game_ids: Iterable[str]) -> dict[str, object]:
    """Returns the setting which says that the other phone has these games."""
    return {_key(campaign_id): sorted(game_ids)}


async def note_sent(book: Logbook, campaigns: Iterable[Campaign]) -> None:
    """Notes that the other phone has all games of these campaigns."""
    settings: dict[str, object] = {}
    for campaign in campaigns:
        settings |= setting_for(campaign.id, (game.id for game in campaign.games))
    await book.commit(settings=settings)


def was_exchanged(book: Logbook, campaign_id: str) -> bool:
    return book.settings.get(_key(campaign_id)) is not None


def games_not_there(book: Logbook, campaign: Campaign) -> int:
    """Counts the games that the other phone lacks. A group that was never exchanged has none."""
    there = book.settings.get(_key(campaign.id))
    return 0 if there is None else len({game.id for game in campaign.games}.difference(there))
