"""Renaming a group's player, or merging two."""

from dataclasses import replace

from companion.logbook.book import Change, Logbook
from companion.rules.campaign import Campaign
from companion.rules.players import Renaming


async def rename(book: Logbook, seen: Campaign, renaming: Renaming) -> Change:
    """In its games, among its regular players, and on each of its sheets that is not yet saved."""
    waiting = {
        key: sheet
        for key, sheet in book.drafts.all().items()
        if key.campaign_id == seen.id and renaming.of_game(sheet.game) != sheet.game
    }
    drafts = {key: replace(s, game=renaming.of_game(s.game)) for key, s in waiting.items()}
    change = await book.commit((seen, renaming.of_campaign(seen)), drafts=drafts)
    return replace(change, removed_drafts=waiting)
