"""Two phones on one table. One's screen is filmed, and played as the other's camera."""

import io
import re
from dataclasses import replace

import pytest
import segno
from PIL import Image

from companion.logbook.safekeeping import sending
from tests.browser import camera
from tests.browser.offline.games import database_of, stored
from tests.browser.offline.installation import DATABASE, wait_until
from tests.browser.phone import QUICK_START
from tests.examples import campaign, game
from tests.fixtures.campaigns import varied_campaign

CREW = varied_campaign(1, games=6)
GAMES = "SELECT id FROM games ORDER BY 1"


def start(installation, script="", **options):
    """Starts the app with a camera, whose film lies beside the profile."""
    installation.film = installation.profile.with_suffix(".mjpeg")
    filming = camera.with_camera(installation.film, *QUICK_START["args"])
    phone = installation.launch(**{**filming, "device_scale_factor": 1, **options})
    phone.page.add_init_script(camera.WATCH_CAMERAS + script)
    return phone.open(installation.host.address)


def has_cameras_on(phone, count):
    wait_until(phone.page, lambda: phone.page.evaluate("camerasOn()") == count)
    assert phone.page.locator("video").count() == count


def film_of(*texts):
    def picture(text):
        segno.make_qr(text, error="L").save(file := io.BytesIO(), "png", scale=6)
        return camera.as_a_camera_sees(Image.open(file))

    return b"".join(picture(text) * 10 for text in texts)


def test_two_phones_bring_each_other_up_to_date_offline_in_eight_taps(installed, tmp_path):
    partner = installed.copy(tmp_path / "partner")
    mine, theirs = game(171, photo="a" * 32), game(222)
    for phone, own in ((installed, mine), (partner, theirs)):
        phone.store_files({DATABASE: database_of(replace(CREW, games=(*CREW.games, own)))})
    try:
        first, second = start(installed), start(partner)
        first.tap("Show a code")
        first.sees("Photos stay here.")
        partner.film.write_bytes(camera.film(first, 3))
        second.tap("Scan another phone")
        second.sees("171 points")
        has_cameras_on(second, 0)
        assert len(stored(partner, GAMES)) == 7
        second.tap_exactly("Update")
        second.sees("To another phone", "Not on the other phone yet: 1 game.")
        installed.film.write_bytes(camera.film(second, 3))
        first.tap("Now scan theirs")
        first.sees("222 points")
        first.tap_exactly("Update")
        first.sees("Updated.")
        second.tap("They have it")
        assert first.taps + second.taps == 6
        assert stored(installed, GAMES) == stored(partner, GAMES)
        assert len(stored(installed, GAMES)) == 8
        photos = [stored(one, "SELECT count(photo) FROM games") for one in (installed, partner)]
        assert photos == [[1], [0]]
    finally:
        partner.close()


@pytest.mark.exhaustive
def test_wrong_codes_are_named_and_the_camera_stops_with_its_screen(installed):
    phone = start(installed)
    installed.film.write_bytes(film_of("https://example.org/menu"))
    phone.tap("Scan another phone")
    phone.sees("That code holds no campaign.")
    has_cameras_on(phone, 1)
    for hidden in ("true", "false"):
        phone.page.evaluate(
            f"Object.defineProperty(document, 'hidden', {{value: {hidden}, configurable: true}});"
            "document.dispatchEvent(new Event('visibilitychange'))"
        )
        has_cameras_on(phone, int(hidden == "false"))
    phone.page.go_back()
    has_cameras_on(phone, 0)

    one, other = (sending.codes_for([varied_campaign(n, games=6)], "")[0] for n in (1, 2))
    installed.film.write_bytes(film_of(one, other))
    phone.tap("Scan another phone")
    phone.sees("the codes of two campaigns")
    has_cameras_on(phone, 0)
    installed.film.write_bytes(film_of(one + "a" * 200))
    phone.tap("Scan again")
    phone.sees("more than the app can scan")
    assert stored(installed, GAMES) == []


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("options", "said"),
    [({"permissions": []}, "may not use the camera"), (QUICK_START, "found no camera")],
)
def test_a_refused_or_missing_camera_is_named(installed, options, said):
    phone = start(installed, **options)
    phone.tap("Scan another phone")
    phone.sees(said)
    has_cameras_on(phone, 0)


# The page of a build without the decoder says so in its settings.
_NO_DECODER = """{
    const parse = JSON.parse;
    JSON.parse = (text, ...more) =>
        parse(String(text).replace('"hasDecoder": true', '"hasDecoder": false'), ...more);
    delete window.BarcodeDetector;
}"""


@pytest.mark.exhaustive
def test_without_the_decoder_only_a_browser_with_its_own_offers_to_scan(installed):
    phone = start(installed, _NO_DECODER)
    phone.sees("Ready to work offline")
    assert not phone.page.get_by_role("button", name=re.compile("^Scan")).count()
    installed.close()

    [code] = sending.codes_for([campaign(113)], "")
    detector = f"""window.BarcodeDetector = class {{
        static getSupportedFormats = async () => ["qr_code"];
        detect = async () => [{{rawValue: {code!r}}}];
    }}"""
    phone = start(installed, _NO_DECODER + detector)
    phone.tap("Scan another phone")
    phone.sees("1 game · will be added")
    assert not [address for address in installed.requests if "decoder/" in address]
