"""What a column's heading means, in each of the app's languages."""

import re
from functools import cache, lru_cache
from itertools import product

from companion.exchange.sheets.line_names import LINE_NAMES, LineNames
from companion.exchange.words import plain
from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import OTHER

GROUP, NUMBER, DATE, PLAYERS = "group", "game", "date", "players"
TOTAL, COUNTS, NOTES, PARTS = "total", "counts", "notes", "parts"
# The board game's name or number, a total that runs on from game to game, and a play log's columns.
TITLE, RUNNING, PLAY_ID, SEAT_SCORE = "board_game", "running_total", "play_id", "player_score"
EDITION, TIME, MINUTES = "edition", "time", "minutes"
# Numbers under such a heading are no points.
NO_POINTS = "no_points"
# Only these meanings can belong to several columns.
SEVERAL = (PLAYERS, NOTES, SEAT_SCORE, TITLE, OTHER)

# Each key also stands for itself.
_NAMES = {
    GROUP: "group name, team, campaign, groupe, équipe, campagne, Gruppe, Kampagne, "
    "grupo, gruppo, groep, grupa",
    NUMBER: "#, no, nr, n°, number, game no, game nr, game number, play, partie, n° partie, "
    "n° de partie, numéro, numéro de partie, Spiel, Spiel Nr, Partie Nr, Nummer, round, manche, "
    "Runde, partida, partita, spel, potje, partia, gra",
    DATE: "day, played, played on, date played, play date, game date, when, jour, Datum, Tag, "
    "Spieldatum, gespielt am, fecha, data",
    PLAYERS: "player, names, player names, who, who played, participants, joueurs, joueur, "
    "joueuses, noms, Spieler, Spielerinnen, Spielende, Mitspieler, Namen, player name, "
    "person, qui, prénom, wer, Spielerin, Teilnehmer, Vorname, jugadores, jugador, giocatori, "
    "giocatore, spelers, speler, gracze, gracz",
    TOTAL: "score, scores, result, points, pts, sum, total score, total points, final score, "
    "grand total, résultat, score total, score final, total des points, Ergebnis, Punkte, "
    "Punktzahl, Summe, Gesamt, Gesamtpunkte, Gesamtpunktzahl, Gesamtergebnis, Endergebnis, "
    "game score, team score, score de la partie, Spielergebnis, Endstand, erreichte Punkte, "
    "puntos, puntuación, resultado, punti, punteggio, totale, punten, totaal, punkty, wynik, suma",
    TITLE: "game name, game title, object name, jeu, nom du jeu, Spielname, Spieltitel, Brettspiel",
    EDITION: "version, édition, Ausgabe",
    TIME: "start, start time, time of day, heure, début, Uhrzeit, Zeit, Beginn",
    MINUTES: "duration, length, mins, play time, durée, Dauer, Spieldauer, Minuten, "
    "duración, minutos, durata, minuti, duur, minuty",
    NO_POINTS: "year, month, week, rating, rank, checkmarks, année, mois, semaine, coches, "
    "Jahr, Monat, Woche, KW, Kreuze, Platz",
    PLAY_ID: "",
    COUNTS: "counted, compte, comptée, zählt, zaehlt, gewertet",
    NOTES: "note, comment, comments, remark, remarks, commentaire, commentaires, remarque, "
    "remarques, Notiz, Notizen, Kommentar, Kommentare, Bemerkung, Bemerkungen, Anmerkungen, "
    "nota, notas, notitie, notities, opmerkingen, notatka, notatki, uwagi",
    PARTS: "",
    OTHER: "other points, autre, autres, autres points, Sonstige, Sonstiges, sonstige Punkte, "
    "otros puntos, altri punti, overige punten, inne punkty",
}
# Words that stand before or after a terrain, and the line that they make of it.
_QUALIFIERS = {
    "{}": "objective, objectives, task, tasks, objectif, objectifs, Auftrag, Aufträge, points",
    "{}_flags": "flag, flags, drapeau, drapeaux, drapeau de, drapeaux de, Fahne, Fahnen, "
    "bandera, bandera de, banderas de, bandiera, bandiere, vlag, vlaggen, flaga, flagi",
    "longest_{}": "longest, plus longue, la plus longue, plus long, längste, längster, längstes, "
    "laengster, laengstes, más largo, más larga, più lungo, più lunga, langste, najdłuższy, "
    "najdłuższa",
}


def _squeezed(text: str) -> str:
    return re.sub(r"[\W_]", "", plain(text)) or text.strip()


@cache
def scores(edition: Edition) -> frozenset[str]:
    """The meanings of the columns that hold points."""
    return frozenset((*edition.pad.lines, TOTAL, RUNNING, SEAT_SCORE))


def choices(edition: Edition) -> tuple[str, ...]:
    """What a player may say that a column is. The empty one leaves it out."""
    lines = (line for line in edition.pad.lines if line != OTHER)
    about = (DATE, TIME, MINUTES, NUMBER, PLAYERS, GROUP, NOTES, TITLE, EDITION, COUNTS)
    return ("", TOTAL, OTHER, RUNNING, SEAT_SCORE, *about, *lines)


def line_names(edition: Edition) -> LineNames:
    return LINE_NAMES.get(edition, LineNames())


@cache
def _meanings(edition: Edition) -> dict[str, str]:
    own = line_names(edition)
    known = {**dict.fromkeys(edition.pad.lines, ""), **_NAMES, **own.lines}
    names = {name: key for key, listed in known.items() for name in (key, *listed.split(", "))}
    for terrain, listed in own.terrains.items():
        names.update(dict.fromkeys(listed.split(", "), terrain))
        for pattern, words in _QUALIFIERS.items():
            if (line := pattern.format(terrain)) in edition.pad.lines:
                for name, word in product(listed.split(", "), words.split(", ")):
                    names[name + word] = names[word + name] = line
    return {_squeezed(name): key for name, key in names.items() if name}


@lru_cache(maxsize=1024)
def meaning(heading: str, edition: Edition) -> str | None:
    if len(heading) > 80:
        return None
    name = _squeezed(heading)
    if seat := re.fullmatch(
        r"(?:player|joueur|spieler)\d+(?:name|nom|(score|points|punkte))?", name
    ):
        return SEAT_SCORE if seat[1] else PLAYERS
    # A bracket may hold a unit or a format, but "Score (best)" is not the score.
    without_unit = re.sub(
        r"[(\[](pts?|points?|punkte|min\w*|[dmyjat/. -]+)[)\]]", "", heading.lower()
    )
    return _meanings(edition).get(name) or _meanings(edition).get(_squeezed(without_unit))
