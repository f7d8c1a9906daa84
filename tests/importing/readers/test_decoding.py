from random import Random

import pytest

from companion.importing.readers.decoding import Reading, readings
from companion.importing.readers.opening import open_contents
from companion.languages import LANGUAGES
from companion.messages import Refusal
from tests.fixtures.workbooks import workbook

# For each language a header, names and notes.
WORDS = {
    "en": ("Date;Players;Score", "Zoë Chloé Renée Tom Ann Siân", "Mum’s best|café|close – again"),
    "de": ("Datum;Spieler;Punkte", "Jürgen Jörg Käthe Björn Mia Oma", "schön|große Runde|Glück"),
    "es": ("Fecha;Jugadores;Puntos", "José María Iñaki Lucía Raúl Ana", "¡récord!|difícil|año"),
    "fr": ("Date;Joueurs;Score", "Léa Zoé Hélène François Noël Hugo", "très bien|raté|à refaire"),
    "it": ("Data;Giocatori;Punti", "Niccolò Nicolò Mosè Noè Luca Sara", "più facile|città|così"),
    "nl": ("Datum;Spelers;Punten", "Daniël Zoë André Renée Daan Fleur", "één fout|oké|ideeën"),
    "pl": ("Data;Gracze;Wynik", "Łukasz Bożena Michał Józef Staś Ola", "świetnie|pięknie|słabo"),
}


def made_up(language, dice):
    """A short file with at least one letter outside ASCII."""
    header, names, notes = WORDS[language]
    players = ", ".join(dice.sample(names.split(), dice.randint(1, 3)))
    lines = [header]
    for day in range(1, dice.randint(2, 9)):
        note = dice.choice(notes.split("|")) if dice.random() < 0.2 else ""
        lines.append(f"{day:02}.03.2026;{players};{dice.randint(80, 250)};{note}".rstrip(";"))
    text = "\r\n".join(lines)
    return made_up(language, dice) if text.isascii() else text


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_short_file_is_misread(language):
    dice = Random(1)
    for encoding in ["cp1250"] if language == "pl" else ["cp1252", "mac-roman"]:
        for _ in range(15):
            text = made_up(language, dice)
            data = text.encode(encoding)
            found = readings(data, dice.choice([language, "en"]))
            assert text in [data.decode(reading.encoding) for reading in found]
            assert len({reading.sample for reading in found}) == len(found)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Data;Gracze;Wynik\r\n" + "07.03.2026;Łukasz, Bożena;108\r\n" * 5, "cp1250"),
        ("Date;Joueurs;Score\r\n" + "07/03/2026;Léa, Hugo;108\r\n" * 5, "cp1252"),
        ("Date;Joueurs;Score\r" + "07/03/2026;Léa, Hugo;108\r" * 5, "mac-roman"),
        ("Score;Joueurs\n108;Zoé", "cp1252"),
        ("Score;Joueurs\n" + "108;Hugo\n" * 2000 + "127;Léa\n", "mac-roman"),
        ("Data;Gracze;Wynik\r\n" + "07.03.2026;Begoña, Józef;108\r\n" * 5, "cp1252"),
        ("Datum;Spieler;Punkte\r\n" + "07.03.2026;Jürgen & Michał;108\r\n" * 5, "cp1250"),
        ("Date;Joueurs;Score\r\n" + "07/03/2026;Léa, Vaněček;108\r\n" * 5, "cp1250"),
    ],
    ids=["Polish", "French", "Mac", "accent last", "accent late", "Spanish", "guest", "Czech"],
)
def test_the_right_reading_is_offered_in_every_language(text, encoding, language):
    data = text.encode(encoding)
    assert text in [data.decode(reading.encoding) for reading in readings(data, language)]


def test_code_pages_that_give_the_same_text_are_one_reading():
    found = readings("Score;Joueurs\n108;Léa".encode("mac-roman"), "fr")
    assert sorted(reading.sample for reading in found) == ["Léa", "LŽa"]


def test_a_second_word_tells_three_readings_apart():
    found = readings("Score;Joueurs\n108;Léa\n127;Zoé\n149;Irène".encode("mac-roman"), "fr")
    assert Reading("mac-roman", "Léa") in found
    found = readings("1;Léa\n2;Zoé\n3;Iñaki".encode("cp1252"), "pl")
    assert {one.sample for one in found} == {"Léa, Iñaki", "Léa, Ińaki", "LÈa, IÒaki"}


def test_a_polish_windows_file_needs_no_question_in_polish():
    data = ("Data;Gracze;Wynik\r\n" + "07.03.2026;Łukasz, Bożena, Michał;108\r\n" * 5).encode(
        "cp1250"
    )
    assert len(readings(data, "pl")) == 1


def test_a_german_windows_file_needs_no_question_in_german():
    data = "Datum;Spieler;Punkte\r\n07.03.2026;Jürgen, Käthe;108\r\n".encode("cp1252")
    assert len(readings(data, "de")) == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("name", ["Ann", "Zoé", "Łukasz", "美咲"])
def test_unicode_needs_no_question(name, encoding):
    data = f"Spieler\tErgebnis\r\n{name}\t222".encode(encoding)
    [reading] = readings(data, "en")
    assert open_contents(data, reading.encoding)[""][1].cells == [name, "222"]


def test_a_workbook_has_one_reading_and_ignores_the_encoding():
    data = workbook(Games=[["Léa"]])
    assert len(readings(data, "en")) == 1
    assert open_contents(data, "nonsense")["Games"][0].cells == ["Léa"]


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n" + bytes(40), b"total\n1\x01\xe9\n" * 3])
def test_what_is_no_text_has_no_reading(data):
    with pytest.raises(Refusal, match="This is not a backup"):
        readings(data, "en")


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [
        ("klingon", "“klingon” is not a known text encoding"),
        ("hex", "“hex” is not a known text encoding"),
        ("a\0", "is not a known text encoding"),
        ("utf-8", "The file is not in the encoding “utf-8”"),
    ],
)
def test_an_encoding_that_does_not_fit_is_refused(encoding, cause):
    with pytest.raises(Refusal, match=cause):
        open_contents(b"L\xe9a;108", encoding)
