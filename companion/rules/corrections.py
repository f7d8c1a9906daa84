"""Changing the past, and what that would cost."""

from collections import Counter
from dataclasses import dataclass, replace

from companion.messages import Message, Refusal
from companion.rules.campaign import Campaign, Checkpoint, Game, Ruling, merged
from companion.rules.kept import keeping
from companion.rules.placing import with_checked
from companion.rules.progress import Outcome, Progress, Unlock
from companion.rules.replay import replay
from companion.rules.wrap_up import Spending, Use


def _expect_game(campaign: Campaign, number: int) -> None:
    if not 1 <= number <= len(campaign.games):
        raise Refusal(Message("Choose a game number from 1 to {last}.", last=len(campaign.games)))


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


def move_game(progress: Progress, number: int, to: int) -> Campaign:
    """A game that crosses a checkpoint takes its checkmarks along, so that none is won or lost."""
    campaign, checkmarks = progress.campaign, progress.outcomes[number - 1].checkmarks
    _expect_game(campaign, to)

    def crossed(checkpoint: Checkpoint) -> Checkpoint:
        gained = (to <= checkpoint.after) - (number <= checkpoint.after)
        floor = max(0, checkpoint.checkmarks + gained * checkmarks)
        return replace(checkpoint, after=checkpoint.after + gained, checkmarks=floor)

    games = list(campaign.games)
    games.insert(to - 1, games.pop(number - 1))
    return replace(
        campaign, games=tuple(games), checkpoints=merged(map(crossed, campaign.checkpoints))
    )


def put_checkpoint(campaign: Campaign, after: int, checkpoint: Checkpoint | None) -> Campaign:
    """Replaces the checkpoint at that place; None removes it."""
    others = [other for other in campaign.checkpoints if other.after != after]
    return replace(campaign, checkpoints=merged([*others, checkpoint] if checkpoint else others))


def correct_game(before: Outcome, campaign: Campaign, game: Game) -> Campaign:
    """An answer goes with its question, when the corrected sheet no longer raises that."""
    still_asked = replay(edit_game(campaign, game)).outcomes[before.number - 1].asked
    settled = set(before.asked) - set(still_asked)
    rulings = tuple(ruling for ruling in game.rulings if ruling.achievement not in settled)
    return edit_game(campaign, replace(game, rulings=rulings))


def rule(campaign: Campaign, number: int, achievement: str, unlocked: bool | None) -> Campaign:
    """Sets a game's ruling on an achievement; None takes the ruling away."""
    _expect_game(campaign, number)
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
    # Checkmarks that were waiting to be placed. They go either way, so they raise no question.
    lost_waiting: int = 0
    # What blossoms had paid for, in the games that stay, and the spaces that are no longer checked.
    lost_spending: tuple[Spending, ...] = ()
    lost_blossom_spaces: tuple[str, ...] = ()

    @property
    def loses_something(self) -> bool:
        return bool(
            self.lost_circles or self.lost or self.lost_spending or self.lost_blossom_spaces
        )


def weigh(before: Progress, changed: Campaign) -> Correction:
    after = replay(changed)
    floor, still_checked = keeping(before, len(changed.games)), set(after.checked)
    trimmed, lost_spending = _without_lost_spending(before, after)
    return Correction(
        lost_circles=tuple(circle for circle in before.checked if circle not in still_checked),
        lost=before.gains_since(after),
        recalculated=with_checked(trimmed, after.checked),
        keeping_progress=replace(changed, checkpoints=merged((*changed.checkpoints, floor))),
        lost_waiting=max(0, before.to_place - after.to_place) if after.ways_ahead else 0,
        lost_spending=lost_spending,
        lost_blossom_spaces=tuple(
            s for s in before.blossom_spaces if s not in after.blossom_spaces
        ),
    )


def _without_lost_spending(
    before: Progress, after: Progress
) -> tuple[Campaign, tuple[Spending, ...]]:
    """Games get back the blossoms that buy nothing now. Spaces and goals are listed apart."""
    earlier = {o.game.id: Counter(o.purse.paid) for o in before.outcomes if o.purse}
    campaign, lost = after.campaign, list[Spending]()
    for outcome in after.outcomes:
        game, paid = outcome.game, outcome.purse.paid if outcome.purse else ()
        if gone := (earlier.get(game.id, Counter()) & Counter(game.wrap_up.spent)) - Counter(paid):
            campaign = edit_game(campaign, replace(game, wrap_up=replace(game.wrap_up, spent=paid)))
            lost += (one for one in gone.elements() if one.use not in (Use.SPACE, Use.GOAL))
    return campaign, tuple(lost)
