"""Sakura's games and campaigns for tests."""

from dataclasses import replace
from functools import partial

from companion.rules.campaign import blossoms
from companion.rules.campaign.paper import PaperSheet
from companion.rules.campaign.replay import replay
from companion.rules.editions.sakura import SAKURA
from companion.rules.records.campaign import KeptProgress
from tests import examples

game = partial(examples.game, edition=SAKURA)
campaign = partial(examples.campaign, edition=SAKURA.key)
played = partial(examples.played, edition=SAKURA.key)


def first_game(**more):
    return game(
        cherry=[4, 5, 6],
        rice=[4, 5, 5, 6],
        village=[4, 4, 6],
        road=[5, 6, 6],
        river=[4, 5, 6],
        cherry_flags=[9],
        rice_flags=[7],
        village_flags=[],
        longest_road=9,
        longest_river=11,
        **more,
    )


def late_game(**more):
    lines = {
        **{key: [4, 4, 5, 5, 6, 6] for key in ("cherry", "village", "river")},
        "rice": [4, 5, 5, 6, 6],
        "road": [4, 4, 5, 5, 6],
        "wraparound": [4, 5, 6, 6],
        "double": [7],
        "cherry_flags": [14],
        "rice_flags": [18],
        "village_flags": [8],
        "longest_road": 13,
        "longest_river": 9,
        "wraparound_bonus": [3],
        "cherry_blossoms": [23],
        "temples": [2],
        "hot_springs": [2, 1],
        "bridges": [2],
        "moss_collector": [5],
    }
    return game(**lines | more)


def from_paper(*places, ticked=(), used=(), **fields):
    """Nine games that have led to these places."""
    sheet = PaperSheet(9, ticked=frozenset(ticked), edition=SAKURA, used_cards=frozenset(used))
    for place in places:
        sheet = sheet.toggle_place(place)
    return sheet.copied_to(campaign(**fields))


def late_campaign(*games):
    """It has every line of the late reference game, and as many goals open as that allows."""
    start = from_paper(
        "calligrapher",
        "moss_collector",
        ticked=("master_test", "village_rice"),
        first_collector="pilgrim",
    )
    return replace(start, games=(*start.games, *games))


def holding(achievements, *games):
    """With these cards, and nothing on the track."""
    return played(*games, kept=(KeptProgress(0, 0, frozenset(achievements)),))


def paying(progress, *spendings):
    return replay(blossoms.spend(progress, blossoms.open_purse(progress), *spendings))


def heading_for(progress, place):
    return replay(blossoms.head_for(progress, blossoms.open_purse(progress), place))
