import pytest

from companion import languages
from companion.importing import meanings as m
from companion.importing import words
from companion.importing.words import titles
from companion.languages import plain
from companion.rules.editions import DEFAULT, EDITIONS
from companion.ui.editions import words_of
from tests import translations

SAKURA = titles.edition_named("Sakura")
HEADINGS = {
    m.TOTAL: "total; Final score; What was our score?; How many points did we get?; 🏆 SCORE; "
    "Score (pts); gamescore; Nombre de points; Quel est notre score ?; Punteggio finale; "
    "Wie viele Punkte haben wir erreicht?; ¿Cuántos puntos hicimos?; Wat was de eindscore?; "
    "Jaki był wynik?; Quanti punti abbiamo fatto?",
    m.DATE: "date; Timestamp; playDate; When did we play?; Date (dd/mm/yyyy); Datum (TT.MM.JJJJ); "
    "Date de la partie; Marca temporal; Data (gg/mm/aaaa); Sygnatura czasowa; Data gry",
    m.PLAYERS: "players; Who played?; Played by; Wer war dabei; Mit dabei; Wer hat gespielt?; "
    "Kto grał; Wie speelde er mee; ¿Quién jugó?; Qui a joué ?; Chi ha giocato?; Player 2; "
    "Player 1 name; Gracz 3",
    m.MINUTES: "minutes; How long; How long did it take?; Time (min); Duration (h:mm); Spielzeit; "
    "Dauer in Minuten; Temps de jeu; Durée de la partie; Czas gry; Hoe lang duurde het?; "
    "¿Cuánto duró la partida?; Tempo di gioco",
    m.HOURS: "hours; Duration (h); Time in hours; Dauer (Std.); Czas gry [godz.]",
    m.TIME_OR_DURATION: "time; Zeit; Temps; Tiempo; Tempo; Tijd; Czas",
    m.TIME: "Start time; Uhrzeit; Heure; Hora; Ora; Godzina",
    m.ONE_PLAYER: "Player; Name; Spieler; Joueur; Nombre; Gracz",
    m.SEAT_SCORE: "player_score; Player 2 score; player1score; Punkte Spieler 2",
    m.TEAM: "Team; Équipe; Drużyna",
    m.GROUP: "group; Gruppe; Campaña",
    m.NUMBER: "game; #; N°; Game #; Runde; Spiel; Spiel-Nr.; N° de partie",
    m.RUNNING: "running_total; So far; Cumulative; Gesamtstand",
    m.REMARK: "remark; Year; Wochentag; # players; Nombre de joueurs; Highlight; Météo; Ocena",
    m.TITLE: "board_game; Name of the game; Nom du jeu; Nazwa gry",
    m.NOTES: "notes; Remarks; Uwagi",
    m.PARTS: "parts",
    m.PLAY_ID: "play ID",
    m.COUNTS: "counts",
    m.EDITION: "edition",
    "other": "other; Sonstige Punkte",
    "forest": "Wald; Forest (points); Aufträge Wald",
    "grain_flags": "grain_flags; Drapeaux de champ",
    "longest_rail": "Längstes Gleis; Najdłuższy tor",
    "harbor": "Port",
    "golden_heart": "Cœur d’or; Zlote serce",
    None: "; Max; Mia; Game 2; Score (best); Score (Marta); Player of the game; Who won; Cherry",
}


@pytest.mark.parametrize("meaning", HEADINGS)
def test_headings(meaning):
    read = {one: words.meaning(one, DEFAULT) for one in HEADINGS[meaning].split("; ")}
    assert read == dict.fromkeys(read, meaning)


def test_every_language_has_a_table_with_the_same_keys():
    keys = {language: set(table) for language, table in words.TABLES.items()}
    assert keys == dict.fromkeys(languages.LANGUAGES, keys["en"])


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_no_heading_has_two_meanings(edition):
    listed = [(heading, key) for key in words.HEADED for heading in words.listed(key)]
    assert [(one, key) for one, key in listed if words.meaning(one, edition) != key] == []


def test_no_word_is_both_yes_and_no_or_both_hour_and_minute():
    for one, other in (("yes", "no"), ("hour", "minute")):
        own = set(map(plain, words.listed(one)))
        assert own.isdisjoint(map(plain, words.listed(other)))


@pytest.mark.parametrize("language", languages.LANGUAGES)
@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_every_lines_name_on_screen_is_a_heading(edition, language):
    own, catalog = words_of(edition), languages.catalog(language)
    names = {**own.achievements, **own.lines}
    lines = edition.pad.lines.keys() & names.keys()
    read = {key: words.meaning(names[key].translate(catalog), edition) for key in lines}
    assert read == {key: key for key in lines}


def test_the_calendar_is_current():
    assert translations.CALENDAR.read_text("utf-8") == translations.calendar()


@pytest.mark.parametrize(
    ("check", "are", "are_not"),
    [
        (
            words.is_foreign,
            "Datum; Joueurs; Date de la partie; Dauer (min)",
            "Date; Score; Total; Note; Team; Participants; Version; Mia",
        ),
        (
            words.is_summary,
            "Total; Unser Rekord; Total 2026; Rekord (10.01.2026); Ø; Games played; On average; "
            "To beat; Together; All games; target; Max; Max. Punkte; Höchstwert; Średnia; Totale",
            "Mia; Max & Mia; 45 min; Jørn; Summer; It was our best game so far",
        ),
        (words.is_also_a_name, "Max; min.", "Maximum; Max & Mia; Total"),
        (words.is_pad_row, "Tasks; Fahnen; Flags / longest; Plus longue; Zadania", "Flagship; Mia"),
        (words.is_calendar_word, "March; janv.; Sa; Październik; marca", "Marc; March 2026"),
        (titles.is_of_family, "Dorf; 395364; Dorfromantik evening", "Dorfplatz; Azul"),
        (titles.is_a_board_game, "Azul; Dorfromantik: Sakura", "Dorfromantik evening; Attic"),
        (titles.is_no_edition, "Azul; Dorfromantik: Das Duell", "Dorfromantik; Attic"),
    ],
)
def test_kinds_of_words(check, are, are_not):
    assert [text for text in f"{are}; {are_not}".split("; ") if check(text)] == are.split("; ")


def test_game_columns():
    numbers = {"Spiel 2": 2, "2e partie": 2, "Score 2": 2, "Gra #11": 11, "Player 2": None}
    assert {heading: words.game_column(heading) for heading in numbers} == numbers


def test_editions_by_title():
    named = {"Grundspiel": DEFAULT, "370591": DEFAULT, "424774": SAKURA, "Sakura Duel": None}
    assert {title: titles.edition_named(title) for title in named} == named
    assert words.meaning("Kirschbaum Fahnen", SAKURA) == "cherry_flags"


def test_plain():
    assert plain("ŁUKASZ, Bożena, Straße, Cœur") == "lukasz, bozena, strasse, coeur"
