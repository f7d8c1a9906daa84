"""Creating, changing and deleting groups."""

from collections.abc import Iterable
from dataclasses import replace

from companion.logbook import numbered_names, rivals
from companion.logbook.book import Change, DraftKey, Group, Logbook, WriteOptions
from companion.rules.edition.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.records import limits
from companion.rules.records.campaign import Campaign, new_id
from companion.rules.records.naming import name_taken, unused_name
from companion.storage.copies.earlier_versions import Occasion


def find_group(book: Logbook, name: str) -> Group | None:
    key = limits.name_key(" ".join(name.split()))
    return next((group for group in book.groups() if limits.name_key(group.name) == key), None)


def with_details(
    book: Logbook, campaign: Campaign, name: str, players: Iterable[str], add_ons: Iterable[str]
) -> Campaign:
    """Gives a campaign its name, players and add-ons. Refuses a name that is empty or taken.

    Names are unique because imports and the command line find a group by its name.
    """
    name = limits.clean_name(name)
    namesake = find_group(book, name)
    if namesake and namesake.id != campaign.id and name != campaign.name:
        raise name_taken(namesake.name, namesake.archived)
    return replace(
        campaign, name=name, players=limits.clean_players(players), add_ons=frozenset(add_ons)
    )


def unsaved_group(
    book: Logbook, name: str, players: Iterable[str], add_ons: Iterable[str], edition: Edition
) -> Campaign:
    """Returns a new group without storing it. Refuses a name that is empty or taken."""
    blank = Campaign(new_id(), "", edition_key=edition.key, free_boxes=edition.free_boxes)
    return with_details(book, blank, name, players, add_ons)


async def create_group(
    book: Logbook,
    name: str,
    players: Iterable[str] = (),
    add_ons: Iterable[str] = (),
    edition: Edition = DEFAULT,
) -> str:
    campaign = unsaved_group(book, name, players, add_ons, edition)
    await book.commit((None, campaign))
    return campaign.id


async def edit_group(
    book: Logbook, seen: Campaign, name: str, players: Iterable[str], add_ons: Iterable[str]
) -> Change:
    edited, key = with_details(book, seen, name, players, add_ons), DraftKey(seen.id)
    waiting = book.drafts.get(key) if edited.players != seen.players else None
    drafts = {key: waiting.with_regulars(seen.players, edited.players)} if waiting else {}
    return await book.commit((seen, edited), drafts=drafts)


async def start_again(book: Logbook, seen: Campaign) -> str:
    """Creates a new campaign for the same players, which is compared with this one."""
    stem, _ = numbered_names.split(seen.name)
    name = unused_name(stem, (seen.name, stem, *(group.name for group in book.groups())))
    new = unsaved_group(book, name, seen.players, seen.add_ons, seen.edition)
    await book.commit((None, new), settings=lambda: rivals.setting_for_new_start(book, new, seen))
    return new.id


async def set_archived(book: Logbook, seen: Campaign, archived: bool) -> Change:
    return await book.commit((seen, replace(seen, archived=archived)))


async def delete_group(book: Logbook, seen: Campaign) -> Change:
    return await book.commit((seen, None), options=WriteOptions(version=Occasion.DELETION))
