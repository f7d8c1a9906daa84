"""Copying a paper campaign into a group that has no games yet."""

from companion.logbook.book import Change, Logbook
from companion.logbook.shared_box import swapping
from companion.messages import Message, Refusal
from companion.rules.campaign.paper import PaperSheet
from companion.rules.edition.track import with_open_gates
from companion.rules.records.campaign import Campaign


def _setting(campaign_id: str) -> str:
    return f"paper_sheet:{campaign_id}"


def unfinished(book: Logbook, campaign: Campaign) -> PaperSheet:
    """Returns the paper sheet that was entered for this group before a reload."""
    stored, edition = book.settings.get(_setting(campaign.id)), campaign.edition
    if not stored:
        return PaperSheet(edition=edition)
    circles, ticked = tuple(stored["circles"]), frozenset(stored["ticked"])
    spaces, used = tuple(stored.get("blossom_spaces", ())), frozenset(stored.get("used_cards", ()))
    # The setting for free boxes may have changed meanwhile.
    circles = with_open_gates(edition.track, spaces).connected(circles)
    return PaperSheet(
        stored["games"], circles, stored["unplaced"], ticked, spaces, used, edition=edition
    )


def is_begun(book: Logbook, campaign: Campaign) -> bool:
    """Whether a half-copied paper sheet waits to be finished."""
    blank = PaperSheet(edition=campaign.edition)
    return can_continue(campaign) and unfinished(book, campaign) != blank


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
    return not (campaign.games or campaign.paper or campaign.kept)


async def continue_campaign(book: Logbook, seen: Campaign, sheet: PaperSheet) -> Change:
    if not sheet.games:
        raise Refusal(Message("Please go back to the first step and enter the games so far."))
    copied, entered = sheet.copied_to(seen), _setting(seen.id)
    # Undo returns to the four steps as they were filled in.
    if book.settings.get(entered) != _encoded(sheet):
        await keep(book, seen.id, sheet)
    return await book.commit(
        (seen, copied),
        settings=lambda: {entered: None, **swapping.setting_after_arrival(book, [copied])},
    )
