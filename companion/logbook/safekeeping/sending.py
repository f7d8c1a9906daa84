"""Links that take a game or a campaign elsewhere."""

from datetime import datetime, time, timedelta

from companion.exchange import bgstats_link, campaign_link
from companion.logbook.book import Logbook
from companion.rules.records.campaign import Campaign, Game

# The limit is in characters. Messengers and mail programs cut or refuse much longer links.
LONGEST_LINK = 8000
# Signal on Android cuts a link at this length.
SAFE_LINK = 1000


def link_to(campaign: Campaign, address: str) -> str | None:
    """Returns a link to the app at `address`, or None if the campaign needs a backup file."""
    ending = None if has_photos(campaign) else campaign_link.write(campaign)
    return address + ending if ending and len(ending) <= LONGEST_LINK else None


def has_photos(campaign: Campaign) -> bool:
    return bool(campaign.photos)


def link_to_bg_stats(
    book: Logbook, campaign: Campaign, game: Game, minutes_ahead: int | None = None
) -> str:
    """`minutes_ahead` of UTC is the phone's clock, if it is not this device's."""
    own = datetime.now().astimezone().utcoffset() or timedelta()
    ahead = own if minutes_ahead is None else timedelta(minutes=minutes_ahead)
    noon = datetime.combine(game.played_on or book.today(), time(12))
    return bgstats_link.play_link(campaign, game, noon - ahead)
