import pytest

from companion.exchange import csv_export
from companion.importing import cells
from companion.messages import Refusal
from companion.rules.editions import DEFAULT

DURATIONS = {
    45: "45; 45 min; 45mn; 45:00; 45:00:00; 0:45; ca. 45 min; ~45; 45 Minuten; 0,75 h",
    50: "50'; 50’; environ 50 minutes",
    60: "1 Stunde; 1h; 1:00; 1 ora",
    70: "1:10; 01:10; 01:10:00; 1:10 h; 1h10; 1h 10m; 1 godz. 10 min; 70.0; 1 h, 10 min",
    75: "1 hr 15; 1 hour and 15 minutes; 1u15; 1 hora y 15 minutos",
    90: "1,5 Std.; 1½ h; 1 ½ uur; 1.5 hours",
    None: "; -; 0; 0:00",
}


@pytest.mark.parametrize("minutes", DURATIONS)
def test_durations(minutes):
    read = {cell: cells.read_minutes(cell) for cell in DURATIONS[minutes].split("; ")}
    assert read == dict.fromkeys(read, minutes)


def test_only_a_bare_number_is_read_as_hours():
    minutes = {"1.5": 90, "1,25": 75, "2": 120, "1.1666666666666667": 70, "1:10": 70, "45 min": 45}
    assert {cell: cells.read_minutes(cell, in_hours=True) for cell in minutes} == minutes


@pytest.mark.parametrize("cell", ["long", "1.5", "1000", "45-60", "min", "20 MB", "9" * 5000])
def test_what_is_no_duration_is_refused(cell):
    with pytest.raises(Refusal, match="is not a number of minutes"):
        cells.read_minutes(cell)


def test_a_time_of_day_is_no_duration():
    texts = ("1:10", "45:00", "45", "20:15", "20h15", "20:00", "8 pm", "Max", "")
    assert [cell for cell in texts if cells.is_duration(cell)] == ["1:10", "45:00", "45"]


def test_points():
    points = {"113": 113, "113,0": 113, "=4+5+6": 15, "87+77+": 164, "1.13E+02": 113}
    points |= dict.fromkeys(("113 Pkt.", "113 punti", "113 punktów", "113p"), 113)
    assert {cell: cells.read_points(cell) for cell in points} == points


@pytest.mark.parametrize("cell", ["1.000", "1000", "127.5", "-3", "118/127", "many"])
def test_what_is_no_score_is_refused(cell):
    with pytest.raises(Refusal, match="is not a whole number"):
        cells.read_points(cell)


def test_a_teams_score_is_never_added_up():
    assert cells.team_score(["164", "", "0", "87+77"]) == 164
    with pytest.raises(Refusal, match=r"differ \(77, 87\)"):
        cells.team_score(["87", "77"])
    with pytest.raises(Refusal, match="no score"):
        cells.team_score(["0", ""])


def test_a_games_number():
    three = "3; #3; Game 3; 3rd; 3b; 3,0; =3; 3. Spiel; Partie n°3; 3ª partida; Gra nr 3; Potje 3"
    assert {cells.read_number(cell) for cell in three.split("; ")} == {3}
    assert {cells.read_number(cell) for cell in ("", "Total", "Top 3", "3+4", "3.5")} == {None}
    assert cells.read_number("#" * 40) is None


def test_yes_and_no():
    assert all(map(cells.read_yes_no, ("Yes", "x", "✔️", "sì", "tak", "1")))
    assert not any(map(cells.read_yes_no, ("No", "FAŁSZ", "onwaar", "0")))
    with pytest.raises(Refusal, match="neither yes nor no"):
        cells.read_yes_no("maybe")


def test_only_real_markers_are_an_entrys_parts():
    entries = [cells.read_entry("forest", cell, DEFAULT) for cell in ("4+5+6", "15", "14+1")]
    assert entries == [
        cells.Entry("forest", 15, (4, 5, 6)),
        cells.Entry("forest", 15),
        cells.Entry("forest", 15),
    ]


@pytest.mark.parametrize(
    ("cell", "names"),
    [
        ("Nuria y Gonzalo", "Nuria|Gonzalo"),
        ("Pilar e Ismael + Ola i Jan", "Pilar|Ismael|Ola|Jan"),
        ("Luca ed Elena; Sem en Fleur oraz LÉA ET HUGO", "Luca|Elena|Sem|Fleur|LÉA|HUGO"),
        ("Ann, Bob, and Cy", "Ann|Bob|Cy"),
        ("Anna E Smith, Tom I, Big Ed Jones", "Anna E Smith|Tom I|Big Ed Jones"),
        ("ed smith & ed & tom", "ed smith|ed|tom"),
        ('"Salt and Pepper", Mia', "Salt and Pepper|Mia"),
    ],
)
def test_names_part_at_each_languages_and(cell, names):
    assert cells.read_players(cell, by_words=True) == names.split("|")


def test_what_export_writes_comes_back():
    names = ["=Mia", "Salt and Pepper", 'Jo "J" & Co', "-", "A+B"]
    assert cells.read_players(csv_export._write_players(names)) == names
    assert csv_export._write_text("=1, or;@x") == "'=1, or;'@x"
    assert cells.read_text("'=1, or;'@x") == "=1, or;@x"
