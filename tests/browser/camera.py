"""Filming one phone's screen, and playing that film as another phone's camera."""

import io
from base64 import b64decode
from bisect import bisect_right
from functools import cache

from PIL import Image, ImageFilter

# Chromium plays a file of JPEGs at this rate.
_PICTURES_A_SECOND = 30
_SIZE = (720, 1280)

# Counts the cameras that are on.
WATCH_CAMERAS = """{
    const devices = navigator.mediaDevices, open = devices.getUserMedia.bind(devices), streams = [];
    devices.getUserMedia = async (wanted) => streams[streams.push(await open(wanted)) - 1];
    window.camerasOn = () => streams.filter((stream) => stream.active).length;
}"""


def with_camera(file, *flags):
    """Returns the options for a browser whose camera plays whatever `file` holds when it starts."""
    file.write_bytes(as_a_camera_sees(Image.new("RGB", (390, 844), "white")))
    fake = ("--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={file}")
    return {"args": [*flags, *fake], "permissions": ["camera"]}


def as_a_camera_sees(screen):
    """Returns a JPEG of a screen's upper part: on a table, tilted, dimmer and a little blurred."""
    upper = screen.convert("RGB").crop((0, 0, screen.width, screen.width * 3 // 2))
    held = upper.resize((480, 720), Image.Resampling.BICUBIC).point(lambda value: 30 + value * 0.75)
    table = Image.new("RGB", _SIZE, "#6b5138")
    table.paste(held, (120, 320))
    tilted = table.rotate(6, Image.Resampling.BILINEAR, fillcolor="#6b5138")
    tilted.filter(ImageFilter.GaussianBlur(0.9)).save(file := io.BytesIO(), "JPEG", quality=70)
    return file.getvalue()


def film(phone, seconds):
    """Returns a film of a phone's screen, in which each picture stands as long as it did there."""
    tools, times, shots = phone.page.context.new_cdp_session(phone.page), [], []

    def keep(frame):
        times.append(frame["metadata"]["timestamp"])
        shots.append(frame["data"])
        tools.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    tools.on("Page.screencastFrame", keep)
    tools.send("Page.startScreencast", {"format": "jpeg", "quality": 90})
    phone.page.wait_for_timeout(seconds * 1000)
    tools.send("Page.stopScreencast")
    seen = cache(lambda shot: as_a_camera_sees(Image.open(io.BytesIO(b64decode(shot)))))
    moments = (times[0] + n / _PICTURES_A_SECOND for n in range(int(seconds * _PICTURES_A_SECOND)))
    return b"".join(seen(shots[bisect_right(times, moment) - 1]) for moment in moments)
