"""Games and campaigns for tests, written as briefly as they would be said."""

from dataclasses import replace
from random import Random

from companion.logbook.demo import filled_sheet
from companion.rules.campaign import corrections, placing
from companion.rules.campaign.replay import replay
from companion.rules.edition.lines import OTHER
from companion.rules.editions import DEFAULT, base
from companion.rules.editions.base import BASE
from companion.rules.records.campaign import Campaign, Entry, Game, new_id


def game(total=None, edition=DEFAULT, **given):
    """A line is given as points or as a list of parts. `total` adds `other` points to reach it."""
    lines = edition.pad.lines
    fields = {name: given.pop(name) for name in list(given) if name not in lines}
    entries = [
        Entry(line, value)
        if isinstance(value, int)
        else Entry(line, sum(value) * lines[line].each, tuple(value))
        for line, value in given.items()
    ]
    if total is not None:
        entries.append(Entry(OTHER, total - sum(entry.points for entry in entries)))
    return Game(new_id(), entries=tuple(entries), **fields)


def reference_game():
    return game(
        forest=[4, 5, 6],
        grain=[5, 5, 6],
        village=[4, 6, 6],
        rail=[5, 6],
        river=[4, 5, 5, 6],
        forest_flags=[9],
        grain_flags=[],
        village_flags=[7],
        longest_rail=8,
        longest_river=11,
    )


def campaign(*games, to=(), name="Crew", edition=BASE.key, **fields):
    """A number stands for a total-only game. Checkmarks are spent on the places in `to`."""
    games = tuple(game(one) if isinstance(one, int) else one for one in games)
    result = Campaign(new_id(), name, games=games, edition_key=edition, **fields)
    for place in to:
        progress = replay(result)
        result = placing.check(progress, progress.ways_ahead[place])
    return result


def played(*games, **options):
    return replay(campaign(*games, **options))


def random_game(kit, dice):
    sheet = filled_sheet(kit, dice.uniform(0.4, 1), dice)
    one = game(sheet.total) if dice.random() < 0.15 else sheet.finished()
    return replace(one, counts=dice.random() > 0.1)


def random_steps(seed, games=12):
    """The campaign after each game, placing, unchecking and ruling of a random group."""
    dice = Random(seed)
    progress = played()
    for _ in range(games):
        yield (
            progress := replay(
                corrections.add_game(progress.campaign, random_game(progress.kit, dice))
            )
        )
        for _ in range(dice.randint(0, progress.to_place)):
            places = BASE.track.reached(progress.checked)
            free = [c for c in BASE.track.spaces if c not in places]
            dice.shuffle(free)
            circle = next(c for c in free if BASE.track.can_check(progress.checked, c))
            yield (progress := replay(placing.check(progress, [circle])))
        if progress.campaign.circles and dice.random() < 0.2:
            circle = dice.choice(progress.campaign.circles)
            yield (progress := replay(placing.uncheck(progress, circle)))
        if dice.random() < 0.1:
            goal, number = dice.choice(list(base.GOALS)), len(progress.outcomes)
            ruled = corrections.mark_by_hand(progress.campaign, number, goal, dice.random() < 0.5)
            yield (progress := replay(ruled))


def random_campaign(seed, games=12):
    *_, last = random_steps(seed, games)
    return last
