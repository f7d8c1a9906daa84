"""Links that take a game or a campaign elsewhere."""

from companion.exchange import bgstats_link, campaign_link
from companion.logbook.book import Logbook
from companion.rules.campaign import Campaign, Game

# Characters. Messengers and mail programs cut or refuse much longer links.
LONGEST_LINK = 8000


def link_to(campaign: Campaign, address: str) -> str | None:
    """`address` is the app's. None if the campaign must go as a backup file."""
    ending = None if has_photos(campaign) else campaign_link.write(campaign)
    return address + ending if ending and len(ending) <= LONGEST_LINK else None


def has_photos(campaign: Campaign) -> bool:
    return any(game.photo for game in campaign.games)


def link_to_bg_stats(book: Logbook, campaign: Campaign, game: Game) -> str:
    return bgstats_link.play_link(campaign, game, book.today())
