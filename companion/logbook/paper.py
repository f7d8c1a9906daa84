"""Copying a paper campaign into a group that has no games yet."""

from dataclasses import replace

from companion.logbook import table
from companion.logbook.book import Change, Logbook
from companion.messages import Message, Refusal
from companion.rules.campaign import Campaign
from companion.rules.editions import DEFAULT
from companion.rules.graph import with_open_gates
from companion.rules.paper import PaperSheet


def _setting(campaign_id: str) -> str:
    return f"paper_sheet:{campaign_id}"


def unfinished(book: Logbook, campaign_id: str) -> PaperSheet:
    """What was entered for this group before a reload."""
    stored, progress = book.settings.get(_setting(campaign_id)), book.progress(campaign_id)
    edition = progress.edition if progress else DEFAULT
    if not stored:
        return PaperSheet(edition=edition)
    circles, ticked = tuple(stored["circles"]), frozenset(stored["ticked"])
    spaces, used = tuple(stored.get("blossom_spaces", ())), frozenset(stored.get("used_cards", ()))
    # The reading of the boxes may have changed meanwhile.
    circles = with_open_gates(edition.track, spaces).connected(circles)
    return PaperSheet(stored["games"], circles, stored["unplaced"], ticked, edition, spaces, used)


async def keep(book: Logbook, campaign_id: str, sheet: PaperSheet) -> None:
    await book.commit(settings={_setting(campaign_id): _encoded(sheet)})


def _encoded(sheet: PaperSheet) -> dict[str, object]:
    return {
        "games": sheet.games,
        "circles": list(sheet.circles),
        "unplaced": sheet.unplaced,
        "ticked": sorted(sheet.ticked),
        "blossom_spaces": list(sheet.blossom_spaces),
        "used_cards": sorted(sheet.used_cards),
    }


def can_continue(campaign: Campaign) -> bool:
    return not campaign.games and not campaign.checkpoints


async def continue_campaign(book: Logbook, seen: Campaign, sheet: PaperSheet) -> Change:
    if not sheet.games:
        raise Refusal(Message("Please go back to the first step and enter the games so far."))
    copied, entered = sheet.copied_to(seen), _setting(seen.id)
    change = await book.commit(
        (seen, copied),
        settings=lambda: {entered: None, **table.setting_after_arrival(book, [copied])},
    )
    # Undo returns to the four steps as they were filled in.
    return replace(change, settings={**change.settings, entered: (_encoded(sheet), None)})
