"""The order of the map's places and paths."""

from companion.rules.campaign.by_distance import nearest_paths, places_ahead
from companion.rules.editions.base import BASE
from companion.rules.editions.sakura import SAKURA

PAST_THE_CIRCUS = (*BASE.track.cheapest_way((), "circus"), "circus-deer-1", "circus-deer-2")
AT_BOX_3 = SAKURA.track.cheapest_way((), "box_3")


def ends(paths):
    return [f"{path.origin} {path.to}" for path in paths]


def test_places_are_priced_from_what_is_checked():
    checkmarks, blossoms = places_ahead(BASE, PAST_THE_CIRCUS)
    nearest = [("warehouse", 4), ("deer", 4), ("signalman", 6), ("deer-castle-4", 8)]
    assert list(checkmarks.items())[:4] == nearest
    assert list(checkmarks.items())[-1] == ("clouds", 4 + 8 + 10 + 10)
    assert "circus" not in checkmarks
    assert blossoms == {}


def test_blossoms_pay_for_each_hexagon_and_thirty_for_the_big_one():
    checkmarks, blossoms = places_ahead(SAKURA, (*AT_BOX_3, "box_3-tea_master-1"))
    assert list(checkmarks.items())[:2] == [("crossroads", 4), ("temples", 5)]
    assert list(blossoms.items())[:2] == [("tea_master", 7), ("moss_collector", 16)]
    assert list(blossoms.items())[-2:] == [("gift", 49), ("big_blossom", 49 + 12 + 30)]


def test_the_big_blossom_brings_mt_fuji_near():
    checked = (*AT_BOX_3, *SAKURA.blossoms.track.cheapest_way((), "big_blossom"))
    assert places_ahead(SAKURA, AT_BOX_3).checkmarks["mt_fuji"] == 56
    assert places_ahead(SAKURA, checked).checkmarks["mt_fuji"] == 5
    assert "big_blossom mt_fuji" in ends(nearest_paths(SAKURA, checked))[:4]


def test_a_begun_path_comes_first_and_full_ones_last():
    paths = ends(nearest_paths(BASE, PAST_THE_CIRCUS))
    assert paths[:3] == ["circus deer", "box_2 warehouse", "circus signalman"]
    assert paths[-4:] == ["forest_tunnel clouds", "start box_1", "box_1 box_2", "box_2 circus"]


def test_both_tracks_open_paths_come_before_the_rest():
    paths = ends(nearest_paths(SAKURA, AT_BOX_3))
    assert paths[2:5] == ["box_3 temples", "box_3 tea_master", "temples hot_springs"]
    assert paths[-5] == "big_blossom mt_fuji"
