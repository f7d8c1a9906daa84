"""A backup's way from the computer to the offline app and back, through the screens."""

import subprocess
import sys
from datetime import date

from companion.logbook.demo import played
from companion.logbook.safekeeping.restoring import read_backup
from companion.rules.editions.base import BASE
from tests.browser.offline.games import database_of
from tests.browser.offline.installation import DATABASE


def choose(phone, file):
    with phone.page.expect_file_chooser() as dialog:
        phone.tap("Restore a backup or import games")
    dialog.value.set_files(file)


def test_a_backup_goes_to_the_phone_and_back_unchanged(installed, tmp_path):
    crew = played("Crew 🌲", ("Ana", "Chloé"), None, date(2026, 11, 3), seed=3, edition=BASE)
    (tmp_path / DATABASE).write_bytes(database_of(crew))
    export = [
        sys.executable,
        "-m",
        "companion",
        "export",
        tmp_path / "backup",
        "--data-dir",
        tmp_path,
    ]
    subprocess.run(export, check=True)
    (tmp_path / "huge.csv").write_bytes(b"total\n" + b"113\n" * 5_300_000)
    (tmp_path / "Solo.csv").write_text("Datum;Ergebnis\n3.11.26;96\n")

    phone = installed.start()
    phone.tap("Bring in your games")
    choose(phone, tmp_path / "huge.csv")
    phone.sees("A file can have 20 MB")
    choose(phone, tmp_path / "backup")
    phone.sees("will be added")
    phone.tap("Restore")
    phone.sees("Restored.")
    phone.tap("Settings")
    choose(phone, tmp_path / "Solo.csv")
    phone.tap("Import 1 game")
    phone.sees("1 game imported.")
    installed.kill()

    phone = installed.start()
    phone.tap("Settings")
    with phone.page.expect_download() as download:
        phone.tap("Save a backup")
    back = {c.name: c for c in read_backup(download.value.path().read_bytes()).campaigns}
    assert back[crew.name] == crew
    assert [(game.played_on, game.total) for game in back["Solo"].games] == [
        (date(2026, 11, 3), 96)
    ]
    phone.tap("Earlier versions")
    phone.sees("Before an import", "Before a restore")
