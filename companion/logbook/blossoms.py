"""The steps after a game with blossoms: cards, the Calligrapher, spending, the first collector."""

from dataclasses import replace

from companion.logbook.book import Change, Logbook
from companion.logbook.correcting import Proposal, propose
from companion.logbook.evening import advance
from companion.rules.campaign import blossoms, corrections
from companion.rules.campaign.progress import Outcome, Progress
from companion.rules.campaign.purse import Purse
from companion.rules.records.wrap_up import Spending


async def spend(book: Logbook, seen: Progress, purse: Purse, *spendings: Spending) -> Change:
    return await advance(book, seen, blossoms.spend(seen, purse, *spendings))


async def head_for(book: Logbook, seen: Progress, purse: Purse | None, place: str) -> Change:
    return await advance(book, seen, blossoms.head_for(seen, purse, place))


async def uncheck(book: Logbook, seen: Progress, space: str) -> Change:
    return await book.commit((seen.campaign, propose_uncheck(seen, space).correction.recalculated))


async def choose_collector(book: Logbook, seen: Progress, collector: str | None) -> Change:
    return await advance(book, seen, replace(seen.campaign, first_collector=collector))


# Each proposal below may take back what was built on the old value.


def propose_uncheck(seen: Progress, space: str) -> Proposal:
    return propose(seen, blossoms.uncheck(seen, space))


def propose_played(seen: Progress, outcome: Outcome, card: str) -> Proposal:
    """Proposes to switch whether the single-use card was played."""
    played = outcome.game.wrap_up.played ^ {card}
    return propose(seen, blossoms.with_wrap_up(seen.campaign, outcome, played=played))


def propose_surrounded(seen: Progress, outcome: Outcome, surrounded: bool) -> Proposal:
    return propose(seen, blossoms.with_wrap_up(seen.campaign, outcome, surrounded=surrounded))


def propose_collected(seen: Progress, outcome: Outcome, collected: int) -> Proposal:
    return propose(seen, blossoms.with_collected(seen.campaign, outcome, collected))


def propose_refund(seen: Progress, outcome: Outcome, *spendings: Spending) -> Proposal:
    return propose(seen, corrections.without_spending(seen.campaign, outcome.game, spendings))
