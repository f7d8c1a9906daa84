"""What spreadsheets call each edition's lines, in the app's languages."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.rules.editions.base import BASE
from companion.rules.editions.sakura import SAKURA


@dataclass(frozen=True)
class LineNames:
    """Each key also stands for itself."""

    lines: Mapping[str, str] = field(default_factory=dict)
    # With a word such as "flags" or "longest" beside it, a terrain names a further line.
    terrains: Mapping[str, str] = field(default_factory=dict)
    # Matches what players call it to tell it from the family's other games.
    own_title: str = r"(?!)"


_BASE_LINES = {
    "red_hearts": "red heart, hearts, cœurs rouges, cœurs, rote Herzen, Herzen, Corazones rojos, "
    "Cuori rossi, Rode harten, Czerwone serca",
    "circus": "cirque, Zirkus, Circo, Cyrk",
    "signalman": "aiguilleur, Bahnwärter, Bahnwaerter, Guardabarrera, Casellante, Baanwachter, "
    "Dróżnik",
    "shepherdess": "bergère, Schäferin, Schaeferin, Pastora, Pastorella, Herderin, Pasterka",
    "hill": "colline, Hügel, Huegel, Colina, Collina, Heuvel, Wzgórze",
    "construction_site": "chantier de construction, chantier, Baustelle, Obras, Cantiere, "
    "Bouwplaats, Plac budowy",
    "balloon_launch_site": "site de décollage, site de ballons, Ballon-Startplatz, "
    "Despegue del globo, Base della mongolfiera, Ballonstartplaats, Startowisko balonów",
    "golden_heart": "cœur doré, cœur d’or, goldenes Herz, Corazón dorado, Cuore d’oro, "
    "Gouden hart, Złote serce",
    "forest_cabin": "cabane dans les bois, cabane forestière, Waldhütte, Waldhuette, "
    "Cabaña del bosque, Capanna nel bosco, Boshut, Leśna chata",
    "harvest_festival": "fête des moissons, Erntefest, Fiesta de la siega, Festa del raccolto, "
    "Oogstfeest, Dożynki",
    "watchtower": "tour de guet, Wachturm, Atalaya, Torre di guardia, Wachttoren, Strażnica",
    "locomotive": "Lokomotive, Locomotora, Locomotiva, Locomotief, Lokomotywa",
    "ship": "bateau de plaisance, navire, Schiff, Barco, Nave, Schip, Statek",
    "train_station": "gare ferroviaire, gare, Bahnhof, Estación, Stazione, Station, Dworzec",
    "harbor": "harbour, port de plaisance, port, Hafen, Puerto, Porto, Haven",
    "great_mill": "the great mill, grand moulin, große Mühle, grosse Muehle, Gran Molino, "
    "Grande mulino, Grote molen, Wielki młyn",
    "adolf_tower": "tour Adolf, Adolfturm, Adolfsturm, Torre de Adolfo, Torre di Adolfo, "
    "Adolftoren, Wieża Adolfa",
    "tv_tower": "tour de télévision, Fernsehturm, Torre de TV, Torre TV, Tv-toren, "
    "Wieża telewizyjna",
    "pegasus": "Pégase, Pegaso, Pegaz",
    "wraparound_objectives": "wraparound tasks, objectifs d’encerclement, Rundumauftrag, "
    "Rundumaufträge, Misiones de contorno, Incarichi Contorno, Rondomtaken, Zadania okrążenia",
    "double_objectives": "double tasks, objectifs doubles, Doppelauftrag, Doppelaufträge, "
    "Misiones dobles, Incarichi doppi, Dubbeltaken, Zadania podwójne",
    "photographer": "photographe, Fotograf, Fotógrafo, Fotografo, Fotograaf",
    "old_oak": "vieux chêne, alte Eiche, Viejo roble, Vecchia quercia, Oude eik, Stary dąb",
    "granary": "grenier, Kornspeicher, Granero, Granaio, Graanschuur, Spichlerz",
    "school": "école, Schule, Escuela, Scuola, Szkoła",
}
_BASE_TERRAINS = {
    "forest": "forest, forests, forêt, forêts, Wald, Wälder, Bosque, Foresta, Bos, Las, lasu",
    "grain": "grain, field, fields, wheat, champ, champs, Getreide, Feld, Felder, Campo, Graan, "
    "Pole, pola",
    "village": "village, villages, Dorf, Dörfer, Pueblo, Villaggio, Dorp, Wioska, Dorps, wioski",
    "rail": "rail, rails, railway, track, tracks, voie ferrée, voies ferrées, voie, Gleis, "
    "Gleise, Schiene, Schienen, Vía, Ferrovia, Spoor, Tor",
    "river": "river, rivers, stream, streams, rivière, rivières, Fluss, Flüsse, Río, Fiume, "
    "Rivier, Strumień",
}

_SAKURA_LINES = {
    "wraparound": "wraparound objectives, wraparound tasks, encerclement, "
    "objectifs d’encerclement, Rundum, Rundumauftrag, Rundumaufträge, Contorno, Rondom, "
    "Okrążenie",
    "double": "double objectives, double tasks, objectifs doubles, Doppelauftrag, "
    "Doppelaufträge, Doppel, Doble, Doppio, Dubbel, Dublet, Podwójne",
    "wraparound_bonus": "bonus d’encerclement, Rundum-Bonus, Bonus de contorno, Bonus Contorno, "
    "Rondombonus, Premia za okrążenia",
    "cherry_blossoms": "blossoms, fleurs de cerisier, fleurs, Kirschblüten, Blüten, "
    "Flores de cerezo, Fiori di ciliegio, Kersenbloesems, Kwiaty wiśni",
    "temples": "temple, Tempel, Templos, Templi, Tempels, Świątynie",
    "hot_springs": "sources chaudes, heiße Quellen, heisse Quellen, Termas, Sorgenti termali, "
    "Warme bronnen, Gorące źródła",
    "bridges": "ponts, Brücken, Puentes, Ponti, Bruggen, Mosty",
    "gates": "portails, Tore, Puertas, Portali, Poorten, Bramy",
    "hermit": "ermite, Einsiedler, Ermitaño, Eremita, Kluizenaar, Pustelnik",
    "observatory": "observatoire, Sternwarte, Observatorio, Osservatorio, Sterrenwacht, "
    "Obserwatorium",
    "cartographer": "cartographe, Kartograph, Cartógrafo, Cartografo, Cartograaf, Kartograf",
    "sumo_wrestler": "lutteur de sumo, Sumoringer, Luchador de sumo, Lottatore di sumo, "
    "Sumoworstelaar, Zapaśnik sumo",
    "moss_collector": "cueilleuse de mousse, Moossammlerin, Recogedora de musgo, "
    "Raccoglitrice di muschio, Mosplukster, Zbieraczka mchu",
    "rice_farmer": "rizicultrice, Reisbäuerin, Arrocera, Risicoltrice, Rijstboerin, "
    "Hodowczyni ryżu",
    "ship_pier": "ship and pier, bateau et embarcadère, Schiff und Anlegestelle, Barco y muelle, "
    "Nave e Molo, Schip & steiger, Statek i przystań",
    "ox_cart_trading_post": "ox cart, char à bœufs et poste de commerce, "
    "Ochsenkarren und Handelsposten, Carro y puesto comercial, Carro di buoi ed Emporio, "
    "Ossenkar & handelspost, Wóz i faktoria",
    "poet": "poète, Poeta, Dichter",
}
_SAKURA_TERRAINS = {
    "cherry": "cherry, cherry tree, cherry trees, cerisier, cerisiers, Kirschbaum, Kirschbäume, "
    "Cerezo, Ciliegio, Kers, Wiśnie, Kersen, wiśni",
    "rice": "rice, rice field, rice fields, riz, rizière, rizières, Reis, Reisfeld, Reisfelder, "
    "Arrozal, Risaia, Rijst, Ryż, ryżu",
    "village": _BASE_TERRAINS["village"],
    "road": "road, roads, route, routes, Straße, Straßen, Strasse, Camino, Strada, Weg, Droga",
    "river": _BASE_TERRAINS["river"],
}
_BASE_TITLE = (
    r"^(base( game)?|basis(spiel)?|grundspiel|jeu de base|classi(c|que)|original|standard)$"
)

LINE_NAMES = {
    BASE: LineNames(_BASE_LINES, _BASE_TERRAINS, _BASE_TITLE),
    SAKURA: LineNames(_SAKURA_LINES, _SAKURA_TERRAINS, "sakura"),
}
