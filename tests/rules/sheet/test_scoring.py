import pytest

from companion.messages import Refusal
from companion.rules.edition.ranks import next_checkmark, rank_for
from companion.rules.editions import base
from companion.rules.editions.base import BASE
from companion.rules.records import limits
from companion.rules.records.campaign import Entry, Game
from companion.rules.sheet import cells
from companion.rules.sheet.kit import Kit
from companion.rules.sheet.moves import Marker
from companion.rules.sheet.sheet import Sheet
from tests.examples import game, played, reference_game

EVERYTHING = Kit(BASE, frozenset(base.BOXES), frozenset(base.ACHIEVEMENTS), 3)
BLANK = Sheet(Game("id"), edition=BASE)


def test_the_game_has_its_printed_numbers_of_things():
    assert (len(base.BONUSES), len(base.RANKS), len(base.ACHIEVEMENTS)) == (15, 29, 26)
    assert (len(base.HEXAGONS), len(base.PATHS), len(base.CARDS)) == (14, 17, 12)
    assert [sum(goal.box == box for goal in base.GOALS.values()) for box in base.BOXES] == [
        1,
        1,
        0,
        5,
        6,
    ]


def test_the_rulebooks_example_is_a_vagabond_with_one_checkmark():
    example = game(forest=42, grain_flags=[5], longest_rail=8, longest_river=5)
    outcome = played(example).outcomes[0]
    assert (outcome.total, outcome.rank.key, outcome.checkmarks) == (60, "vagabond", 1)


def test_the_reference_game_opens_box_1():
    progress = played(reference_game())
    outcome = progress.outcomes[0]
    assert (outcome.total, outcome.rank.key, outcome.checkmarks) == (113, "fisherwoman", 3)
    assert progress.kit == Kit(BASE, frozenset({1}), frozenset({"red_hearts"}))
    assert (progress.kit.hearts, progress.kit.open_goals) == (1, ("hearts_desire",))


@pytest.mark.parametrize(
    ("total", "rank", "checkmarks"),
    [
        (0, "vagabond", 1),
        (99, "vagabond", 1),
        (100, "newsboy", 2),
        (128, "coachman", 3),
        (200, "captain", 7),
        (349, "magnate", 14),
        (374, "baroness", 15),
        (375, "crown_prince", 15),
        (999, "empress", 15),
    ],
)
def test_a_score_rounds_down_to_its_row(total, rank, checkmarks):
    assert (rank_for(total, BASE).key, rank_for(total, BASE).checkmarks) == (rank, checkmarks)


def test_from_110_every_20_points_earn_a_checkmark():
    assert all(rank_for(total, BASE).checkmarks == (total - 50) // 20 for total in range(110, 370))
    assert next_checkmark(113, BASE).score == 130
    assert next_checkmark(350, BASE) is None


@pytest.mark.parametrize(
    ("kit", "most"), [(Kit(BASE), 130), (Kit(BASE, frozenset({1})), 150), (EVERYTHING, 171)]
)
def test_all_markers_make_the_known_maximum(kit, most):
    sheet = BLANK
    for terrain in base.TERRAINS:
        sheet = sheet.toggle_every_marker(kit, terrain)
    assert sheet.total == most
    assert sheet.toggle_every_marker(kit, "rail").game.points("rail") == 0


@pytest.mark.parametrize(
    ("card", "terrain"), [("deer", "forest"), ("farm", "grain"), ("castle", "village")]
)
def test_a_card_adds_a_7_to_its_terrain_alone(card, terrain):
    kit = Kit(achievements=frozenset({card}), edition=BASE)
    assert [t for t in base.TERRAINS if 7 in kit.markers(t)] == [terrain]


@pytest.mark.parametrize(
    ("line", "count", "points"),
    [
        ("red_hearts", 5, 5),
        ("circus", 1, 10),
        ("signalman", 3, 6),
        ("shepherdess", 9, 9),
        ("hill", 4, 8),
        ("construction_site", 3, 21),
        ("balloon_launch_site", 6, 12),
        ("golden_heart", 6, 12),
        ("train_station", 11, 11),
        ("harbor", 13, 13),
        ("great_mill", 17, 17),
    ],
)
def test_players_count_and_the_sheet_multiplies(line, count, points):
    assert BLANK.with_number(line, 0, count).total == points


def test_each_flag_scores_in_full_and_an_open_zone_drops_out():
    sheet = BLANK.with_number("forest_flags", 0, 9).with_number("forest_flags", 1, 9)
    assert sheet.total == 18
    assert sheet.with_number("forest_flags", 0, 0).game.parts("forest_flags") == (9,)


def test_a_building_scores_only_completed_markers_again():
    five, six = Marker(5, 1), Marker(6, 0)
    sheet = BLANK.toggle("river", five).toggle("river", six)
    assert sheet.markers("ship", EVERYTHING) == (five, six)
    sheet = sheet.toggle("ship", six)
    assert sheet.total == 17
    assert sheet.toggle("river", six).total == 5


def test_a_building_offers_every_marker_when_its_terrain_has_plain_points():
    assert len(BLANK.with_points("river", 20).markers("ship", EVERYTHING)) == 6


@pytest.mark.parametrize(
    ("sheet", "line", "usual"),
    [
        (BLANK.with_parts("red_hearts", [6, 6]), "red_hearts", None),
        (BLANK.with_parts("red_hearts", [7]), "red_hearts", 6),
        (BLANK.with_points("red_hearts", 25), "red_hearts", 24),
        (BLANK.with_parts("construction_site", [4]), "construction_site", 21),
        (BLANK.with_points("longest_rail", 8).with_parts("train_station", [9]), "train_station", 8),
        (BLANK.with_parts("train_station", [9]), "train_station", None),
    ],
)
def test_a_number_above_the_usual_is_noted(sheet, line, usual):
    assert cells.usual_most(sheet, line) == usual


def test_just_the_total_stands_in_for_the_lines_without_erasing_them():
    sheet = BLANK.toggle_every_marker(Kit(BASE), "rail").with_total(150)
    assert sheet.finished().entries == (Entry("other", 150),)
    assert sheet.with_total(None).total == 26


@pytest.mark.parametrize("saved", [reference_game(), game(96), game(forest=20, hill=[3]), game()])
def test_opening_a_game_and_saving_it_changes_nothing(saved):
    assert Sheet.of(saved, edition=BASE).finished(blank_is_zero=False) == saved


@pytest.mark.parametrize("text", ["", "-1", "1000", "4.5", "five", "²", "9" * 5000])
def test_a_bad_number_is_refused_by_name(text):
    with pytest.raises(Refusal, match="whole number from 0 to 999"):
        limits.parse_number(text)


@pytest.mark.parametrize(
    ("check", "value", "cause"),
    [
        (limits.clean_name, "  ", "enter a name"),
        (limits.clean_name, "x" * 81, "80 characters; this one has 81"),
        (limits.clean_name, "a\x00b", "U[+]0000"),
        (limits.clean_note, "x" * 2001, "2000 characters"),
        (limits.clean_players, [str(n) for n in range(13)], "12 players. You entered 13"),
        (
            lambda one: limits.check_game(one, BASE),
            game(forest=600, grain=400),
            "999 points; this one has 1000",
        ),
    ],
)
def test_a_value_past_a_limit_is_refused_with_its_cause(check, value, cause):
    with pytest.raises(Refusal, match=cause):
        check(value)


def test_names_in_any_script_are_kept_whole():
    for name in ("Chloé", "Ωμέγα", "村の人々", "👨‍👩‍👧 Family", "x" * 80):
        assert limits.clean_name(f" {name} ") == name
