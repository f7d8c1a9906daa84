"""What a group can aim for tonight, with the pieces that it has."""

from companion.rules.campaign.progress import Progress


def goal_waiting_for_a_heart(progress: Progress) -> str | None:
    """Returns an open goal that the group's red hearts are too few to meet."""
    hearts, goals = progress.edition.pad.hearts, progress.edition.goals
    waiting = (
        key
        for key in progress.kit.open_goals
        for need in goals[key].needs
        if hearts
        and need.measure == hearts.line
        and need.least > progress.kit.hearts * hearts.edges
    )
    return next(waiting, None)
