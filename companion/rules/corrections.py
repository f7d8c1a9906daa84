"""Changing the past, and what that would cost."""

from dataclasses import dataclass, replace

from companion.rules.campaign import Campaign, Checkpoint, Game, Ruling, merged
from companion.rules.placing import with_checked
from companion.rules.progress import Progress, Unlock
from companion.rules.replay import replay


def add_game(campaign: Campaign, game: Game) -> Campaign:
    return replace(campaign, games=(*campaign.games, game))


def edit_game(campaign: Campaign, game: Game) -> Campaign:
    games = tuple(game if old.id == game.id else old for old in campaign.games)
    return replace(campaign, games=games)


def insert_game(campaign: Campaign, game: Game, number: int) -> Campaign:
    """A past game goes under a kept checkpoint at its place: that may have paid for it already."""
    before = number - 1

    def shifted(checkpoint: Checkpoint) -> Checkpoint:
        follows = checkpoint.from_paper and not game.from_paper
        stays = checkpoint.after < before or (checkpoint.after == before and follows)
        return checkpoint if stays else replace(checkpoint, after=checkpoint.after + 1)

    games = (*campaign.games[:before], game, *campaign.games[before:])
    return replace(campaign, games=games, checkpoints=merged(map(shifted, campaign.checkpoints)))


def delete_game(campaign: Campaign, number: int) -> Campaign:
    checkpoints = merged(
        replace(checkpoint, after=checkpoint.after - (checkpoint.after >= number))
        for checkpoint in campaign.checkpoints
    )
    games = campaign.games[: number - 1] + campaign.games[number:]
    return replace(campaign, games=games, checkpoints=checkpoints)


def move_game(campaign: Campaign, number: int, to: int) -> Campaign:
    """Checkpoints keep their place, so that moving the game back restores everything."""
    games = list(campaign.games)
    games.insert(to - 1, games.pop(number - 1))
    return replace(campaign, games=tuple(games))


def remove_checkpoint(campaign: Campaign, after: int) -> Campaign:
    return replace(campaign, checkpoints=tuple(c for c in campaign.checkpoints if c.after != after))


def rule(campaign: Campaign, number: int, achievement: str, unlocked: bool | None) -> Campaign:
    """Sets a game's ruling on an achievement; None takes the ruling away."""
    game = campaign.games[number - 1]
    rulings = [ruling for ruling in game.rulings if ruling.achievement != achievement]
    if unlocked is not None:
        rulings.append(Ruling(achievement, unlocked))
    return edit_game(campaign, replace(game, rulings=tuple(rulings)))


@dataclass(frozen=True)
class Correction:
    """A change to the past with what it would lose, and the two ways to settle it."""

    lost_circles: tuple[str, ...]
    lost: tuple[Unlock, ...]
    recalculated: Campaign
    keeping_progress: Campaign

    @property
    def loses_something(self) -> bool:
        return bool(self.lost_circles or self.lost)


def weigh(before: Progress, changed: Campaign) -> Correction:
    after = replay(changed)
    floor = Checkpoint(len(changed.games), len(before.checked), before.kit.achievements)
    return Correction(
        lost_circles=before.checked[len(after.checked) :],
        lost=before.gains_since(after),
        recalculated=with_checked(changed, after.checked),
        keeping_progress=replace(changed, checkpoints=merged((*changed.checkpoints, floor))),
    )
