"""Changing the past, and what that would cost."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from companion.messages import Message, Refusal
from companion.rules.campaign.kept_progress import with_progress_kept
from companion.rules.campaign.placing import with_checked
from companion.rules.campaign.progress import Outcome, Progress, Unlock
from companion.rules.campaign.replay import replay
from companion.rules.records.campaign import (
    Campaign,
    Game,
    HandMark,
    KeptProgress,
    one_for_each_place,
)
from companion.rules.records.wrap_up import Spending, Use


def _expect_game(campaign: Campaign, number: int) -> None:
    if not 1 <= number <= len(campaign.games):
        raise Refusal(Message("Choose a game number from 1 to {last}.", last=len(campaign.games)))


def add_game(campaign: Campaign, game: Game) -> Campaign:
    return replace(campaign, games=(*campaign.games, game))


def edit_game(campaign: Campaign, game: Game) -> Campaign:
    games = tuple(game if old.id == game.id else old for old in campaign.games)
    return replace(campaign, games=games)


def insert_game(campaign: Campaign, game: Game, number: int) -> Campaign:
    """Inserts a game after any progress kept at this position, so that it is played with that."""
    kept = (replace(one, after=one.after + (one.after >= number)) for one in campaign.kept)
    games = (*campaign.games[: number - 1], game, *campaign.games[number - 1 :])
    return replace(campaign, games=games, kept=one_for_each_place(kept))


def delete_game(campaign: Campaign, number: int) -> Campaign:
    kept = (replace(one, after=one.after - (one.after >= number)) for one in campaign.kept)
    games = campaign.games[: number - 1] + campaign.games[number:]
    return replace(campaign, games=games, kept=one_for_each_place(kept))


def move_game(campaign: Campaign, number: int, to: int) -> Campaign:
    _expect_game(campaign, to)
    games = list(campaign.games)
    games.insert(to - 1, games.pop(number - 1))
    return replace(campaign, games=tuple(games))


def put_kept(campaign: Campaign, entry: KeptProgress) -> Campaign:
    """Replaces the kept progress at the entry's position. An empty entry removes it."""
    others = (other for other in campaign.kept if other.after != entry.after)
    return replace(campaign, kept=one_for_each_place((*others, entry)))


def without_spending(campaign: Campaign, game: Game, spendings: Iterable[Spending]) -> Campaign:
    """Removes these purchases from a game, the newest match first, whatever their stored price."""
    gone, spent = Counter(map(_without_price, spendings)), []
    for one in reversed(game.wrap_up.spent):
        if gone[_without_price(one)] < 1:
            spent.append(one)
        gone[_without_price(one)] -= 1
    wrap_up = replace(game.wrap_up, spent=tuple(reversed(spent)))
    return edit_game(campaign, replace(game, wrap_up=wrap_up))


def _without_price(spending: Spending) -> Spending:
    return spending if spending.use is Use.OTHER else spending._replace(blossoms=0)


def correct_game(before: Outcome, campaign: Campaign, game: Game) -> Campaign:
    """Replaces a game, and drops its answers to questions that the new sheet no longer raises."""
    still_asked = replay(edit_game(campaign, game)).outcomes[before.number - 1].asked
    settled = set(before.asked) - set(still_asked)
    hand_marks = tuple(mark for mark in game.hand_marks if mark.achievement not in settled)
    return edit_game(campaign, replace(game, hand_marks=hand_marks))


def has_placed_newest_checkmarks(progress: Progress) -> bool:
    campaign, last = progress.campaign, progress.outcomes[-1]
    paid_for = max((last.earned_before, *(entry.circles for entry in campaign.kept)))
    return bool(campaign.circles) and len(progress.checked) > paid_for


def builds_on_newest_game(progress: Progress) -> bool:
    """Whether players have since entered anything that depends on the newest game."""
    campaign, last = progress.campaign, progress.outcomes[-1]
    return bool(
        last.game.wrap_up.spent
        or any(entry.after == last.number for entry in campaign.kept)
        or any(hand_mark.achievement not in last.asked for hand_mark in last.game.hand_marks)
    )


def mark_by_hand(
    campaign: Campaign, number: int, achievement: str, unlocked: bool | None
) -> Campaign:
    """Sets a game's mark by hand on an achievement. None removes the mark."""
    _expect_game(campaign, number)
    game = campaign.games[number - 1]
    hand_marks = [mark for mark in game.hand_marks if mark.achievement != achievement]
    if unlocked is not None:
        hand_marks.append(HandMark(achievement, unlocked))
    return edit_game(campaign, replace(game, hand_marks=tuple(hand_marks)))


@dataclass(frozen=True)
class Correction:
    """A change to the past with what it would lose, and the two ways to settle it."""

    lost_circles: tuple[str, ...]
    lost: tuple[Unlock, ...]
    recalculated: Campaign
    keeping_progress: Campaign
    # Checkmarks that were waiting to be placed. They go either way, so they raise no question.
    lost_waiting: int = 0
    # What blossoms had paid for, except spaces and goals, which have their own fields.
    lost_spending: tuple[Spending, ...] = ()
    lost_blossom_spaces: tuple[str, ...] = ()

    @property
    def loses_something(self) -> bool:
        return bool(
            self.lost_circles or self.lost or self.lost_spending or self.lost_blossom_spaces
        )

    def goes_beyond_refund(self, refunded: Iterable[Spending]) -> bool:
        """Whether taking these payments back also unchecks places that they did not pay for."""
        own = {spending.key for spending in refunded}
        return bool(self.lost_circles) or not own.issuperset(self.lost_blossom_spaces)

    @property
    def goes_beyond_one_tick(self) -> bool:
        """Whether a tap on a paper copy loses more than the one space that it unchecks."""
        others = self.lost or self.lost_circles or self.lost_spending
        return bool(others) or len(self.lost_blossom_spaces) > 1


def weigh(before: Progress, changed: Campaign) -> Correction:
    """Works out what a change to the past would lose, and the campaign for either answer."""
    after, refunded = _refund_unfounded(before, changed)
    kept = with_progress_kept(before, changed)
    reached = after.track.reached(after.checked)
    lost_circles = tuple(circle for circle in before.checked if circle not in reached)
    lost_spaces = tuple(s for s in before.blossom_spaces if s not in after.blossom_spaces)
    lost = before.gains_since(after)
    spending = [one for one in refunded if one.use not in (Use.SPACE, Use.GOAL)]
    recharged = {one.key for one in spending if one.use is Use.RECHARGE}
    # A card may also be used again because the game that paid for it has gone or moved.
    spending += (
        Spending(Use.RECHARGE, card, 0)
        for card in sorted(after.used_cards - before.used_cards - recharged)
        if card in _recharged_cards(before)
        and _times_played(before, card) >= _times_played(after, card)
    )
    asks = lost_circles or lost_spaces or lost or spending
    if not asks:
        # A payment is refunded only when the players are asked.
        after = replay(changed)
    waiting = max(after.to_place, replay(kept).to_place) if asks else after.to_place
    return Correction(
        lost_circles=lost_circles,
        lost=lost,
        recalculated=with_checked(after.campaign, after.checked),
        keeping_progress=kept,
        lost_waiting=max(0, before.to_place - waiting) if after.ways_ahead else 0,
        lost_spending=tuple(spending),
        lost_blossom_spaces=lost_spaces,
    )


def _recharged_cards(progress: Progress) -> set[str]:
    purses = (outcome.purse for outcome in progress.outcomes if outcome.purse)
    kept = (card for entry in progress.campaign.kept for card in entry.ready_cards)
    return {*kept, *(card for purse in purses for card in purse.paid_for(Use.RECHARGE))}


def _times_played(progress: Progress, card: str) -> int:
    """Counts how often the players have said that the card was used."""
    paper = progress.campaign.paper
    games = (outcome.game for outcome in progress.outcomes if outcome.purse)
    return sum(card in g.wrap_up.played for g in games) + bool(paper and card in paper.used_cards)


def _refund_unfounded(before: Progress, changed: Campaign) -> tuple[Progress, list[Spending]]:
    """Refunds spending that the change leaves unfounded or cut off on the blossom track.

    Returns the progress and the refunds. Spending that a game kept through an earlier correction
    stays, unless that game loses more.
    """
    kept = {
        o.game.id: Counter(map(_without_price, o.purse.unfounded))
        for o in before.outcomes
        if o.purse
    }
    refunded = list[Spending]()
    while True:
        after = replay(changed)
        for outcome in after.outcomes:
            game, unfounded = outcome.game, outcome.purse.unfounded if outcome.purse else ()
            if not Counter(map(_without_price, unfounded)) - kept.get(game.id, Counter()):
                unfounded = ()
            cut_off = (
                one
                for one in (game.wrap_up.spent if outcome.purse else ())
                if one.use is Use.SPACE and one.key not in after.blossom_spaces
            )
            if gone := (*unfounded, *cut_off):
                changed = without_spending(changed, game, gone)
                refunded += gone
        if changed is after.campaign:
            return after, refunded
