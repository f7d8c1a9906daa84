"""A campaign on its way from one phone's screen into another's camera."""

import time
from statistics import median

from tests.benchmarks.bench import visit
from tests.browser import camera

GAMES, FILM_SECONDS = 30, 10


def crossing(bench, runs):
    """Times from the tap on Scan another phone to the preview. Each run has a film of its own."""
    sender, times = bench.filled(1, GAMES), []
    receiver = bench.installed().copy(bench.folder / "profile-camera")
    receiver.options = camera.with_camera(film := bench.folder / "camera.mjpeg")
    for _ in range(runs):
        with visit(sender) as opened:
            opened.open("Show a code")
            film.write_bytes(camera.film(opened.phone, FILM_SECONDS))
        with visit(receiver) as opened:
            place, began = opened.centre("Scan another phone"), time.monotonic()
            opened.page.mouse.click(*place)
            opened.page.wait_for_function("document.body.textContent.includes('will be added')")
            times.append(time.monotonic() - began)
    measure = f"A campaign of {GAMES} games by camera, against the limit"
    yield (
        measure,
        f"{median(times):.1f} s (at most {max(times):.1f})",
        "10 s",
        f"{median(times) / 10:.2f}",
    )
