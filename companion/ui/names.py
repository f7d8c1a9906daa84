"""The names of the game's things, by their keys."""

from companion.messages import Message
from companion.rules import base_game as base
from companion.rules import track
from companion.ui.text import _, pgettext, said

_ACHIEVEMENTS = {
    "balloon_launch_site": Message("Balloon Launch Site"),
    "castle": Message("Castle"),
    "circus": Message("Circus"),
    "clouds": Message("Clouds"),
    "construction_site": Message("Construction Site"),
    "deer": Message("Deer"),
    "farm": Message("Farm"),
    "flag_festival": Message("Flag Festival"),
    "forest_cabin": Message("Forest Cabin"),
    "forest_tunnel": Message("Forest Tunnel"),
    "golden_heart": Message("Golden Heart"),
    "grain_tunnel": Message("Grain Tunnel"),
    "harbor": Message("Harbor"),
    "harvest_festival": Message("Harvest Festival"),
    "hearts_desire": Message("Heart’s Desire"),
    "hill": Message("Hill"),
    "locomotive": Message("Locomotive"),
    "on_the_road_to_success": Message("On the Road to Success"),
    "red_hearts": Message("Red Hearts"),
    "shepherdess": Message("Shepherdess"),
    "ship": Message("Ship"),
    "signalman": Message("Signalman"),
    "train_station": Message("Train Station"),
    "village_tunnel": Message("Village Tunnel"),
    "warehouse": Message("Warehouse"),
    "watchtower": Message("Watchtower"),
}

_RANKS = {
    "vagabond": Message("Vagabond"),
    "newsboy": Message("Newsboy"),
    "fisherwoman": Message("Fisherwoman"),
    "coachman": Message("Coachman"),
    "night_watchman": Message("Night Watchman"),
    "actress": Message("Actress"),
    "landlady": Message("Landlady"),
    "forest_ranger": Message("Forest Ranger"),
    "farmers_wife": Message("Farmer’s Wife"),
    "engineer": Message("Engineer"),
    "ringmaster": Message("Ringmaster"),
    "captain": Message("Captain"),
    "harbormaster": Message("Harbormaster"),
    "station_master": Message("Station Master"),
    "photographer": Message("Photographer"),
    "merchant": Message("Merchant"),
    "architect": Message("Architect"),
    "inventor": Message("Inventor"),
    "astronomer": Message("Astronomer"),
    "doctor": Message("Doctor"),
    "diplomat": Message("Diplomat"),
    "balloonist": Message("Balloonist"),
    "manufacturer": Message("Manufacturer"),
    "mayor": Message("Mayor"),
    "councilor": Message("Councilor"),
    "magnate": Message("Magnate"),
    "baroness": Message("Baroness"),
    "crown_prince": Message("Crown Prince"),
    "empress": Message("Empress"),
}

_LINES = {
    "forest": Message("Forest"),
    "grain": Message("Grain"),
    "village": Message("Village"),
    "rail": Message("Rail"),
    "river": Message("River"),
    "forest_flags": Message("Forest flags"),
    "grain_flags": Message("Grain flags"),
    "village_flags": Message("Village flags"),
    "longest_rail": Message("Longest rail"),
    "longest_river": Message("Longest river"),
    "great_mill": Message("Great Mill"),
    "adolf_tower": Message("Adolf Tower"),
    "tv_tower": Message("TV Tower"),
    "pegasus": Message("Pegasus"),
    "wraparound_objectives": Message("Wraparound objectives"),
    "double_objectives": Message("Double objectives"),
    "old_oak": Message("Old Oak"),
    "granary": Message("Granary"),
    "school": Message("School"),
    "other": Message("Other points"),
}

_ADD_ONS = {
    "great_mill": Message("The Great Mill"),
    "wetterau": Message("The Wetterau"),
    "duel": Message("Extras from The Duel"),
}


def achievement(key: str) -> str:
    return said(_ACHIEVEMENTS[key])


def rank(key: str) -> str:
    return said(_RANKS[key])


def line(key: str) -> str:
    if key == "photographer":
        # In German this is not the word for the rank.
        return pgettext("special tile", "Photographer")
    return said(_LINES.get(key) or _ACHIEVEMENTS[key])


def flag(line_key: str) -> str:
    return {
        "forest_flags": _("Forest flag"),
        "grain_flags": _("Grain flag"),
        "village_flags": _("Village flag"),
    }[line_key]


def all_markers(terrain: str) -> str:
    return {
        "forest": _("All forest"),
        "grain": _("All grain"),
        "village": _("All village"),
        "rail": _("All rail"),
        "river": _("All river"),
    }[terrain]


def add_on(key: str) -> str:
    return said(_ADD_ONS[key])


def box(number: int) -> str:
    return _("Box {n}", n=number)


def place(key: str) -> str:
    """A hexagon, a heart circle or the start."""
    if key == base.START:
        return _("Start")
    if key in base.BOX_HEXAGONS:
        return box(base.BOX_HEXAGONS[key])
    if key in track.HEARTS:
        return _("Heart after {hexagon}", hexagon=place(track.PATH_OF[key].origin))
    return achievement(key)


def on_hexagon(key: str) -> str:
    """A place's name in pieces short enough for its hexagon; a space breaks the line."""
    broken = {
        "forest_tunnel": pgettext("on a hexagon", "Forest Tunnel"),
        "grain_tunnel": pgettext("on a hexagon", "Grain Tunnel"),
        "village_tunnel": pgettext("on a hexagon", "Village Tunnel"),
    }
    return broken[key].replace(" ", "\n") if key in broken else place(key)


def source(key: str) -> str:
    """A part of the score sheet, as `statistics.SOURCES` divides it."""
    return {
        "objectives": _("Objectives"),
        "flags": _("Flags"),
        "lengths": _("Rail and river"),
        "bonuses": _("Bonuses"),
        "add_ons": _("Add-ons"),
        "other": _("Other points"),
    }[key]
