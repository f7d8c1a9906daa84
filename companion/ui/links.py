"""The addresses of a group's screens."""

from collections.abc import Sequence
from urllib.parse import urlencode

from companion.rules.campaign.progress import Progress
from companion.rules.edition.edition import Edition


def group(progress: Progress, screen: str = "") -> str:
    return group_by_id(progress.campaign.id, screen)


def group_by_id(campaign_id: str, screen: str = "") -> str:
    return f"/group/{campaign_id}/{screen}".rstrip("/")


def evening(progress: Progress, then: str = "") -> str:
    """Returns the address of the steps that are owed, which lead on to the screen named `then`."""
    return group(progress, f"evening?then={then}" if then else "evening")


def game(progress: Progress, game_id: str, screen: str = "") -> str:
    return group(progress, f"game/{game_id}/{screen}")


def with_or_without_group(progress: Progress | None, edition: Edition, screen: str) -> str:
    """Returns a screen's address in a group, or without one for that edition."""
    return group(progress, screen) if progress else f"/{screen}?edition={edition.key}"


def chronicle(progress: Progress | None, year: int = 0) -> str:
    """Returns the address of a group's chronicle or everyone's, for one year or all."""
    path = group(progress, "chronicle") if progress else "/chronicle"
    return f"{path}?year={year}" if year else path


def code(campaign_ids: Sequence[str], is_reply: bool = False) -> str:
    """Returns the address of the code for these groups. A reply follows the other phone's code."""
    if len(campaign_ids) == 1:
        return group_by_id(campaign_ids[0], "code?reply=1" if is_reply else "code")
    return f"/code?{urlencode({'groups': ','.join(campaign_ids), 'reply': int(is_reply)})}"
