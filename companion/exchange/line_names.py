"""What spreadsheets call each edition's lines, in English, French and German."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.rules.base_game import BASE
from companion.rules.sakura import SAKURA


@dataclass(frozen=True)
class LineNames:
    """Each key also stands for itself."""

    lines: Mapping[str, str] = field(default_factory=dict)
    # With a word such as "flags" or "longest" beside it, a terrain names a further line.
    terrains: Mapping[str, str] = field(default_factory=dict)
    # Matches the titles of the family's other games.
    other_titles: str = r"(?!)"
    # Matches what its own title says beside the family's name.
    own_title: str = ""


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

_SAKURA_LINES = {
    "wraparound": "wraparound objectives, wraparound tasks, encerclement, "
    "objectifs d’encerclement, Rundum, Rundumauftrag, Rundumaufträge",
    "double": "double objectives, double tasks, objectifs doubles, Doppelauftrag, Doppelaufträge",
    "wraparound_bonus": "bonus d’encerclement, Rundum-Bonus",
    "cherry_blossoms": "blossoms, fleurs de cerisier, fleurs, Kirschblüten, Blüten",
    "temples": "temple, Tempel",
    "hot_springs": "sources chaudes, heiße Quellen, heisse Quellen",
    "bridges": "ponts, Brücken",
    "gates": "portails, Tore",
    "hermit": "ermite, Einsiedler",
    "observatory": "observatoire, Sternwarte",
    "cartographer": "cartographe, Kartograph",
    "sumo_wrestler": "lutteur de sumo, Sumoringer",
    "moss_collector": "cueilleuse de mousse, Moossammlerin",
    "rice_farmer": "rizicultrice, Reisbäuerin",
    "ship_pier": "ship and pier, bateau et embarcadère, Schiff und Anlegestelle",
    "ox_cart_trading_post": "ox cart, char à bœufs et poste de commerce, "
    "Ochsenkarren und Handelsposten",
    "poet": "poète",
}
_SAKURA_TERRAINS = {
    "cherry": "cherry, cherry tree, cherry trees, cerisier, cerisiers, Kirschbaum, Kirschbäume",
    "rice": "rice, rice field, rice fields, riz, rizière, rizières, Reis, Reisfeld, Reisfelder",
    "village": _BASE_TERRAINS["village"],
    "road": "road, roads, route, routes, Straße, Straßen, Strasse",
    "river": _BASE_TERRAINS["river"],
}
_OTHERS = "duel|luggage|gepack|sudsee|south sea"

LINE_NAMES = {
    BASE: LineNames(_BASE_LINES, _BASE_TERRAINS, f"sakura|{_OTHERS}"),
    SAKURA: LineNames(_SAKURA_LINES, _SAKURA_TERRAINS, _OTHERS, own_title="sakura"),
}
