"""Tonight's aims and the goals' reasons, as players read them."""

import re
from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from flet.controls.context import _context_page

from companion.logbook.demo import filled_sheet
from companion.rules.campaign import corrections, placing, spoilers
from companion.rules.campaign.replay import replay
from companion.rules.edition.lines import Input
from companion.rules.edition.ranks import rank_for
from companion.rules.editions.base import BASE
from companion.rules.editions.sakura import SAKURA
from companion.rules.evening import aims, reach
from companion.rules.evening.aims import GoalAim, ScoreAim
from companion.rules.records.campaign import Game, KeptProgress, new_id
from companion.rules.records.wrap_up import Spending, Use
from companion.rules.sheet import cells
from companion.rules.sheet.goal_verdicts import Verdict, judge
from companion.rules.sheet.sheet import Sheet
from companion.rules.stats.story import Highlight, StoryKind, Unit
from companion.ui.cards.unlocks import goal_words
from companion.ui.editions import words_of
from companion.ui.screens.campaign.tonight import tonight_card
from tests import sakura_examples as sakura
from tests.examples import campaign, game, played
from tests.ui.screen import _texts
from tests.ui.test_spoilers import BEYOND_BOX_1, IN_BOX_1

# A large zone, or a long rail or river, that a table can really hold.
MANY_TILES = 30


@pytest.fixture
async def page(start):
    """An open page, whose language the wording functions use."""
    return (await start()).session.page


def card_of(progress):
    return list(_texts(tonight_card(progress)))


def with_box_4_and_5(*games, **options):
    opened = KeptProgress(0, 0, frozenset({"hearts_desire", "on_the_road_to_success"}))
    return campaign(*games, kept=(opened,), **options)


def random_groups(edition, seed):
    """Yields a group after each game. It takes any way, and now and then marks a goal by hand."""
    dice, progress = Random(seed), played(edition=edition.key)
    for number in range(1, 15):
        yield progress
        sheet = filled_sheet(progress.kit, dice.uniform(0.5, 1), dice)
        one = sheet.with_total(sheet.total) if dice.random() < 0.2 else sheet
        progress = replay(corrections.add_game(progress.campaign, one.finished()))
        if dice.random() < 0.4:
            goal = dice.choice(progress.kit.open_goals or list(edition.goals))
            progress = replay(corrections.mark_by_hand(progress.campaign, number, goal, True))
        if progress.to_place and progress.ways_ahead:
            way = dice.choice(list(progress.ways_ahead.values()))
            progress = replay(placing.check(progress, way[: progress.to_place]))


def best_sheet(kit):
    """Fills each of the group's cells as high as the sheet takes it without a warning."""
    sheet = Sheet(Game(new_id()), edition=kit.edition)
    for line in kit.lines(frozenset()):
        rule = kit.edition.pad.lines[line]
        if rule.input in (Input.MARKERS, Input.BUILDING):
            sheet = sheet.toggle_every_marker(kit, line)
            continue
        counts = range(min(rule.keys or MANY_TILES, MANY_TILES), -1, -1)
        tries = (sheet.with_parts(line, [count] * kit.cells(line)) for count in counts)
        sheet = next(one for one in tries if cells.usual_most(one, line, kit) is None)
    return sheet


def is_accepted(goal, progress, witness):
    edition = progress.edition
    if edition.goals[goal].fee:
        purse = replay(corrections.add_game(progress.campaign, witness)).outcomes[-1].purse
        return not purse.after(Spending(Use.GOAL, goal, 0)).unfounded
    return judge(edition.goals[goal], witness, progress.earned, edition) is not Verdict.NOT_MET


def secrets(kit):
    """Hidden goals, locked score lines, and every card that the map shows without its effect."""
    words, lines = words_of(kit.edition), kit.edition.pad.lines
    names = {words.achievement(key) for key in spoilers.hidden_achievements(kit)}
    names |= {words.line(line) for line in lines if kit.is_locked(line)}
    names |= {words.achievement(key) for key in kit.edition.cards if key not in kit.achievements}
    # An open goal's card is in hand, and may name what it asks for.
    goals = [kit.edition.goals[key] for key in kit.open_goals]
    names -= {words.achievement(goal.key) for goal in goals}
    names -= {words.line(n.measure) for goal in goals for n in goal.needs if n.measure in lines}
    patterns = [rf"\b{re.escape(name)}\b" for name in names]
    if kit.edition is BASE and kit.boxes <= {1}:
        patterns += BEYOND_BOX_1 + (() if kit.boxes else (*IN_BOX_1, "heart"))
    return "|".join(patterns) or r"(?!)"


@pytest.mark.parametrize("edition", [BASE, SAKURA], ids=lambda edition: edition.key)
async def test_every_aim_can_be_met_and_no_word_spoils(page, edition):
    _context_page.set(page)
    aimed, blocked = set(), set()
    for progress in (one for seed in range(6) for one in random_groups(edition, seed)):
        kit, chosen = progress.kit, aims.tonight(progress)
        witness = best_sheet(kit).finished()
        possible = {goal for goal in kit.open_goals if is_accepted(goal, progress, witness)}
        assert possible == {goal for goal in kit.open_goals if not reach.lack(goal, kit)}
        assert len(set(chosen)) == 2
        for aim in chosen:
            if isinstance(aim, GoalAim):
                assert aim.goal in possible
                aimed.add(aim.goal)
            elif isinstance(aim, ScoreAim):
                assert aim.score <= witness.total
                assert aim.rank in (None, rank_for(aim.score, edition))
            else:
                assert witness.parts(aim.line)
        reasons = {goal: goal_words.obstacle(goal, kit, progress) for goal in kit.open_goals}
        assert {goal for goal, reason in reasons.items() if not reason} == possible
        blocked |= reasons.keys() - possible
        tasks = (goal_words.task(goal, kit) for goal in kit.open_goals)
        # A rank may share its name with a card.
        card = (re.sub("for the rank [^·]*", "", words) for words in card_of(progress))
        assert not re.findall(secrets(kit), "\n".join((*card, *tasks, *reasons.values())))
    assert len(aimed) >= 8
    assert len(blocked) >= 2


@pytest.mark.parametrize("cards", [(), ("deer",), ("deer", "farm"), ("deer", "farm", "castle")])
@pytest.mark.parametrize("goal", ["forest_cabin", "construction_site"])
def test_the_markers_that_may_be_missed_are_those_that_the_judge_allows(goal, cards):
    kit = played(113).kit
    kit = replace(kit, achievements=kit.achievements | {*cards, "castle"})
    asked = reach.markers_asked(BASE.goals[goal].needs[0], kit)
    owned = Counter((line, value) for line in asked.lines for value in kit.markers(line))
    for missed in {one for n in range(3) for one in combinations(owned.elements(), n)}:
        left = [*(owned - Counter(missed)).elements()]
        done = game(**{line: [v for on, v in left if on == line] for line in asked.lines})
        values = [value for _line, value in missed]
        if asked.count is None:
            is_allowed = sum(values) <= asked.spare
        else:
            is_allowed = len(left) >= asked.count and set(values) <= set(asked.may_miss)
        assert is_allowed == (judge(BASE.goals[goal], done, 0, BASE) is Verdict.MET)


async def test_tonight_reads_as_at_the_table(page):
    _context_page.set(page)
    last = game(194, grain=[4, 5, 5, 6, 6], forest=[4], village=[4], rail=[4], river=[4])
    shown = card_of(played(game(190), game(150, red_hearts=[6]), last))
    assert [words for words in shown if ", " in words] == [
        "Score 200, to win On the Road to Success · your best is 194",
        "Complete all six grain markers, to win Harvest Festival · you managed five",
    ]
    assert (shown[0], shown[-1]) == ("Tonight", "All 6 goals")


@pytest.mark.parametrize(
    ("edition", "cards", "goal", "task"),
    [
        (BASE, "", "hearts_desire", "Match six edges under one red heart"),
        (BASE, "deer", "forest_cabin", "All forest markers, but you may miss one 4, 5, 6 or 7"),
        (BASE, "deer", "construction_site", "Complete every marker"),
        (BASE, "deer farm", "construction_site", "All markers, but you may miss one 4, 5, 6 or 7"),
        (BASE, "deer farm castle", "construction_site", "Complete markers worth 157 points"),
        (BASE, "", "harbor", "Score 180, with a river of 12 tiles"),
        (SAKURA, "", "warehouse", "Complete four wraparound markers"),
        (SAKURA, "", "daimyo", "Complete markers worth 169 points"),
        (SAKURA, "", "pilgrim", "Score 45 points from cherry objectives and flags"),
        (SAKURA, "", "master_test", "Score 250, then pay 10 blossoms"),
        (SAKURA, "", "dam", "A river of 8 or more tiles, closed at both ends"),
        (SAKURA, "hot_springs", "bathing_monkeys", "2 closed springs"),
        (
            SAKURA,
            "temples extra_temple_a",
            "emperors_decree",
            "Temples with matching edges all round: 2",
        ),
    ],
)
async def test_a_goal_is_said_in_table_language(page, edition, cards, goal, task):
    _context_page.set(page)
    kit = played(120, edition=edition.key).kit
    assert goal_words.task(goal, kit.with_things(kit.things | set(cards.split()))) == task


async def test_a_missing_temple_is_named_as_the_map_prints_it(page):
    _context_page.set(page)

    def reason(goal, place):
        progress = replay(sakura.from_paper(place, ticked=("master_test", "daimyo")))
        return goal_words.obstacle(goal, progress.kit, progress)

    assert reason("poet", "box_3") == "Needs “Temples”, 5 checkmarks away"
    assert reason("emperors_decree", "bridges") == "Needs “+1 temple”, 4 checkmarks away"
    assert reason("poet", "bridges") == "Needs “+1 temple” 2 times, the next is 4 checkmarks away"
    assert reason("emperors_decree", "extra_temple_a") == ""


async def test_a_near_miss_names_its_unit(page):
    _context_page.set(page)
    told = (
        goal_words.near_miss(Highlight(StoryKind.SHORT_OF_GOAL, 1, "ship", u), BASE) for u in Unit
    )
    assert [*told] == [
        f"{short} short of Ship" for short in ("1 point", "One marker", "1 edge", "1 tile")
    ]


async def test_every_list_of_goals_gives_the_terrain_and_the_reason(start):
    crew = with_box_4_and_5(250, 250, 250, to=["signalman-shepherdess-4", "grain_tunnel"])
    heart = "Needs a third red heart, 4 checkmarks away"
    markers = "Needs more markers (yours add up to 150)"
    screen = await start(crew, at="achievements")
    screen.sees(heart, markers)
    await screen.go(f"/group/{crew.id}/play")
    screen.sees("Ship, 0 of 30 (River)", f"Golden Heart, {heart}", markers)
    await screen.go(f"/group/{crew.id}/score")
    screen.sees(
        "Ship: 0 of 30 (River)", "Harbor: 0 of 12 (River)", f"Golden Heart: {heart}", markers
    )
    await screen.tap("Goals and rules")
    screen.sees("Ship, Complete all six river markers, 0 of 30 (River)", heart, markers)


async def test_an_aim_opens_its_goal_and_the_link_leads_to_all_of_them(start):
    crew = with_box_4_and_5(game(250, grain=[4, 5, 5, 6, 6]))
    screen = await start(crew)
    _context_page.set(screen.session.page)
    card = tonight_card(screen.progress())
    screen.shell.panels.open(lambda: card)
    await screen.settle()
    await screen.tap("Complete all six grain markers")
    screen.sees("Harvest Festival", "Goal: 30 points from Grain objectives")
    screen.shell.panels.open(lambda: tonight_card(screen.progress()))
    await screen.settle()
    await screen.tap("All 11 goals")
    assert screen.shell.navigation.path == f"/group/{crew.id}/achievements"


async def test_a_sheet_counts_towards_a_goal_once_the_pieces_allow_it(start):
    screen = await start(with_box_4_and_5(250, 250, to=["deer"]), at="score")
    await screen.tap("All markers", "Village 4")
    screen.sees("Construction Site: 153 of 157")


async def test_another_edition_needs_no_words_of_its_own(page, tiny):
    _context_page.set(page)
    assert "Score 15 from dunes and their flags, to win Nomad" in card_of(
        played(20, edition=tiny.key)
    )
    assert "Complete all two dune markers, for 11 points" in card_of(played(edition=tiny.key))
