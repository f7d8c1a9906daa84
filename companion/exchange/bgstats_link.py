"""The link that hands a play to BG Stats. That app may publish it, so it has no note or unlock."""

import json
from datetime import datetime
from hashlib import sha256
from urllib.parse import quote

from companion import NAME
from companion.rules.editions import edition_of
from companion.rules.records.campaign import Campaign, Game
from companion.rules.records.limits import name_key

ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="


def play_link(campaign: Campaign, game: Game, ended: datetime) -> str:
    """Encodes a game as a link to BG Stats. `ended` is in UTC.

    The ids in it must never change, as BG Stats remembers what it has matched them to.
    """
    edition = edition_of(campaign.edition_key)
    play: dict[str, object] = {
        "sourceName": NAME,
        "sourcePlayId": game.id,
        "playDate": f"{ended:%Y-%m-%d %H:%M:%S}",
        "game": {
            "name": edition.title,
            "sourceGameId": edition.key,
            "bggId": int(edition.bgg_id),
            "highestWins": True,
            "noPoints": False,
        },
        "players": [
            {
                "name": name,
                "sourcePlayerId": sha256(name_key(name).encode()).hexdigest()[:16],
                "startPlayer": False,
                # The game cannot be lost.
                "winner": True,
                "score": game.total or 0,
            }
            for name in game.players or campaign.players or (campaign.name,)
        ],
    }
    play |= {"durationMin": game.minutes} if game.minutes else {}
    return ADDRESS + quote(json.dumps(play, separators=(",", ":"), ensure_ascii=False), safe="")
