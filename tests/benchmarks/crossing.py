"""Campaigns on their way from one phone's screen into another's camera."""

import time
from statistics import median

from tests.benchmarks.bench import visit
from tests.browser import camera

LIMIT_SECONDS = 10


def _seconds(bench, sender, receiver, film_seconds):
    """Times from the tap on Scan another phone to the preview, with a new film."""
    with visit(sender) as opened:
        opened.phone.tap("Show a code")
        opened.phone.sees("To another phone")
        (bench.folder / "camera.mjpeg").write_bytes(camera.film(opened.phone, film_seconds))
    with visit(receiver) as opened:
        place, began = opened.centre("Scan another phone"), time.monotonic()
        opened.page.mouse.click(*place)
        opened.page.wait_for_function("document.body.textContent.includes('will be added')")
        return time.monotonic() - began


def crossing(bench, runs):
    receiver = bench.installed().copy(bench.folder / "profile-camera")
    receiver.options = camera.with_camera(bench.folder / "camera.mjpeg")
    for groups, games in ((1, 30), (5, 30), (1, 300)):
        sender, is_usual = bench.filled(groups, games), (groups, games) == (1, 30)
        times = [_seconds(bench, sender, receiver, 10 if is_usual else 25) for _ in range(runs)]
        limit = (f"{LIMIT_SECONDS} s", f"{median(times) / LIMIT_SECONDS:.2f}")
        yield (
            f"By camera, {groups} × {games} games",
            f"{median(times):.1f} s (at most {max(times):.1f})",
            *(limit if is_usual else ("", "")),
        )
