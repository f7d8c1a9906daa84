"""Deeds that change the past."""

from dataclasses import replace

from companion.logbook import correcting
from companion.rules.campaign.paper import with_space_toggled
from companion.rules.records.campaign import KeptProgress
from companion.rules.sheet.sheet import Sheet
from tests.logbook.histories.belongings import held
from tests.logbook.histories.family import deed


async def settle(family, phone, proposal, keep=None):
    """What the players keep, or are not asked about, stays."""
    before, asks = phone.now, proposal.correction.loses_something
    keep = asks and (family.dice.random() < 0.6 if keep is None else keep)
    on_sheets = phone.on_sheets
    change = await correcting.apply(phone.book, proposal, keep)
    if proposal.deed is correcting.Deed.EDIT:
        # A saved edit is over. What its questions have turned down does not return with Undo.
        family.give_up(on_sheets - phone.belongings)
    now = phone.now
    if keep or not asks:
        assert held(now) >= held(before)
        assert now.track.reached(now.checked) >= set(before.checked)
        spent = {game.id: game.wrap_up.spent for game in before.campaign.games}
        assert all(g.wrap_up.spent == spent.get(g.id, ()) for g in now.campaign.games)
    if keep:
        assert now.used_cards == before.used_cards
    return change


def edited(family, now, outcome):
    game, dice = outcome.game, family.dice
    fields = dice.choice(
        (
            {"entries": family.sheet(now.kit_for(outcome)).finished().entries},
            {"entries": tuple(replace(e, points=e.points // 2, parts=None) for e in game.entries)},
            {"played_on": family.day()},
            {"counts": not game.counts},
        )
    )
    return correcting.propose_edit(now, outcome, Sheet.of(replace(game, **fields), now.edition))


@deed(9)
async def change_the_past(family, phone):
    now, dice = phone.now, family.dice
    outcome = dice.choice(now.outcomes)
    match dice.choice(("edit", "edit", "delete", "delete", "insert", "move", "boxes")):
        case "edit":
            proposal = edited(family, now, outcome)
        case "delete":
            proposal = correcting.propose_delete(now, outcome)
        case "insert":
            proposal = correcting.propose_insert(now, outcome, family.sheet(outcome.kit))
        case "boxes" if now.edition.blossoms:
            proposal = correcting.propose_free_boxes(now, not now.campaign.free_boxes)
        case _:
            proposal = correcting.propose_move(now, outcome, dice.randint(1, len(now.outcomes)))
    return await settle(family, phone, proposal)


@deed(3)
async def there_and_back(family, phone):
    before, dice = phone.now, family.dice
    old = dice.choice(before.outcomes)
    is_move = dice.random() < 0.5
    to = dice.randint(1, len(before.outcomes))
    there = correcting.propose_move(before, old, to) if is_move else edited(family, before, old)
    await settle(family, phone, there, keep=True)
    now, outcome = phone.now, phone.now.outcome(old.game.id)
    back = (
        correcting.propose_move(now, outcome, old.number)
        if is_move
        else correcting.propose_edit(now, outcome, Sheet.of(old.game, now.edition))
    )
    # What only the detour has brought goes again, unless something had to be kept on it.
    has_kept = there.correction.loses_something
    on_the_detour = phone.belongings
    await settle(family, phone, back, keep=has_kept)
    # Another phone may have entered the very score that is given up here.
    family.give_up(on_the_detour - phone.belongings)
    after = phone.now
    assert after.earned == before.earned
    assert after.checked[: len(before.checked) if has_kept else None] == before.checked
    # An answer goes with its question.
    assert [replace(g, hand_marks=()) for g in after.campaign.games] == [
        replace(g, hand_marks=()) for g in before.campaign.games
    ]
    if not has_kept:
        assert replace(after.campaign, games=()) == replace(before.campaign, games=())


@deed(3)
async def entry(family, phone):
    now, copied, dice = phone.now, phone.campaign.paper, family.dice
    if now.campaign.kept:
        proposal = correcting.propose_kept(now, KeptProgress(dice.choice(now.campaign.kept).after))
    elif copied and now.edition.blossoms and dice.random() < 0.5:
        space = dice.choice(now.edition.blossoms.track.spaces)
        proposal = correcting.propose_paper(now, with_space_toggled(copied, now.edition, space))
    elif copied:
        changed = replace(copied, checkmarks=max(0, copied.checkmarks + dice.randint(-4, 4)))
        proposal = correcting.propose_paper(now, dice.choice((changed, changed, None)))
    else:
        return None
    return await settle(family, phone, proposal, keep=False)
