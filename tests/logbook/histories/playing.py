"""Deeds of an evening: sheets, checkmarks and blossoms."""

from dataclasses import replace

from companion.logbook import blossoms as spending
from companion.logbook import correcting, paper, scoring, unlocking
from companion.rules.campaign import blossoms
from companion.rules.campaign.paper import PaperSheet
from tests.logbook.histories.changing import settle
from tests.logbook.histories.family import NEXT, deed


@deed(0, first=2)
async def copy_paper(family, phone):
    if not paper.can_continue(phone.campaign):
        return None
    edition = phone.now.edition
    places = ("gift", "calligrapher", "drinks") if edition.blossoms else ("deer", "circus")
    sheet = PaperSheet(
        family.dice.randint(1, 3), unplaced=family.dice.randrange(3), edition=edition
    )
    for place in family.dice.sample(places, 2):
        sheet = sheet.toggle_place(place)
    return await paper.continue_campaign(phone.book, phone.campaign, sheet)


@deed(6, first=1)
async def score(family, phone):
    sheet = family.sheet(phone.now.kit)
    game = replace(sheet.game, players=phone.campaign.players)
    await scoring.save_game(phone.book, phone.now, replace(sheet, game=game))
    if family.dice.random() < 0.6:
        await place(family, phone)


@deed(2, first=1)
async def leave_a_sheet(family, phone):
    """Fills in the next game's sheet, sometimes with the game that another phone has saved."""
    sheet, games = family.sheet(phone.now.kit), family.dice.choice(family.phones).campaign.games
    if games and games[-1].total and family.dice.random() < 0.5:
        sheet = sheet.with_total(games[-1].total).with_date(games[-1].played_on)
    phone.book.drafts.put(NEXT, sheet)


@deed(3)
async def save_the_sheet(family, phone):
    """A sheet that came in a file may be used for quite another game."""
    if sheet := phone.book.drafts.get(NEXT):
        if family.dice.random() < 0.5:
            sheet = sheet.with_total(family.dice.randint(60, 300)).with_date(family.day())
        await scoring.save_game(phone.book, phone.now, sheet)


@deed(1)
async def save_under_one_id(family, phone):
    """Up to version 1.2, the sheet in a file gave two phones' next games one id."""
    key = family.sheet(phone.now.kit).game.id
    for one in family.phones[:2]:
        sheet = family.sheet(one.now.kit)
        changed = replace(sheet.finished(), id=key)
        await one.book.commit(
            (one.campaign, replace(one.campaign, games=(*one.campaign.games, changed)))
        )
        one.last = None


@deed(3)
async def place(family, phone):
    if ways := list(phone.now.ways_ahead):
        return await unlocking.head_for(phone.book, phone.now, family.dice.choice(ways))
    return None


@deed(2)
async def uncheck(family, phone):
    now = phone.now
    spaces = [s for s in now.blossom_spaces if not blossoms.is_from_paper(now, s)]
    if spaces and family.dice.random() < 0.5:
        return await spending.uncheck(phone.book, now, family.dice.choice(spaces))
    if circles := now.checked[len(now.track.forced) :]:
        return await unlocking.uncheck_circle(phone.book, now, family.dice.choice(circles))
    return None


@deed(6)
async def spend(family, phone):
    now, dice = phone.now, family.dice
    purses = [outcome.purse for outcome in now.outcomes if outcome.purse and outcome.purse.left]
    if not purses:
        return await place(family, phone)
    purse = dice.choice((purses[-1], dice.choice(purses)))
    buttons = [[one] for one in blossoms.offers(now, purse)]
    buttons += (blossoms.steps_along(purse, goal.way) for goal in blossoms.ways_on(now, purse))
    if not buttons:
        return None
    shown = dice.choice(buttons)
    change = await spending.spend(phone.book, now, purse, *shown)
    after = phone.now.outcome(purse.game.id).purse
    assert purse.left - after.left == sum(one.blossoms for one in shown)
    assert after.paid == (*purse.paid, *shown)
    return change


@deed(3)
async def wrap_up(family, phone):
    now, dice = phone.now, family.dice
    if collectors := blossoms.collectors_to_choose(now):
        return await spending.choose_collector(phone.book, now, dice.choice(collectors))
    outcome = dice.choice(now.outcomes[-2:])
    if not (purse := outcome.purse):
        return None
    if purse.ready and dice.random() < 0.5:
        proposal = spending.propose_played(now, outcome, dice.choice(purse.ready))
    elif purse.has_calligrapher and dice.random() < 0.6:
        proposal = spending.propose_surrounded(now, outcome, not purse.game.wrap_up.surrounded)
    elif purse.paid and dice.random() < 0.5:
        proposal = spending.propose_refund(now, outcome, dice.choice(purse.paid))
        return await correcting.apply(phone.book, proposal)
    else:
        proposal = spending.propose_collected(now, outcome, dice.randrange(40))
    return await settle(family, phone, proposal)


@deed(2)
async def unsave(family, phone):
    if scoring.can_take_back(phone.book, phone.now, phone.campaign.games[-1].id):
        await scoring.take_back(phone.book, phone.now)
        if family.dice.random() < 0.5:
            phone.book.drafts.put(NEXT, None)
