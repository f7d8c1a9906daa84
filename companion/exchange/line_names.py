"""What spreadsheets call each edition's lines, in English, French and German."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.rules.base_game import BASE


@dataclass(frozen=True)
class LineNames:
    """Each key also stands for itself."""

    lines: Mapping[str, str] = field(default_factory=dict)
    # With a word such as "flags" or "longest" beside it, a terrain names a further line.
    terrains: Mapping[str, str] = field(default_factory=dict)
    # Matches the titles of the family's other games.
    other_titles: str = r"(?!)"


_BASE_LINES = {
    "red_hearts": "red heart, hearts, cœurs rouges, cœurs, rote Herzen, Herzen",
    "circus": "cirque, Zirkus",
    "signalman": "aiguilleur, Bahnwärter, Bahnwaerter",
    "shepherdess": "bergère, Schäferin, Schaeferin",
    "hill": "colline, Hügel, Huegel",
    "construction_site": "chantier de construction, chantier, Baustelle",
    "balloon_launch_site": "site de décollage, site de ballons, Ballon-Startplatz",
    "golden_heart": "cœur doré, cœur d’or, goldenes Herz",
    "forest_cabin": "cabane dans les bois, cabane forestière, Waldhütte, Waldhuette",
    "harvest_festival": "fête des moissons, Erntefest",
    "watchtower": "tour de guet, Wachturm",
    "locomotive": "Lokomotive",
    "ship": "bateau de plaisance, navire, Schiff",
    "train_station": "gare ferroviaire, gare, Bahnhof",
    "harbor": "harbour, port de plaisance, port, Hafen",
    "great_mill": "the great mill, grand moulin, große Mühle, grosse Muehle",
    "adolf_tower": "tour Adolf, Adolfturm, Adolfsturm",
    "tv_tower": "tour de télévision, Fernsehturm",
    "pegasus": "Pégase",
    "wraparound_objectives": "wraparound tasks, objectifs d’encerclement, Rundumauftrag, "
    "Rundumaufträge",
    "double_objectives": "double tasks, objectifs doubles, Doppelauftrag, Doppelaufträge",
    "photographer": "photographe, Fotograf",
    "old_oak": "vieux chêne, alte Eiche",
    "granary": "grenier, Kornspeicher",
    "school": "école, Schule",
}
_BASE_TERRAINS = {
    "forest": "forest, forests, forêt, forêts, Wald, Wälder",
    "grain": "grain, field, fields, wheat, champ, champs, Getreide, Feld, Felder",
    "village": "village, villages, Dorf, Dörfer",
    "rail": "rail, rails, railway, track, tracks, voie ferrée, voies ferrées, voie, Gleis, "
    "Gleise, Schiene, Schienen",
    "river": "river, rivers, stream, streams, rivière, rivières, Fluss, Flüsse",
}

LINE_NAMES = {
    BASE: LineNames(_BASE_LINES, _BASE_TERRAINS, "sakura|duel|luggage|gepack|sudsee|south sea")
}
