"""The link by which BG Stats takes a play. It may post it, so no note or unlock goes along."""

import json
from datetime import date
from hashlib import sha256
from urllib.parse import quote

from companion import NAME
from companion.rules.campaign import Campaign, Game
from companion.rules.editions import edition_of
from companion.rules.limits import name_key

ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="


def play_link(campaign: Campaign, game: Game, today: date) -> str:
    """Its ids never change, because BG Stats remembers what it has matched them with."""
    edition = edition_of(campaign.edition)
    play = {
        "sourceName": NAME,
        "sourcePlayId": game.id,
        "playDate": f"{game.played_on or today} 12:00:00",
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
    return ADDRESS + quote(json.dumps(play, separators=(",", ":"), ensure_ascii=False), safe="")
