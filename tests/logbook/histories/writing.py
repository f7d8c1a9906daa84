"""Deeds that write or picture something: notes, reminders, photos and names."""

from companion.logbook import groups, memories, players, unlocking
from companion.rules.records.players import renaming, roster
from tests.logbook.histories.family import deed


def _photo(family):
    picture = b"\xff\xd8\xff" + family.word().encode()
    return memories.Photo(picture, picture) if family.dice.random() < 0.85 else None


@deed(4)
async def note(family, phone):
    game = family.dice.choice(phone.campaign.games[-2:])
    # Two long notes together pass the limit of one.
    text = family.word() + "." * family.dice.choice((0, 0, 1500))
    return await memories.set_note(phone.book, phone.campaign, game.id, text)


@deed(3)
async def photograph_a_game(family, phone):
    game = family.dice.choice(phone.campaign.games[-2:])
    return await memories.set_photo(phone.book, phone.campaign, game.id, _photo(family))


@deed(3)
async def photograph_a_card(family, phone):
    card = min(phone.now.edition.cards)
    key = family.dice.choice((card, *phone.campaign.photos_of_card(card)))
    return await memories.set_card_photo(phone.book, phone.campaign, key, _photo(family))


@deed(2)
async def remind(family, phone):
    card = min(phone.now.edition.cards)
    return await unlocking.remind(phone.book, phone.now, card, family.word())


@deed(2)
async def mark(family, phone):
    now, dice = phone.now, family.dice
    goal, number = dice.choice(list(now.edition.goals)), dice.randint(1, len(now.outcomes))
    return await unlocking.mark_by_hand(phone.book, now, number, goal, dice.random() < 0.5)


@deed(2)
async def rename(family, phone):
    old = family.dice.choice(roster(phone.campaign)).name
    one = renaming(phone.campaign, old, family.dice.choice(("Maria", "Mimi", "Noah")))
    return await players.rename(phone.book, phone.campaign, one)


@deed(2)
async def describe(family, phone):
    campaign, dice = phone.campaign, family.dice
    if dice.random() < 0.3:
        return await groups.set_archived(phone.book, campaign, not campaign.archived)
    names = (*campaign.players[dice.randrange(2) :][:4], dice.choice(("Tom", "Ana")))
    name = dice.choice((campaign.name, family.word()))
    return await groups.edit_group(phone.book, campaign, name, names, ())
