"""The addresses of a group's screens."""

from companion.rules.progress import Progress


def group(progress: Progress, screen: str = "") -> str:
    return group_by_id(progress.campaign.id, screen)


def group_by_id(campaign_id: str, screen: str = "") -> str:
    return f"/group/{campaign_id}/{screen}".rstrip("/")


def game(progress: Progress, game_id: str, screen: str = "") -> str:
    return group(progress, f"game/{game_id}/{screen}")
