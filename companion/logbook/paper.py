"""Copying a paper campaign into a group that has no games yet."""

from companion.logbook.book import Change, Logbook
from companion.rules.campaign import Campaign
from companion.rules.paper import PaperSheet

_SETTING = "paper_sheet"


def unfinished(book: Logbook, campaign_id: str) -> PaperSheet:
    """What was entered for this group before a reload."""
    stored = book.setting(_SETTING, {})
    if stored.get("campaign") != campaign_id:
        return PaperSheet()
    circles, ticked = tuple(stored["circles"]), frozenset(stored["ticked"])
    return PaperSheet(stored["games"], circles, stored["unplaced"], ticked)


async def keep(book: Logbook, campaign_id: str, sheet: PaperSheet) -> None:
    value = {
        "campaign": campaign_id,
        "games": sheet.games,
        "circles": list(sheet.circles),
        "unplaced": sheet.unplaced,
        "ticked": sorted(sheet.ticked),
    }
    await book.commit(settings={_SETTING: value})


def can_continue(campaign: Campaign) -> bool:
    return not campaign.games and not campaign.checkpoints


async def continue_campaign(book: Logbook, seen: Campaign, sheet: PaperSheet) -> Change:
    return await book.commit((seen, sheet.copied_to(seen)), settings={_SETTING: None})
