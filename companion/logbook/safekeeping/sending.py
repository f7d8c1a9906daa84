"""Links and codes that take a game or a campaign elsewhere."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta

from companion.exchange import bgstats_link, campaign_codes, campaign_link
from companion.logbook.book import Logbook
from companion.rules.merge.without_photos import without_photos
from companion.rules.records.campaign import Campaign, Game

# Both limits are in characters. Messengers and mail programs cut or refuse much longer links.
LONGEST_LINK = 8000
# Signal on Android cuts a link at this length.
SAFE_LINK = 1000


def link_to(campaign: Campaign, address: str) -> str | None:
    """Returns a link to the app at `address`, or None if the campaign needs a backup file."""
    ending = None if campaign.photos else campaign_link.write(campaign)
    return address + ending if ending and len(ending) <= LONGEST_LINK else None


def codes_for(campaigns: Sequence[Campaign], opening: str) -> tuple[str, ...]:
    """Returns the texts of the QR codes for campaigns, or none if they are too long for that."""
    links = [campaign_link.write(without_photos(campaign)) for campaign in campaigns]
    parts = campaign_codes.cut([*filter(None, links)]) if all(links) else None
    return tuple(opening + part for part in parts or ())


def link_to_bg_stats(
    book: Logbook, campaign: Campaign, game: Game, minutes_ahead: int | None = None
) -> str:
    """Returns a link that logs the game in BG Stats, at noon on its day.

    `minutes_ahead` is the phone's offset from UTC. Without it, this device's applies.
    """
    own = datetime.now().astimezone().utcoffset() or timedelta()
    ahead = own if minutes_ahead is None else timedelta(minutes=minutes_ahead)
    noon = datetime.combine(game.played_on or book.today(), time(12))
    return bgstats_link.play_link(campaign, game, noon - ahead)
