"""What Android's share sheet posts to the installed app, with no web host to answer."""

import json

import pytest

from companion.exchange import campaign_link
from companion.logbook.book import Logbook
from companion.logbook.host import Host
from companion.logbook.safekeeping.backups import make_backup
from tests.browser.offline.games import database_of
from tests.browser.offline.installation import DATABASE
from tests.examples import campaign

SCORES = "Datum;Ergebnis\n3.11.26;96\n"


@pytest.fixture
def share(installed, site):
    """Posts the form that the manifest describes, and returns the phone that shows the answer."""
    target = json.loads((site / "manifest.json").read_text("utf-8"))["share_target"]
    fields, phone = target["params"], installed.launch()

    def share(file=None, text="", starts=True):
        page = phone.page
        page.goto("about:blank")
        page.set_content(
            f"""<form action="{installed.host.origin}{target["action"]}"
                method="{target["method"]}" enctype="{target["enctype"]}">
            <textarea name="{fields["text"]}">{text}</textarea>
            <input type="file" name="{fields["files"][0]["name"]}"><button>Share</button></form>"""
        )
        if file:
            page.set_input_files("input", file)
        with page.expect_navigation(wait_until="commit"):
            page.click("button")
        if starts:
            phone.wake()
        return phone

    return share


def is_kept(phone):
    return any(name.endswith(":shared") for name in phone.page.evaluate("caches.keys()"))


def test_a_shared_backup_and_spreadsheet_open_their_previews(share, tmp_path):
    (tmp_path / DATABASE).write_bytes(database_of(campaign(113)))
    backup = tmp_path / "crew.sqlite.txt"
    backup.write_bytes(make_backup(Logbook(Host(tmp_path))).data)
    (scores := tmp_path / "Chloé 🌲.csv").write_text(SCORES)
    phone = share(backup, "Our games")
    phone.sees("Crew", "1 game · will be added")
    assert not is_kept(phone)
    share(scores).sees("Import 1 game", "Chloé 🌲")


@pytest.mark.exhaustive
def test_a_link_opens_its_preview_and_anything_else_says_what_is_wrong(share, installed, tmp_path):
    link = installed.host.address + campaign_link.write(campaign(141))
    share(text=f"Look & see: {link}\n100% ours").sees("Best score 141")
    share(text="Hello").sees("No file or campaign link has arrived.")
    (huge := tmp_path / "huge.csv").write_bytes(b"total\n" + b"113\n" * 5_300_000)
    share(huge).sees("A file can have 20 MB")


@pytest.mark.exhaustive
def test_a_shared_file_is_offered_once_and_is_not_left_behind(share, installed, tmp_path):
    (scores := tmp_path / "Solo.csv").write_text(SCORES)
    phone = share(scores)
    phone.sees("Import 1 game")
    phone.reload()
    phone.sees("Restore a backup or import games")
    assert phone.page.url.endswith("#/import")

    share(scores, starts=False).page.goto(f"{installed.host.address}manifest.json")
    assert is_kept(phone)
    phone.open(installed.host.address).sees("Bring in your games")
    assert not is_kept(phone)
