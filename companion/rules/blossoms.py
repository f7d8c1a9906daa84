"""Spending a game's blossoms, and taking that back."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate
from typing import Any

from companion.messages import Message, Refusal
from companion.rules import route
from companion.rules.campaign import Campaign
from companion.rules.corrections import edit_game
from companion.rules.edition import Blossoms
from companion.rules.graph import Track
from companion.rules.progress import Outcome, Progress, Reason
from companion.rules.purse import Purse
from companion.rules.route import Heading
from companion.rules.wrap_up import Spending, Use


@dataclass(frozen=True)
class Trail:
    """Where a group stands on the blossom track."""

    rules: Blossoms
    track: Track
    checked: tuple[str, ...]
    destination: str | None
    ways_ahead: dict[str, tuple[str, ...]]


@lru_cache(maxsize=1)
def trail(progress: Progress) -> Trail | None:
    if not (rules := progress.edition.blossoms):
        return None
    checked, destination = progress.blossom_spaces, progress.campaign.blossom_destination
    return Trail(rules, rules.track, checked, destination, rules.track.ways_ahead(checked))


def open_purse(progress: Progress) -> Purse | None:
    """The newest game's. Its blossoms lapse when the next is saved."""
    return progress.outcomes[-1].purse if progress.outcomes else None


def offers(progress: Progress, purse: Purse) -> list[Spending]:
    """What the blossoms that are left can buy, apart from spaces."""
    wanted = (
        *((Use.GOAL, goal) for goal in progress.kit.open_goals),
        *((Use.RECHARGE, card) for card in purse.rules.single_use),
        *([(Use.CHECKMARK, "")] if progress.ways_ahead else []),
    )
    prices = ((use, key, purse.price(use, key)) for use, key in wanted)
    return [
        Spending(use, key, price) for use, key, price in prices if price and price <= purse.left
    ]


def steps_along(purse: Purse | None, way: tuple[str, ...]) -> list[Spending]:
    """As far as the blossoms that are left go."""
    if purse is None:
        return []
    steps = [Spending(Use.SPACE, space, purse.rules.price_of(space)) for space in way]
    costs = accumulate(step.blossoms for step in steps)
    return [step for step, cost in zip(steps, costs, strict=True) if cost <= purse.left]


def ways_on(progress: Progress, purse: Purse) -> list[Heading]:
    """Where that game's blossoms can lead: to the destination, or to each place at a fork."""
    track, destination = purse.rules.track, progress.campaign.blossom_destination
    later = set(progress.blossom_spaces).difference(purse.spaces)
    free = {p: way for p, way in track.ways_ahead(purse.spaces).items() if later.isdisjoint(way)}
    ahead = Trail(purse.rules, track, purse.spaces, destination, free)
    goal = route.heading(ahead)
    return [
        one for one in ([goal] if goal else route.choices(ahead)) if steps_along(purse, one.way)
    ]


def can_spend(progress: Progress) -> bool:
    purse = open_purse(progress)
    return bool(purse and purse.left and (offers(progress, purse) or ways_on(progress, purse)))


def with_wrap_up(campaign: Campaign, outcome: Outcome, **fields: Any) -> Campaign:
    game = outcome.game
    return edit_game(campaign, replace(game, wrap_up=replace(game.wrap_up, **fields)))


def spend(progress: Progress, purse: Purse, *spendings: Spending) -> Campaign:
    # What a correction has left unpaid must not hold up the new.
    costs = accumulate(one.blossoms for one in purse.game.wrap_up.spent)
    earlier = purse.game.wrap_up.spent[: sum(cost <= (purse.collected or 0) for cost in costs)]
    for spending in spendings:
        if spending.blossoms > purse.left:
            raise Refusal(
                Message(
                    "Too few blossoms: this takes {price}, and the game has {left} left.",
                    price=spending.blossoms,
                    left=purse.left,
                )
            )
        paid, purse = purse.paid, purse.after(spending)
        if purse.paid == paid:
            raise Refusal(Message("This game’s blossoms cannot pay for that."))
    wrap_up = replace(purse.game.wrap_up, spent=(*earlier, *spendings))
    return edit_game(progress.campaign, replace(purse.game, wrap_up=wrap_up))


def head_for(progress: Progress, purse: Purse | None, place: str) -> Campaign:
    """Remembers the place, and spends that game's blossoms on the way there."""
    steps = steps_along(purse, purse.rules.track.cheapest_way(purse.spaces, place) if purse else ())
    campaign = spend(progress, purse, *steps) if purse and steps else progress.campaign
    return replace(campaign, blossom_destination=place)


def take_back(campaign: Campaign, outcome: Outcome, *spendings: Spending) -> Campaign:
    spent = list(reversed(outcome.game.wrap_up.spent))
    for spending in spendings:
        spent.remove(spending)
    return with_wrap_up(campaign, outcome, spent=tuple(reversed(spent)))


def uncheck(progress: Progress, space: str) -> Campaign:
    """Also whatever is then cut off. Each game gets its own blossoms back."""
    campaign, ahead = progress.campaign, trail(progress)
    gone = set(ahead.checked).difference(ahead.track.without(ahead.checked, space)) if ahead else ()
    for outcome in progress.outcomes:
        bought = [one for one in outcome.game.wrap_up.spent if one.use is Use.SPACE]
        if undone := [one for one in bought if one.key in gone]:
            campaign = take_back(campaign, outcome, *undone)
    kept = (
        replace(c, blossom_spaces=c.blossom_spaces.difference(gone)) for c in campaign.checkpoints
    )
    return replace(campaign, checkpoints=tuple(kept))


def collectors_to_choose(progress: Progress) -> tuple[str, ...]:
    """None if the table has settled its first one by hand or on paper."""
    rules = progress.edition.blossoms
    if rules is None or progress.campaign.first_collector:
        return ()
    by_hand = (Reason.RULING, Reason.CHECKPOINT)
    if any(u.key in rules.collectors and u.reason in by_hand for u in progress.unlocks):
        return ()
    return tuple(key for key in rules.collectors if key in progress.kit.open_goals)
