"""Games, campaigns and corrections for Hypothesis, which shrinks a failure to a short story."""

from dataclasses import replace

import pytest
from hypothesis import strategies as st

from companion.rules.campaign import blossoms, corrections, placing
from companion.rules.campaign.paper import PaperSheet
from companion.rules.campaign.replay import replay
from companion.rules.edition.lines import Input
from companion.rules.editions import DEFAULT, EDITIONS
from companion.rules.records.campaign import Campaign, Game, new_id
from companion.rules.records.wrap_up import Spending
from companion.rules.sheet.sheet import Sheet

# The editions' keys as parameters. Histories with blossoms take several times as long to make up.
EDITION_KEYS = [
    pytest.param(key, marks=[pytest.mark.slow] if edition.blossoms else [])
    for key, edition in EDITIONS.items()
]


@st.composite
def games(draw, kit):
    """A total, or a sheet with a few of the lines that this kit has."""
    sheet = Sheet(Game(new_id(), counts=draw(st.integers(0, 9)) < 9), edition=kit.edition)
    blossom_line = kit.edition.blossoms and kit.edition.blossoms.line
    if draw(st.booleans()):
        return sheet.with_total(draw(st.integers(0, 420))).finished()
    for line in draw(st.lists(st.sampled_from(kit.lines(frozenset())), max_size=8, unique=True)):
        rule = kit.edition.pad.lines[line]
        if rule.input in (Input.MARKERS, Input.BUILDING):
            sheet = sheet.toggle_every_marker(kit, line)
        else:
            most = rule.ceiling // rule.each if rule.ceiling else 20
            sheet = sheet.with_number(line, 0, draw(st.integers(0, most)))
    if blossom_line and not kit.is_locked(blossom_line):
        sheet = sheet.with_number(blossom_line, 0, 50 - draw(st.integers(0, 50)))
    return sheet.finished()


@st.composite
def blossom_deeds(draw, now):
    """The campaign after one thing that can be done with the newest game's wrap-up."""
    purse, outcome = blossoms.open_purse(now), now.outcomes[-1]
    if collectors := blossoms.collectors_to_choose(now):
        return replace(now.campaign, first_collector=draw(st.sampled_from(collectors)))
    if purse and purse.collected is None:
        return blossoms.with_wrap_up(now.campaign, outcome, collected=50 - draw(st.integers(0, 50)))
    spaces = [space for space in now.blossom_spaces if not blossoms.is_from_paper(now, space)]
    if spaces and draw(st.integers(0, 7)) == 7:
        unchecked = blossoms.uncheck(now, draw(st.sampled_from(spaces)))
        return corrections.weigh(now, unchecked).recalculated
    if not purse:
        return now.campaign
    said = {"played": frozenset(purse.ready), "surrounded": purse.has_calligrapher or None}
    told = blossoms.with_wrap_up(now.campaign, outcome, **said)
    if told != now.campaign:
        return told
    # Spending is slow, so only what is drawn is paid for.
    ways = blossoms.trail(now).ways_ahead.values()
    affordable = [way for way in ways if blossoms.steps_along(purse, way[:1])]
    wanted = draw(st.sampled_from([*blossoms.offers(now, purse)[::-1], *affordable[::-1], ()]))
    steps = [wanted] if isinstance(wanted, Spending) else blossoms.steps_along(purse, wanted)
    return blossoms.spend(now, purse, *steps) if steps else now.campaign


@st.composite
def histories(draw, edition=DEFAULT):
    """The campaign after each game, spending, placing, unchecking and ruling."""
    crew = Campaign("id", "Crew", edition_key=edition.key)
    if edition.blossoms:
        # A few games seldom get from an empty sheet to the blossoms.
        place = draw(st.sampled_from(("gift", "calligrapher", "box_3", "start")))
        crew = replace(crew, free_boxes=draw(st.booleans()))
        if place != "start":
            crew = PaperSheet(edition=crew.edition).toggle_place(place).copied_to(crew)
    steps = [replay(crew)]

    def step(campaign):
        if campaign is not steps[-1].campaign:
            steps.append(replay(campaign))
        return steps[-1]

    for number in range(1, draw(st.integers(1, 9)) + 1):
        now = step(corrections.add_game(steps[-1].campaign, draw(games(steps[-1].kit))))
        for _ in range(3 if edition.blossoms else 0):
            now = step(draw(blossom_deeds(now)))
        if now.to_place and now.ways_ahead:
            way = draw(st.sampled_from(list(now.ways_ahead.values())))
            now = step(placing.check(now, way[: now.to_place]))
        if now.campaign.circles and draw(st.integers(0, 5)) == 5:
            now = step(placing.uncheck(now, draw(st.sampled_from(now.campaign.circles))))
        if draw(st.integers(0, 5)) == 5:
            goal = draw(st.sampled_from(list(edition.goals)))
            step(corrections.mark_by_hand(now.campaign, number, goal, draw(st.booleans())))
    return steps


@st.composite
def corrected(draw, edition=DEFAULT):
    """A campaign, a weighed change to its past, and a function that makes the reverse change."""
    before = draw(histories(edition))[-1]
    while before.to_place and before.ways_ahead:
        way = next(iter(before.ways_ahead.values()))
        before = replay(placing.check(before, way[: before.to_place]))
    number, other = (draw(st.integers(1, len(before.outcomes))) for _ in range(2))
    old, new = before.campaign.games[number - 1], draw(games(before.outcomes[number - 1].kit))
    changes = {
        "edit": (
            corrections.edit_game(before.campaign, replace(new, id=old.id)),
            lambda c: corrections.edit_game(c, old),
        ),
        "delete": (
            corrections.delete_game(before.campaign, number),
            lambda c: corrections.insert_game(c, old, number),
        ),
        "insert": (
            corrections.insert_game(before.campaign, new, number),
            lambda c: corrections.delete_game(c, number),
        ),
        "move": (
            corrections.move_game(before.campaign, number, other),
            lambda c: corrections.move_game(c, other, number),
        ),
    }
    changed, reverse = changes[draw(st.sampled_from(list(changes)))]
    return before, corrections.weigh(before, changed), reverse
