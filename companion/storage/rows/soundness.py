"""Checking that a campaign from a file or a link is one that the app could have stored."""

import re

from companion.messages import Message, Refusal
from companion.rules.records import limits
from companion.rules.records.campaign import Campaign
from companion.storage.failures import Damaged

# Ids become parts of addresses and of drafts' keys.
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


def is_id(value: object) -> bool:
    return isinstance(value, str) and _ID.fullmatch(value) is not None


def checked(campaign: Campaign) -> Campaign:
    """Returns the campaign, or raises Damaged if the app could not have stored it."""
    ids = (campaign.id, *(game.id for game in campaign.games))
    origins = [game.origin for game in campaign.games if game.origin]
    if not (
        all(map(is_id, ids))
        and len(set(ids[1:])) == len(campaign.games)
        and all(isinstance(origin.source_id, str | None) for origin in origins)
        and all(isinstance(origin.total, int | None) for origin in origins)
        and all(isinstance(origin.group, str | None) for origin in origins)
        and all(isinstance(origin.number, int | None) for origin in origins)
    ):
        raise Damaged(Message("a stored value cannot be read"))
    try:
        limits.check_campaign(campaign)
    except Refusal as refusal:
        name = " ".join(campaign.name.split())[: limits.MAX_NAME]
        where = Message("group “{name}”: {reason}", name=name, reason=refusal.message)
        raise Damaged(where) from refusal
    return campaign
