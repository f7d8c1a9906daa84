"""Creating, changing and deleting groups."""

from collections.abc import Iterable
from dataclasses import replace

from companion.logbook.book import Change, Group, Logbook
from companion.messages import Message, Refusal
from companion.rules import limits
from companion.rules.campaign import Campaign, new_id


def find_group(book: Logbook, name: str) -> Group | None:
    key = limits.name_key(" ".join(name.split()))
    return next((group for group in book.groups() if limits.name_key(group.name) == key), None)


def unused_name(name: str, taken: Iterable[str]) -> str:
    """The name itself if it is free, or else with the lowest free number after it."""
    keys = {limits.name_key(other) for other in taken}
    candidate, number = name, 1
    while limits.name_key(candidate) in keys:
        number += 1
        suffix = f" ({number})"
        candidate = name[: limits.MAX_NAME - len(suffix)].rstrip() + suffix
    return candidate


def described(
    book: Logbook, campaign: Campaign, name: str, players: Iterable[str], add_ons: Iterable[str]
) -> Campaign:
    """Names are unique, because imports and the command line find a group by its name."""
    name = limits.clean_name(name)
    namesake = find_group(book, name)
    if namesake and namesake.id != campaign.id and name != campaign.name:
        raise Refusal(Message("There is already a group called “{name}”.", name=namesake.name))
    return replace(
        campaign, name=name, players=limits.clean_players(players), add_ons=frozenset(add_ons)
    )


async def create_group(
    book: Logbook, name: str, players: Iterable[str] = (), add_ons: Iterable[str] = ()
) -> str:
    campaign = described(book, Campaign(new_id(), ""), name, players, add_ons)
    await book.commit((None, campaign))
    return campaign.id


async def edit_group(
    book: Logbook, seen: Campaign, name: str, players: Iterable[str], add_ons: Iterable[str]
) -> Change:
    return await book.commit((seen, described(book, seen, name, players, add_ons)))


async def start_again(book: Logbook, seen: Campaign) -> str:
    name = unused_name(seen.name, (group.name for group in book.groups()))
    return await create_group(book, name, seen.players, seen.add_ons)


async def set_archived(book: Logbook, seen: Campaign, archived: bool) -> Change:
    return await book.commit((seen, replace(seen, archived=archived)))


async def delete_group(book: Logbook, seen: Campaign) -> Change:
    return await book.commit((seen, None))
