"""Games, campaigns and corrections for Hypothesis, which shrinks a failure to a short story."""

from dataclasses import replace

from hypothesis import strategies as st

from companion.rules import corrections, placing
from companion.rules.campaign import Campaign, Game, new_id
from companion.rules.editions import DEFAULT
from companion.rules.replay import replay
from companion.rules.sheet import Sheet
from companion.rules.vocabulary import Input


@st.composite
def games(draw, kit):
    """A total, or a sheet with a few of the lines that this kit has."""
    sheet = Sheet(Game(new_id(), counts=draw(st.integers(0, 9)) < 9), edition=kit.edition)
    if draw(st.booleans()):
        return sheet.with_total(draw(st.integers(0, 420))).finished()
    for line in draw(st.lists(st.sampled_from(kit.lines(frozenset())), max_size=8, unique=True)):
        rule = kit.edition.pad.lines[line]
        if rule.input in (Input.MARKERS, Input.BUILDING):
            sheet = sheet.toggle_all(line, kit)
        else:
            most = rule.ceiling // rule.each if rule.ceiling else 20
            sheet = sheet.with_number(line, 0, draw(st.integers(0, most)))
    return sheet.finished()


@st.composite
def histories(draw, edition=DEFAULT):
    """The campaign after each game, placing, unchecking and ruling."""
    steps = [replay(Campaign("id", "Crew", edition=edition.key))]

    def step(campaign):
        steps.append(replay(campaign))
        return steps[-1]

    for number in range(1, draw(st.integers(1, 9)) + 1):
        now = step(corrections.add_game(steps[-1].campaign, draw(games(steps[-1].kit))))
        if now.to_place and now.ways_ahead:
            way = draw(st.sampled_from(list(now.ways_ahead.values())))
            now = step(placing.check(now, way[: now.to_place]))
        if now.campaign.circles and draw(st.integers(0, 5)) == 5:
            now = step(placing.uncheck(now, draw(st.sampled_from(now.campaign.circles))))
        if draw(st.integers(0, 5)) == 5:
            goal = draw(st.sampled_from(list(edition.goals)))
            step(corrections.rule(now.campaign, number, goal, draw(st.booleans())))
    return steps


@st.composite
def corrected(draw):
    """A campaign, a weighed change to its past, and a function that makes the reverse change."""
    before = draw(histories())[-1]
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
            corrections.move_game(before, number, other),
            lambda c: corrections.move_game(replay(c), other, number),
        ),
    }
    changed, reverse = changes[draw(st.sampled_from(list(changes)))]
    return before, corrections.weigh(before, changed), reverse
