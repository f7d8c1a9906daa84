"""Both apps, installed and cut off from their web hosts, and the ways to time them."""

import io
import json
import random
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from functools import cache, cached_property
from pathlib import Path
from zipfile import ZipFile

from companion.hosts.web_build import build_web
from companion.logbook.demo import played
from companion.logbook.memories import Photo
from companion.rules.editions import DEFAULT
from tests.benchmarks import patches, plain_app
from tests.browser.offline.games import database_of
from tests.browser.offline.installation import DATABASE, Installation, wait_until, wait_until_ready
from tests.browser.offline.web_host import WebHost
from tests.fixtures.pictures import jpeg
from tests.hosts.checkout import ROOT

RELEASE, BASE = "3a9778a", "/dorf/"
PLAYERS = ("Ana", "Ben", "Chloé")
# Lets the work that follows a tap or a start finish, as a player's pause would.
AFTER_TAP_MS, AFTER_START_MS = 250, 2000
# The browser is at rest when it uses under this share of a core for this long. That is longer than
# the wait before the latest copy, and than a double tap.
CALM_SHARE, CALM_MS = 0.2, 400
FRAME_MS = 1000 / 60
_CHANCE = random.Random(1)
# Run in the release's own folder, since only its code writes its format.
_RELEASED_GAMES = """
import sys
from tests.benchmarks.bench import database_of, played_group
groups = [played_group(number, {games}) for number in reversed(range({campaigns}))]
sys.stdout.buffer.write(database_of(*groups))
"""


class Bench:
    def __init__(self, chromium, folder, builds=None):
        self.chromium = chromium
        self.folder = folder
        self.builds = builds or folder
        self._installed = {}

    def site(self, kind):
        """The build of "ours", "source", "release" or "plain", or ours without a patch."""
        out = self.builds.resolve() / kind
        if out.exists():
            return out
        if kind in patches.PATCHES:
            patches.build_without(kind, self.site("ours"), out)
        elif kind in ("ours", "source"):
            build_web(out, BASE, kind == "source")
        else:
            {"plain": plain_app.build, "release": self._build_release}[kind](out)
        return out

    @cached_property
    def _release(self):
        packed = subprocess.check_output(["git", "archive", "--format=zip", RELEASE], cwd=ROOT)
        ZipFile(io.BytesIO(packed)).extractall(project := self.folder / RELEASE)
        return project

    def _build_release(self, out):
        command = [sys.executable, "-m", "companion", "build-web", out, "--base-url", BASE]
        subprocess.run(command, cwd=self._release, check=True)

    def _database(self, campaigns, games, kind):
        if kind == "release":
            script = _RELEASED_GAMES.format(campaigns=campaigns, games=games)
            return subprocess.check_output([sys.executable, "-c", script], cwd=self._release)
        # Each size shows the same campaign first, so that its screens can be compared.
        return database_of(*(played_group(number, games) for number in reversed(range(campaigns))))

    def never_visited(self, kind):
        host = WebHost(self.site(kind), "/" if kind == "plain" else BASE)
        return Installation(self.chromium, Path(tempfile.mkdtemp(dir=self.folder)), host)

    @cached_property
    def plain(self):
        app = self.never_visited("plain")
        with visit(app) as first:
            page = first.page
            wait_until(page, lambda: page.evaluate("Boolean(navigator.serviceWorker.controller)"))
        app.host.stop()
        return _warmed(app)

    def installed(self, kind="ours"):
        if kind not in self._installed:
            app = self._installed[kind] = self.never_visited(kind)
            wait_until_ready(app.start())
            app.close()
            app.host.stop()
        return self._installed[kind]

    def filled(self, campaigns, games, kind="ours"):
        """The app with this many campaigns. With None for `games`, everything is unlocked."""
        key = (campaigns, games, kind)
        if key not in self._installed:
            app = self.installed(kind).copy(self.folder / f"profile-{campaigns}-{games}-{kind}")
            app.store_files({DATABASE: self._database(campaigns, games, kind)})
            self._installed[key] = _warmed(app)
        return self._installed[key]

    def holding(self, name, campaign):
        app = self.installed().copy(self.folder / f"profile-{name}")
        app.store_files({DATABASE: database_of(campaign)})
        return _warmed(app)

    def unlocked(self, kind="ours"):
        """A finished campaign, in a copy of its own, as taps leave a draft behind."""
        return self.filled(1, None, kind).copy(Path(tempfile.mkdtemp(dir=self.folder), "profile"))

    def album(self, photos):
        """A campaign of 200 games, with this many photos of about 300 kB."""
        app = self.installed().copy(self.folder / f"profile-{photos}-photos")
        campaign, taken = with_photos(played_group(0, 200), range(photos))
        files = {f"photos/{one.name}.jpg": one.picture for one in taken}
        files |= {f"photos/{one.name}.small.jpg": one.thumbnail for one in taken}
        app.store_files({DATABASE: database_of(campaign), **files})
        return _warmed(app)

    @contextmanager
    def copy_of(self, app):
        """For a visit that changes the games."""
        with tempfile.TemporaryDirectory(dir=self.folder) as folder:
            yield app.copy(Path(folder, "profile"))


def with_photos(campaign, seeds):
    """Gives the first games a photo of about 300 kB each. Returns the campaign and the photos."""
    photos = [Photo(jpeg((830, 620), seed), jpeg((168, 168), seed, quality=40)) for seed in seeds]
    games = list(campaign.games)
    for number, photo in enumerate(photos):
        games[number] = replace(games[number], photo=photo.name)
    return replace(campaign, games=tuple(games)), photos


@cache
def played_group(number, games):
    return played(
        f"Group {number + 1}", PLAYERS, games, date(2026, 11, 3), seed=number + 3, edition=DEFAULT
    )


def _warmed(app):
    """The browser fills its own code caches during the first offline start."""
    with visit(app):
        return app


@contextmanager
def visit(app, pause=AFTER_START_MS):
    """A cold start: a new browser process each time."""
    phone = app.launch()
    try:
        phone.page.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        phone.page.goto(app.host.address, wait_until="commit")
        yield Visit(app, phone, pause)
    finally:
        app.close()


class Visit:
    """Times are in milliseconds."""

    def __init__(self, app, phone, pause):
        self.app, self.phone, self.page = app, phone, phone.page
        self.start = self.page.evaluate("stopwatch.result")
        self.downloaded = list(app.host.sent)
        self.page.wait_for_timeout(pause)

    def centre(self, name):
        box = self.phone.control(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def _click(self, place):
        """A finger lands at any moment of a frame. After a fixed pause it would always be one."""
        time.sleep(_CHANCE.uniform(0, FRAME_MS) / 1000)
        self.page.mouse.click(*place)

    def scroll_to_the_end(self):
        self.page.wait_for_timeout(1000)
        self.page.mouse.move(200, 400)
        self.page.mouse.wheel(0, 10_000)
        self.page.wait_for_timeout(1000)

    def open(self, name, pause=3 * AFTER_TAP_MS):
        """From the tap to the next screen's heading."""
        numbered = {
            "Score game": "(Play|Score) game",
            "Start game": "Start game",
            "Our year": "Our",
        }
        if pattern := name in numbered and rf"{numbered[name]} \d+":
            self.page.get_by_role("button", name=re.compile(pattern)).first.wait_for()
            name = re.search(pattern, self.page.locator("body").aria_snapshot())[0]
        place = self.centre(name)
        self.page.evaluate("stopwatch.awaitScreen()")
        self._click(place)
        taken = self.page.evaluate("stopwatch.result")
        self.page.wait_for_timeout(pause)
        return taken

    def tap(self, place, pause=AFTER_TAP_MS):
        """From the tap to the new total."""
        self.page.evaluate("stopwatch.awaitChange('Total ')")
        self._click(place)
        taken = self.page.evaluate("stopwatch.result")
        self.page.wait_for_timeout(pause)
        return taken

    def go(self, route):
        self.rest()
        self.page.evaluate("(route) => { stopwatch.awaitScreen(); location.hash = route; }", route)
        self.page.evaluate("stopwatch.result")

    def time(self, name, until):
        """From a tap after a pause until these words show, or with None until the total changes."""
        self.rest()
        control = self.page.get_by_role("button", name=name, exact=True)
        control = control.last if control.count() else self.phone.control(name)
        control.scroll_into_view_if_needed()
        place = self.phone.spot_of(control)
        if until is None:
            return self.tap(place, pause=0)
        self.page.evaluate("(words) => stopwatch.awaitWords(words)", until)
        self._click(place)
        return self.page.evaluate("stopwatch.result")

    def pick(self, name, file, until):
        """From choosing a file until these words show."""
        with self.page.expect_file_chooser() as dialog:
            self.phone.tap(name)
        self.rest()
        self.page.evaluate("(words) => stopwatch.awaitWords(words)", until)
        dialog.value.set_files(file)
        return self.page.evaluate("stopwatch.result")

    def stored(self, folder=""):
        """From the last tap until its last write to this folder is in IndexedDB."""
        self.rest()
        tapped, writes = self.page.evaluate("stopwatch.tappedAt()"), self._worker.evaluate("writes")
        return max(at - tapped for path, at in writes if at > tapped and path.startswith(folder))

    def rest(self):
        """Pauses until the browser has all but stopped working, and no write is under way."""
        worker, used = self._worker, self._processor_seconds()
        for _ in range(100):
            self.page.wait_for_timeout(CALM_MS)
            is_writing = worker.evaluate("writesUnderWay")
            before, used = used, self._processor_seconds()
            if not is_writing and used - before < CALM_SHARE * CALM_MS / 1000:
                return
        raise TimeoutError("The app never came to rest.")

    def _processor_seconds(self):
        return sum(process["cpuTime"] for process in self.app.processes())

    @cached_property
    def _worker(self):
        [worker] = (one for one in self.page.workers if "python-worker" in one.url)
        worker.evaluate(Path(__file__).with_name("writes.js").read_text())
        return worker

    def megabytes(self):
        """The proportional set size of the tab's process, workers included. Linux only."""
        self._collect_garbage()
        tabs = [process["id"] for process in self.app.processes() if process["type"] == "renderer"]
        reports = (Path(f"/proc/{tab}/smaps_rollup").read_text() for tab in tabs)
        return max(int(re.search(r"^Pss:\s+(\d+)", text, re.M)[1]) for text in reports) / 1000

    def _collect_garbage(self):
        """A worker has a heap of its own, whose garbage swings the tab's size by 30 MB."""
        tools = self.app.context.new_cdp_session(self.page)
        collect = "HeapProfiler.collectGarbage"
        tools.send(collect)
        for target in tools.send("Target.getTargets")["targetInfos"]:
            if target["type"] == "worker":
                worker = tools.send("Target.attachToTarget", {"targetId": target["targetId"]})
                message = json.dumps({"id": 1, "method": collect})
                tools.send("Target.sendMessageToTarget", worker | {"message": message})
        self.page.wait_for_timeout(1500)
        tools.detach()
