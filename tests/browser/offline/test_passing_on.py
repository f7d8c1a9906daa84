"""What leaves the installed app, and what comes into it: links, photos and pictures."""

import io

import pytest
from PIL import Image

from companion.logbook.safekeeping.restoring import read_backup
from tests.browser.offline.games import database_of, stored, with_group
from tests.browser.offline.installation import DATABASE, wait_until
from tests.browser.offline.test_backups import choose
from tests.browser.phone import REFERENCE_GAME, SAKURA_GAME, SAVE_AS_IT_IS
from tests.examples import campaign
from tests.fixtures.pictures import BLUE, RED, from_a_camera, jpeg

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
TOTALS = "SELECT sum(points) FROM entries GROUP BY game_id ORDER BY 1"


@pytest.fixture
def partner(installed, tmp_path):
    other = installed.copy(tmp_path / "partner")
    yield other
    other.close()


def link_from(phone):
    """From the score of a game that has opened a box."""
    phone.follow(until="Next")
    phone.tap("Share", "Send the campaign to another phone", "Copy the link")
    phone.sees("The link is copied.")
    return phone.page.evaluate("navigator.clipboard.readText()")


def pick(phone, data, name="IMG_0042.jpg"):
    with phone.page.expect_file_chooser() as chooser:
        phone.tap("Photo")
    chooser.value.set_files({"name": name, "mimeType": "image/jpeg", "buffer": data})


def photos_of(installation):
    return {path: data for path, data in installation.stored_files().items() if "photos/" in path}


def downloaded(phone, name):
    with phone.page.expect_download() as download:
        phone.tap(name)
    return download.value.path().read_bytes()


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("edition", "taps", "forgotten", "totals"),
    [
        ("base", REFERENCE_GAME, "Rail 4", [113, 117, 130]),
        ("sakura", SAKURA_GAME, "Road 4", [117, 121, 150]),
    ],
)
def test_a_reference_game_goes_to_another_phone_comes_back_corrected_and_is_backed_up(
    installed, partner, tmp_path, edition, taps, forgotten, totals
):
    installed.store_files({DATABASE: database_of(campaign(edition=edition))})
    first = installed.start(**CLIPBOARD)
    first.tap("Crew", "Score game 1", *taps, "Save")
    second = partner.launch(**CLIPBOARD).open(link_from(first))
    second.sees("1 game · will be added")
    assert stored(partner, TOTALS) == []
    second.tap_exactly("Add")
    second.tap("Crew")
    second.open_tab("History")
    second.tap("Game 1", "Edit", forgotten, "Save")
    second.sees(str(totals[1]))
    second.tap("Back", "Campaign", "Score game 2", "Just the total", *str(totals[2]), "OK", "Save")

    first.open(f"{installed.host.address}?again#/settings")
    first.tap("Paste a link")
    first.type("Link", link_from(second))
    first.tap("Open")
    first.sees("1 new game, 1 corrected", "Game 1 is corrected", "Game 2 is new")
    first.sees(f"{totals[0]} points, now {totals[1]} points")
    first.tap_exactly("Update")
    first.sees("Updated.", "Box 2", "Fetch the box")
    assert stored(installed, TOTALS) == stored(partner, TOTALS) == totals[1:]
    assert stored(installed, "SELECT name FROM campaigns") == ["Crew"]
    assert not [address for address in installed.host.sent if "campaign=" in address]

    first.tap("Look inside", "Got it")
    first.open_tab("History")
    first.tap("Game 1")
    pick(first, jpeg((400, 300)))
    first.sees("The photo is kept.")
    first.tap("Share", "Send the campaign to another phone")
    (backup := tmp_path / "backup").write_bytes(downloaded(first, "Send as a file"))
    second.open(f"{installed.host.address}?again#/settings")
    choose(second, backup)
    second.tap_exactly("Update")
    wait_until(second.page, lambda: photos_of(partner))
    assert (photos_of(partner), len(photos_of(partner))) == (photos_of(installed), 2)
    for phone in (installed, partner):
        assert stored(phone, "SELECT count(photo) FROM games") == [1]
        assert stored(phone, TOTALS) == totals[1:]


def test_a_photo_is_reduced_kept_shared_and_backed_up(installed):
    phone = installed.start(with_group(installed))
    phone.tap("All forest", *SAVE_AS_IT_IS)
    pick(phone, b"date,total", "scores.jpg")
    phone.sees("This file is not a picture")
    pick(phone, bytes(30 * 2**20 + 1))
    phone.sees("A photo can have 30 MB")
    pick(phone, from_a_camera())
    phone.sees("The photo is kept.")
    files = photos_of(installed)
    small, large = sorted(files.values(), key=len)
    picture = Image.open(io.BytesIO(large))
    assert 150_000 < len(large) <= 320_000
    assert (picture.width * 4, dict(picture.getexif())) == (picture.height * 3, {})
    assert picture.getpixel((100, 20)) == pytest.approx(RED, abs=10)
    assert picture.getpixel((100, picture.height - 20)) == pytest.approx(BLUE, abs=10)

    phone.tap("Share", "With our photo")
    phone.rest()
    shared = Image.open(io.BytesIO(downloaded(phone, "Share the picture"))).convert("RGB")
    middle = shared.crop((400, shared.height - 500, 600, shared.height - 300))
    assert (shared.width, len(middle.getcolors(200**2)) > 5000) == (1080, True)

    # A start reads no photo, and a backup must fetch them.
    installed.kill()
    phone = installed.start("/settings")
    [photo] = read_backup(downloaded(phone, "Save a backup")).photos
    assert (photo.picture, photo.thumbnail) == (large, small)
    wait_until(phone.page, lambda: stored(installed, "SELECT backed_up FROM games") == [1])
    assert files.items() <= installed.stored_files().items()
