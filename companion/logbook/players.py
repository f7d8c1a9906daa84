"""Renaming a group's player, or merging two."""

from dataclasses import replace

from companion.logbook.book import Change, DraftKey, Logbook
from companion.rules.records.campaign import Campaign
from companion.rules.records.players import Renaming
from companion.rules.sheet.sheet import Sheet


async def rename(book: Logbook, seen: Campaign, renaming: Renaming) -> Change:
    """Renames a player in the group's games, regular players and unsaved sheets."""
    drafts = renamed_sheets(book, seen.id, renaming)
    return await book.commit((seen, renaming.of_campaign(seen)), drafts=drafts)


def renamed_sheets(book: Logbook, campaign_id: str, *renamings: Renaming) -> dict[DraftKey, Sheet]:
    """Returns those of the group's unsaved sheets that change."""

    def renamed(sheet: Sheet) -> Sheet:
        game = sheet.game
        for renaming in renamings:
            game = renaming.of_game(game)
        # An edit's players would otherwise count as touched.
        return replace(sheet, game=game, saved=sheet.saved and renamed(sheet.saved))

    own = {key: sheet for key, sheet in book.drafts.all().items() if key.campaign_id == campaign_id}
    return {key: new for key, sheet in own.items() if (new := renamed(sheet)) != sheet}
