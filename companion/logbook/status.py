"""Every campaign as plain data. Programs read these fields, so none may change or go."""

from typing import Any

from companion.logbook.book import Logbook
from companion.rules.campaign.progress import Progress
from companion.rules.records.limits import name_key


def status(book: Logbook) -> dict[str, Any]:
    groups = sorted(book.groups(), key=lambda group: (name_key(group.name), group.name))
    return {"campaigns": [_campaign(book.progress_of(group)) for group in groups]}


def _campaign(progress: Progress) -> dict[str, Any]:
    return {
        "name": progress.campaign.name,
        "edition": progress.campaign.edition_key,
        "archived": progress.campaign.archived,
        "add_ons": sorted(progress.campaign.add_ons),
        "games": [
            {
                "number": outcome.number,
                "date": outcome.game.played_on and outcome.game.played_on.isoformat(),
                "players": list(outcome.game.players),
                "total": outcome.game.total,
                "checkmarks": outcome.checkmarks,
                "counts": outcome.game.counts,
            }
            for outcome in progress.outcomes
        ],
        "checkmarks_earned": progress.earned,
        "checkmarks_to_place": progress.to_place,
        "circles_ahead": progress.ahead,
        "boxes_open": sorted(progress.kit.boxes),
        "hearts": progress.kit.hearts,
        "unlocked": sorted(progress.kit.achievements),
        "goals": sorted(progress.kit.open_goals),
    }
