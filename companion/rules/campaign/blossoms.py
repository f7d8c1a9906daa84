"""Spending a game's blossoms, and taking that back."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate
from typing import Any

from companion.messages import Message, Refusal
from companion.rules.campaign import destinations
from companion.rules.campaign.corrections import edit_game, without_spending
from companion.rules.campaign.destinations import WayAhead
from companion.rules.campaign.progress import Outcome, Progress, Reason
from companion.rules.campaign.purse import Purse
from companion.rules.edition.edition import Blossoms
from companion.rules.edition.track import Track
from companion.rules.records.campaign import Campaign, Entry, one_for_each_place
from companion.rules.records.wrap_up import Spending, Use


@dataclass(frozen=True)
class Trail:
    """Where a group stands on the blossom track."""

    blossoms: Blossoms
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
    """Returns the newest game's purse. Its blossoms lapse when the next game is saved."""
    return progress.outcomes[-1].purse if progress.outcomes else None


def offers(progress: Progress, purse: Purse) -> list[Spending]:
    """Lists what the remaining blossoms can buy, apart from spaces."""
    wanted = (
        *(Spending(Use.GOAL, goal, 0) for goal in progress.kit.open_goals),
        *(Spending(Use.RECHARGE, card, 0) for card in purse.blossoms.single_use),
        *([Spending(Use.CHECKMARK, "", 0)] if progress.ways_ahead or progress.ahead else []),
    )
    priced = (purse.priced(one) for one in wanted if is_for_sale(progress, purse, one))
    return [one for one in priced if one.blossoms <= purse.left]


def is_for_sale(progress: Progress, purse: Purse, spending: Spending) -> bool:
    """Whether the purse may buy this. It may not if a later entry of the history holds it."""
    number = progress.campaign.number_of(purse.game.id) or 0
    later = (entry for entry in progress.campaign.kept if entry.after >= number)
    match spending.use:
        case Use.SPACE:
            spaces = (*progress.blossom_spaces, *purse.spaces)
            is_wanted = purse.blossoms.track.can_check(spaces, spending.key)
        case Use.GOAL:
            is_wanted = spending.key in progress.kit.open_goals
        case Use.RECHARGE:
            is_wanted = not any(spending.key in entry.ready_cards for entry in later)
        case _:
            is_wanted = True
    return is_wanted and purse.allows(spending) and purse.priced(spending).blossoms > 0


def steps_along(purse: Purse | None, way: tuple[str, ...]) -> list[Spending]:
    """Returns the steps of the way that the remaining blossoms can pay for."""
    if purse is None:
        return []
    steps = [purse.priced(Spending(Use.SPACE, space, 0)) for space in way]
    costs = accumulate(step.blossoms for step in steps)
    return [step for step, cost in zip(steps, costs, strict=True) if cost <= purse.left]


def ways_on(progress: Progress, purse: Purse) -> list[WayAhead]:
    """Lists where the purse's blossoms can lead: the destination, or each place at a fork."""
    ahead = trail(progress)
    goal = ahead and destinations.heading(ahead)
    goals = [goal] if goal else destinations.choices(ahead) if ahead else []
    return [one for one in goals if steps_along(purse, one.way)]


def can_spend(progress: Progress) -> bool:
    purse = open_purse(progress)
    return bool(purse and purse.left and (offers(progress, purse) or ways_on(progress, purse)))


def track_in_turn(progress: Progress) -> destinations.OnTrack:
    """Returns the track to go on with: checkmarks while some wait, and then blossoms."""
    ahead, must_place = trail(progress), progress.to_place and progress.ways_ahead
    return ahead if ahead and not must_place and can_spend(progress) else progress


def asks_about_calligrapher(progress: Progress, outcome: Outcome) -> bool:
    """Whether to ask about him: if his checkmark is of use, or so that a yes can be undone."""
    has_use = outcome.game.wrap_up.surrounded or progress.has_use_for_checkmarks(outcome.number)
    return bool(outcome.purse and outcome.purse.has_calligrapher and has_use)


def with_wrap_up(campaign: Campaign, outcome: Outcome, **fields: Any) -> Campaign:
    game = outcome.game
    return edit_game(campaign, replace(game, wrap_up=replace(game.wrap_up, **fields)))


def with_collected(campaign: Campaign, outcome: Outcome, collected: int) -> Campaign:
    """Sets a game's blossoms, which score unless a typed or imported total includes them."""
    game, rules = outcome.game, campaign.edition.blossoms
    if not rules or (not game.entry(rules.line) and (game.total_only or game.origin)):
        return with_wrap_up(campaign, outcome, collected=collected)
    others = (entry for entry in game.entries if entry.line != rules.line)
    entries = (*others, Entry(rules.line, collected, (collected,)))
    wrap_up = replace(game.wrap_up, collected=None)
    return edit_game(campaign, replace(game, entries=entries, wrap_up=wrap_up))


def spend(progress: Progress, purse: Purse, *spendings: Spending) -> Campaign:
    paid = len(purse.paid)
    for spending in spendings:
        if not is_for_sale(progress, purse, spending):
            raise Refusal(Message("This game has too few blossoms for that."))
        if (price := purse.priced(spending).blossoms) > purse.left:
            raise Refusal(
                Message(
                    "Too few blossoms. You need {price}, and have {left} left.",
                    price=price,
                    left=purse.left,
                )
            )
        purse = purse.after(spending)
    wrap_up = replace(purse.game.wrap_up, spent=purse.game.wrap_up.spent + purse.paid[paid:])
    return edit_game(progress.campaign, replace(purse.game, wrap_up=wrap_up))


def head_for(progress: Progress, purse: Purse | None, place: str) -> Campaign:
    """Stores the destination, and spends the purse's blossoms on the way there."""
    ahead = trail(progress)
    steps = steps_along(purse, ahead.ways_ahead.get(place, ()) if ahead else ())
    campaign = spend(progress, purse, *steps) if purse and steps else progress.campaign
    return replace(campaign, blossom_destination=place)


def is_from_paper(progress: Progress, space: str) -> bool:
    paper = progress.campaign.paper
    return bool(paper and space in paper.blossom_spaces)


def uncheck(progress: Progress, space: str) -> Campaign:
    """Unchecks a space and all that it cuts off. Each game gets its own blossoms back."""
    if is_from_paper(progress, space):
        raise Refusal(Message("This was copied from paper. You can change that in History."))
    campaign, ahead = progress.campaign, trail(progress)
    gone = set(ahead.checked).difference(ahead.track.without(ahead.checked, space)) if ahead else ()
    for game in campaign.games:
        if undone := [
            one for one in game.wrap_up.spent if one.use is Use.SPACE and one.key in gone
        ]:
            campaign = without_spending(campaign, game, undone)
    kept = (
        replace(one, blossom_spaces=one.blossom_spaces.difference(gone)) for one in campaign.kept
    )
    return replace(campaign, kept=one_for_each_place(kept))


def collectors_to_choose(progress: Progress) -> tuple[str, ...]:
    """Lists the first collectors on offer: none if one was chosen, marked by hand or listed."""
    rules = progress.edition.blossoms
    if rules is None or progress.campaign.first_collector:
        return ()
    by_hand = (Reason.BY_HAND, Reason.LISTED)
    if any(u.key in rules.collectors and u.reason in by_hand for u in progress.unlocks):
        return ()
    return tuple(key for key in rules.collectors if key in progress.kit.open_goals)
