"""The decoder in the browsers that have no BarcodeDetector. A canvas stands in for the camera."""

import pytest
import segno

from companion.logbook.safekeeping import sending
from tests.fixtures.campaigns import varied_campaign

CANVAS_AS_CAMERA = """
const pictures = arguments[0].map((src) => Object.assign(new Image(), { src }));
const canvas = Object.assign(document.createElement("canvas"), { width: 720, height: 720 });
const pen = canvas.getContext("2d");
let turn = 0;
setInterval(() => pen.drawImage(pictures[turn++ % pictures.length], 120, 120, 480, 480), 160);
MediaDevices.prototype.getUserMedia = async () => (window.stream = canvas.captureStream(30));
"""


@pytest.mark.exhaustive
def test_a_campaign_is_scanned_offline(player):
    codes = sending.codes_for([varied_campaign(1, games=6)], player.address)
    pictures = [segno.make_qr(code, error="L").png_data_uri(scale=5) for code in codes]
    player.driver.execute_script(CANVAS_AS_CAMERA, pictures)
    player.tap("Scan another phone")
    player.sees("6 games · will be added")
    player.wait(lambda: player.driver.execute_script("return !stream.active"), "the camera's end")
