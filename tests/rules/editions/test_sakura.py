"""Sakura's known answers: its sheet, ranks, tracks, boxes and goals."""

from dataclasses import replace

import pytest

from companion.rules.campaign import corrections, placing
from companion.rules.campaign.destinations import must_place_first
from companion.rules.campaign.replay import replay
from companion.rules.edition.lines import Section
from companion.rules.edition.ranks import rank_for
from companion.rules.edition.track import with_open_gates
from companion.rules.editions.sakura import DOUBLES, SAKURA
from companion.rules.sheet.kit import Kit
from tests.sakura_examples import first_game, from_paper, game, holding, late_game, played

BLOSSOMS = SAKURA.blossoms
EVERY_BOX = (
    "wraparound_objectives",
    "lake",
    "hot_springs",
    "cherry_blossoms",
    "poet",
    "master_test",
)


def cost(track, *places):
    checked = ()
    for place in places:
        checked += track.cheapest_way(checked, place)
    return checked


def test_what_the_box_holds():
    assert (len(SAKURA.achievements), len(SAKURA.boxes), len(SAKURA.map.paths)) == (41, 6, 31)
    assert len(set(SAKURA.pad.sections[Section.BONUSES]) - {"wraparound_bonus"}) == 14
    assert sum(len(path.circles) for path in SAKURA.track.paths) == 97
    assert sum(len(path.circles) for path in BLOSSOMS.track.paths) == 87
    assert (len(SAKURA.track.spaces), len(SAKURA.with_free_boxes.track.spaces)) == (116, 113)
    assert BLOSSOMS.price_of(*BLOSSOMS.track.spaces) == 124
    assert (len(SAKURA.track.forced), len(SAKURA.with_free_boxes.track.forced)) == (6, 4)


@pytest.mark.parametrize(
    ("places", "costs"),
    [
        ("box_1", (2, 1)),
        ("box_2", (6, 4)),
        ("lake crossroads", (10, 8)),
        ("box_3", (15, 12)),
        ("temples", (20, 17)),
        ("hot_springs", (26, 23)),
        ("bridges gates", (33, 30)),
        ("calligrapher hermit", (41, 38)),
        ("observatory cartographer", (50, 47)),
        ("counting_house", (60, 57)),
        ("mt_fuji", (71, 68)),
    ],
)
def test_the_cheapest_way_from_an_empty_sheet(places, costs):
    for place in places.split():
        tracks = (SAKURA.track, SAKURA.with_free_boxes.track)
        assert tuple(len(cost(track, place)) for track in tracks) == costs


@pytest.mark.parametrize(("edition", "less"), [(SAKURA, 0), (SAKURA.with_free_boxes, 3)])
def test_the_big_blossom_is_a_second_way_to_mt_fuji(edition, less):
    opened = with_open_gates(edition.track, ("big_blossom",))
    everything = ("lake", "crossroads", "calligrapher", "hermit", "observatory", "cartographer")
    assert len(cost(opened, "box_3", "mt_fuji")) == 20 - less
    for track, checkmarks in ((edition.track, 99), (opened, 93)):
        checked = cost(track, *everything, "counting_house", "mt_fuji")
        assert len(checked) == checkmarks - less
        assert set(track.reached(checked)) >= track.prizes.keys()


def test_coming_from_mt_fuji_does_not_open_the_big_blossom():
    progress = replay(from_paper("mt_fuji", "big_blossom-mt_fuji-1"))
    assert "big_blossom-mt_fuji-1" in progress.checked
    assert progress.blossom_spaces == ()


@pytest.mark.parametrize(
    ("places", "blossoms"),
    [
        ("tea_master", 8),
        ("moss_collector", 17),
        ("rice_farmer", 27),
        ("sumo_wrestler", 27),
        ("drinks", 38),
        ("onigiri", 38),
        ("gift", 50),
        ("big_blossom", 92),
        ("drinks onigiri gift", 71),
        ("drinks onigiri gift big_blossom", 113),
    ],
)
def test_the_blossoms_from_box_3(places, blossoms):
    assert BLOSSOMS.price_of(*cost(BLOSSOMS.track, *places.split())) == blossoms


def test_totals_give_checkmarks():
    totals = (0, 109, 110, 289, 290, 439, 440, 600)
    assert [rank_for(total, SAKURA).checkmarks for total in totals] == [1, 1, 2, 10, 11, 15, 16, 16]
    assert rank_for(600, SAKURA).key == "emperor"


def test_the_first_boxes_open_by_themselves():
    progress = played(150, 170)
    assert [outcome.checkmarks for outcome in progress.outcomes] == [4, 5]
    assert [progress.opening_of(box).game for box in (1, 2)] == [1, 2]
    assert progress.to_place == 3


def test_the_first_reference_game():
    [outcome] = played(first_game()).outcomes
    assert (outcome.total, outcome.rank.key, outcome.checkmarks) == (117, "rickshaw_driver", 2)
    assert [unlock.key for unlock in outcome.unlocks] == ["box_1", "wraparound_objectives"]


def test_the_late_reference_game_and_its_goals():
    [outcome] = (progress := holding(EVERY_BOX, late_game())).outcomes
    assert (outcome.total, outcome.rank.key, outcome.checkmarks) == (295, "seaweed_farmer", 11)
    met = progress.kit.achievements - outcome.kit.achievements
    assert met == {"warehouse", "emperors_decree", "bathing_monkeys"}
    assert set(outcome.asked) == {"dead_end", "dam", "ox_cart_trading_post", *DOUBLES}
    not_met = {"daimyo", "small_clouds", "ship_pier", "colorful_flag"}
    assert not_met <= set(progress.kit.open_goals)
    assert progress.best_attempts["daimyo"] == (168,)
    assert "poet" in holding({"daimyo"}, late_game()).kit.open_goals


@pytest.mark.parametrize(
    ("goal", "sheet", "verdict"),
    [
        ("warehouse", {"wraparound": [4, 4, 5, 5]}, "met"),
        ("warehouse", {"wraparound": 18}, "met"),
        ("warehouse", {"wraparound": [5, 6, 6]}, "open"),
        ("pilgrim", {"cherry": 30, "cherry_flags": [15]}, "met"),
        ("pilgrim", {"cherry": 30, "cherry_flags": [14]}, "open"),
        ("merchant", {"road": 30, "longest_road": 10}, "met"),
        ("dead_end", {"longest_road": 8}, "asked"),
        ("dam", {"longest_river": 7}, "open"),
        ("bathing_monkeys", {"hot_springs": [2, 0]}, "met"),
        ("bathing_monkeys", {"hot_springs": [1, 3]}, "open"),
        ("bathing_monkeys", {"hot_springs": 6}, "asked"),
        ("colorful_flag", {"rice_flags": [30]}, "met"),
        ("colorful_flag", {"rice_flags": [15, 15]}, "asked"),
        ("colorful_flag", {"rice_flags": [15], "cherry_flags": [15]}, "open"),
        ("daimyo", {"cherry": 150, "wraparound": 12, "double": 7}, "met"),
        ("small_clouds", {"total": 300}, "met"),
        ("ship_pier", {"total": 200, "longest_river": 12}, "met"),
        ("ship_pier", {"total": 400}, "open"),
        ("ox_cart_trading_post", {"total": 300, "longest_road": 12}, "met"),
        ("ox_cart_trading_post", {"total": 200, "longest_road": 12}, "asked"),
        ("ox_cart_trading_post", {"total": 199, "longest_road": 12}, "open"),
        ("master_test", {"total": 400}, "open"),
        ("village_rice", {"total": 1}, "asked"),
    ],
)
def test_goals(goal, sheet, verdict):
    progress = holding({*EVERY_BOX, "emperors_decree"} - {goal}, game(**sheet))
    assert goal in progress.outcomes[0].kit.open_goals
    is_met, is_asked = goal in progress.kit.achievements, goal in progress.outcomes[0].asked
    assert (is_met, is_asked) == (verdict == "met", verdict == "asked")


def test_the_most_that_objectives_give():
    def most(*cards):
        kit = holding(cards).kit if cards else Kit(SAKURA)
        return sum(sum(kit.markers(line)) for line in kit.lines_in(Section.OBJECTIVES))

    doubles = [most("wraparound_objectives", *list(DOUBLES)[:n]) for n in range(4)]
    assert [most(), *doubles] == [150, 180, 187, 194, 201]


def test_a_named_space_gives_nothing_until_it_is_checked_itself():
    progress = played(440)
    *before, lake = progress.ways_ahead["lake"]
    progress = replay(placing.check(progress, before))
    assert "lake" not in progress.kit.achievements
    assert "lake" in replay(placing.check(progress, [lake])).kit.achievements


def test_an_extra_piece_waits_for_its_card():
    round_the_loop = ("counting_house", "cartographer-counting_house-1", "cartographer")
    far_side = replay(from_paper("observatory", *round_the_loop, "extra_gate"))
    assert "extra_gate" in far_side.checked
    assert "extra_gate" not in far_side.kit.pieces
    ruled = replay(corrections.mark_by_hand(far_side.campaign, 9, "gates", True))
    assert "extra_gate" in ruled.kit.pieces


def test_goals_that_a_space_reveals_are_open_from_the_next_game():
    strong = {"cherry": 30, "cherry_flags": [20]}
    assert must_place_first(played(440))
    progress = played(game(440, **strong), to=["box_3"])
    assert "pilgrim" in progress.kit.open_goals
    assert not must_place_first(progress)
    later = replay(corrections.add_game(progress.campaign, game(**strong)))
    assert later.unlock_of("pilgrim").game == 2


def test_free_boxes_keep_the_way_and_give_their_checkmarks_back():
    paid = played(440, to=["box_3"])
    free = replay(placing.with_free_boxes(paid, True))
    assert (free.kit.things, paid.to_place, free.to_place) == (paid.kit.things, 1, 4)
    assert placing.with_free_boxes(free, False) == replace(paid.campaign, free_boxes=False)
