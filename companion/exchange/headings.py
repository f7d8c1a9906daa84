"""What a column's heading means, in English, French and German."""

import re
from functools import cache, lru_cache
from itertools import product

from companion.exchange.cells import plain
from companion.exchange.line_names import LINE_NAMES, LineNames
from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.vocabulary import OTHER

GROUP, NUMBER, DATE, PLAYERS = "group", "game", "date", "players"
TOTAL, COUNTS, NOTES, PARTS = "total", "counts", "notes", "parts"
# The board game's name or number, a total that runs on from game to game, and a play log's columns.
TITLE, RUNNING, PLAY_ID, SEAT_SCORE = "board_game", "running_total", "play_id", "player_score"
# The heading of export's column of titles. Like any such column, it is known by what it holds.
EDITION = "edition"

# Each key also stands for itself.
_NAMES = {
    GROUP: "group name, team, campaign, groupe, équipe, campagne, Gruppe, Kampagne",
    NUMBER: "#, no, nr, n°, number, game no, game nr, game number, play, partie, n° partie, "
    "n° de partie, numéro, numéro de partie, Spiel, Spiel Nr, Partie Nr, Nummer, round, manche, "
    "Runde",
    DATE: "day, played, played on, date played, play date, game date, when, jour, Datum, Tag, "
    "Spieldatum, gespielt am",
    PLAYERS: "player, names, player names, who, who played, participants, joueurs, joueur, "
    "joueuses, noms, Spieler, Spielerinnen, Spielende, Mitspieler, Namen, player name, "
    "person, qui, prénom, wer, Spielerin, Teilnehmer, Vorname",
    TOTAL: "score, scores, result, points, pts, sum, total score, total points, final score, "
    "grand total, résultat, score total, score final, total des points, Ergebnis, Punkte, "
    "Punktzahl, Summe, Gesamt, Gesamtpunkte, Gesamtpunktzahl, Gesamtergebnis, Endergebnis, "
    "game score, team score, score de la partie, Spielergebnis, Endstand, erreichte Punkte",
    TITLE: "game name, game title, object name, jeu, nom du jeu, Spielname, Spieltitel, Brettspiel",
    PLAY_ID: "",
    COUNTS: "counted, compte, comptée, zählt, zaehlt, gewertet",
    NOTES: "note, comment, comments, remark, remarks, commentaire, commentaires, remarque, "
    "remarques, Notiz, Notizen, Kommentar, Kommentare, Bemerkung, Bemerkungen, Anmerkungen",
    PARTS: "",
    OTHER: "other points, autre, autres, autres points, Sonstige, Sonstiges, sonstige Punkte",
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


@cache
def scores(edition: Edition) -> frozenset[str]:
    """The meanings of the columns that hold points."""
    return frozenset((*edition.pad.lines, TOTAL, RUNNING, SEAT_SCORE))


# A released name. The app asks for its file's edition.
SCORES = scores(DEFAULT) - {RUNNING, SEAT_SCORE}


def choices(edition: Edition) -> tuple[str, ...]:
    """What a player may say that a column is. The empty one leaves it out."""
    return ("", TOTAL, RUNNING, DATE, NUMBER, PLAYERS, GROUP, NOTES, TITLE, *edition.pad.lines)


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
def meaning(heading: str, edition: Edition = DEFAULT) -> str | None:
    if len(heading) > 80:
        return None
    name = _squeezed(heading)
    if seat := re.fullmatch(
        r"(?:player|joueur|spieler)\d+(?:name|nom|(score|points|punkte))?", name
    ):
        return SEAT_SCORE if seat[1] else PLAYERS
    # A bracket may hold a unit or a format, but "Score (best)" is not the score.
    without_unit = re.sub(r"[(\[](pts?|points?|punkte|[dmyjat/. -]+)[)\]]", "", heading.lower())
    return _meanings(edition).get(name) or _meanings(edition).get(_squeezed(without_unit))
