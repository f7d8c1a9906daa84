"""What a checkpoint holds, and what it leaves to the circles."""

from dataclasses import replace

from companion.rules.campaign import Campaign, Checkpoint
from companion.rules.progress import Progress
from companion.rules.replay import replay


def from_circles(progress: Progress, circles: int) -> frozenset[str]:
    """The achievements that the first so many circles and the blossom spaces give by themselves."""
    campaign = progress.campaign
    spaces = frozenset(progress.blossom_spaces)
    paid = Checkpoint(0, min(circles, len(progress.checked)), blossom_spaces=spaces)
    return replay(replace(campaign, games=(), checkpoints=(paid,))).kit.achievements


def keeping(progress: Progress, after: int) -> Checkpoint:
    """What the circles give is left to them, so that unchecking one still takes its card back."""
    circles = len(progress.checked)
    return Checkpoint(
        after,
        circles,
        progress.kit.achievements - from_circles(progress, circles),
        blossom_spaces=frozenset(progress.blossom_spaces),
        used_cards=progress.used_cards,
    )


def left_to_circles(progress: Progress, checkpoint: Checkpoint) -> Checkpoint:
    """A checkpoint of version 1.0 as it would be stored today. The group holds the same with it.

    That version stored every achievement, so it is told by those of the forced circles.
    """
    if checkpoint.achievements.isdisjoint(from_circles(progress, len(progress.track.forced))):
        return checkpoint
    given = from_circles(progress, checkpoint.checkmarks)
    return replace(checkpoint, achievements=checkpoint.achievements - given)


def with_cards_left_to_circles(progress: Progress) -> Campaign:
    checkpoints = (left_to_circles(progress, one) for one in progress.campaign.checkpoints)
    return replace(progress.campaign, checkpoints=tuple(checkpoints))
