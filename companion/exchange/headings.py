"""What a column's heading means, in English, French and German."""

import re
from functools import lru_cache
from itertools import product

from companion.exchange.cells import plain
from companion.rules import base_game as base

GROUP, NUMBER, DATE, PLAYERS = "group", "game", "date", "players"
TOTAL, COUNTS, NOTES, PARTS = "total", "counts", "notes", "parts"
SCORES = frozenset((*base.LINES, TOTAL))

# Each key also stands for itself.
_NAMES = {
    GROUP: "group name, team, campaign, groupe, équipe, campagne, Gruppe, Kampagne",
    NUMBER: "#, no, nr, n°, number, game no, game nr, game number, play, partie, n° partie, "
    "n° de partie, numéro, numéro de partie, Spiel, Spiel Nr, Partie Nr, Nummer",
    DATE: "day, played, played on, date played, play date, game date, when, jour, Datum, Tag, "
    "Spieldatum, gespielt am",
    PLAYERS: "player, names, player names, who, who played, participants, joueurs, joueur, "
    "joueuses, noms, Spieler, Spielerinnen, Spielende, Mitspieler, Namen",
    TOTAL: "score, scores, result, points, pts, sum, total score, total points, final score, "
    "grand total, résultat, score total, score final, total des points, Ergebnis, Punkte, "
    "Punktzahl, Summe, Gesamt, Gesamtpunkte, Gesamtpunktzahl, Gesamtergebnis, Endergebnis",
    COUNTS: "counted, compte, comptée, zählt, zaehlt, gewertet",
    NOTES: "note, comment, comments, remark, remarks, commentaire, commentaires, remarque, "
    "remarques, Notiz, Notizen, Kommentar, Kommentare, Bemerkung, Bemerkungen, Anmerkungen",
    PARTS: "",
    base.OTHER: "other points, autre, autres, autres points, Sonstige, Sonstiges, sonstige Punkte",
    "red_hearts": "red heart, hearts, cœurs rouges, cœurs, rote Herzen, Herzen",
    "circus": "cirque, Zirkus",
    "signalman": "aiguilleur, Bahnwärter, Bahnwaerter",
    "shepherdess": "bergère, Schäferin, Schaeferin",
    "hill": "colline, Hügel, Huegel",
    "construction_site": "chantier, Baustelle",
    "balloon_launch_site": "site de ballons, Ballon-Startplatz",
    "golden_heart": "cœur d’or, goldenes Herz",
    "forest_cabin": "cabane forestière, Waldhütte, Waldhuette",
    "harvest_festival": "fête des moissons, Erntefest",
    "watchtower": "tour de guet, Wachturm",
    "locomotive": "Lokomotive",
    "ship": "navire, Schiff",
    "train_station": "gare, Bahnhof",
    "harbor": "harbour, port, Hafen",
    "great_mill": "the great mill, grand moulin, große Mühle, grosse Muehle",
    "adolf_tower": "tour Adolf, Adolfturm, Adolfsturm",
    "tv_tower": "tour de télévision, Fernsehturm",
    "pegasus": "Pégase",
    "wraparound_objectives": "wraparound tasks, Rundumauftrag, Rundumaufträge",
    "double_objectives": "double tasks, objectifs doubles, Doppelauftrag, Doppelaufträge",
    "photographer": "photographe, Fotograf",
    "old_oak": "vieux chêne, alte Eiche",
    "granary": "grenier, Kornspeicher",
    "school": "école, Schule",
}
_TERRAINS = {
    "forest": "forest, forests, forêt, forêts, Wald, Wälder",
    "grain": "grain, field, fields, wheat, champ, champs, Getreide, Feld, Felder",
    "village": "village, villages, Dorf, Dörfer",
    "rail": "rail, rails, railway, track, tracks, voie ferrée, voies ferrées, voie, Gleis, "
    "Gleise, Schiene, Schienen",
    "river": "river, rivers, stream, streams, rivière, rivières, Fluss, Flüsse",
}
# Words that stand before or after a terrain, and the line that they make of it.
_QUALIFIERS = {
    "{}": "objective, objectives, task, tasks, objectif, objectifs, Auftrag, Aufträge, points",
    "{}_flags": "flag, flags, drapeau, drapeaux, drapeau de, drapeaux de, Fahne, Fahnen",
    "longest_{}": "longest, plus longue, la plus longue, plus long, längste, längster, längstes, "
    "laengster, laengstes",
}


def _squeezed(text: str) -> str:
    return re.sub(r"[\W_]", "", plain(text)) or text.strip()


def _meanings() -> dict[str, str]:
    names = {name: key for key, listed in _NAMES.items() for name in (key, *listed.split(", "))}
    for terrain, listed in _TERRAINS.items():
        names.update(dict.fromkeys(listed.split(", "), terrain))
        for pattern, words in _QUALIFIERS.items():
            if (line := pattern.format(terrain)) in base.LINES:
                for name, word in product(listed.split(", "), words.split(", ")):
                    names[name + word] = names[word + name] = line
    return {_squeezed(name): key for name, key in names.items() if name}


_MEANINGS = _meanings()


@lru_cache(maxsize=1024)
def meaning(heading: str) -> str | None:
    if len(heading) > 80:
        return None
    name = _squeezed(heading)
    if re.fullmatch(r"(player|joueur|spieler)\d+", name):
        return PLAYERS
    # A bracket may hold a unit or a format, but "Score (best)" is not the score.
    without_unit = re.sub(r"[(\[](pts?|points?|punkte|[dmyjat/. -]+)[)\]]", "", heading.lower())
    return _MEANINGS.get(name) or _MEANINGS.get(_squeezed(without_unit))
