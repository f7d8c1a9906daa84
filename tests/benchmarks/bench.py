"""Both apps, installed and cut off from their web hosts, and the ways to time them."""

import json
import re
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from functools import cache, cached_property
from pathlib import Path

from companion.hosts.web_build import build_web
from companion.logbook.demo import played
from companion.logbook.memories import Photo
from tests.benchmarks import plain_app
from tests.browser.offline.games import database_of
from tests.browser.offline.installation import DATABASE, Installation, wait_until, wait_until_ready
from tests.browser.offline.web_host import WebHost
from tests.fixtures.pictures import jpeg

PLAYERS = ("Ana", "Ben", "Chloé")
# Lets the work that follows a tap or a start finish, as a player's pause would.
AFTER_TAP_MS, AFTER_START_MS = 250, 2000


class Bench:
    def __init__(self, chromium, folder):
        self.chromium = chromium
        self.folder = folder
        self._filled = {}

    @cached_property
    def plain(self):
        plain_app.build(self.folder / "plain")
        app = Installation(
            self.chromium, self.folder / "plain-profile", WebHost(self.folder / "plain")
        )
        with visit(app) as first:
            page = first.page
            wait_until(page, lambda: page.evaluate("Boolean(navigator.serviceWorker.controller)"))
        app.host.stop()
        return _warmed(app)

    @cached_property
    def empty(self):
        build_web(self.folder / "site", "/dorf/")
        host = WebHost(self.folder / "site", "/dorf/")
        app = Installation(self.chromium, self.folder / "profile", host)
        wait_until_ready(app.start())
        app.close()
        host.stop()
        return app

    def filled(self, campaigns, games):
        """The app with this many campaigns. With None for `games`, everything is unlocked."""
        if (campaigns, games) not in self._filled:
            app = self.empty.copy(self.folder / f"profile-{campaigns}-{games}")
            # Each size shows the same campaign first, so that its screens can be compared.
            groups = [_campaign(number, games) for number in reversed(range(campaigns))]
            app.store_files({DATABASE: database_of(*groups)})
            self._filled[campaigns, games] = _warmed(app)
        return self._filled[campaigns, games]

    def album(self, photos):
        """A campaign of 200 games, with this many photos of about 300 kB."""
        app = self.empty.copy(self.folder / f"profile-{photos}-photos")
        campaign, files = _campaign(0, 200), {}
        games = list(campaign.games)
        for number in range(photos):
            one = Photo(jpeg((830, 620), number), jpeg((168, 168), number, quality=40))
            games[number] = replace(games[number], photo=one.name)
            files[f"photos/{one.name}.jpg"] = one.picture
            files[f"photos/{one.name}.small.jpg"] = one.thumbnail
        app.store_files({DATABASE: database_of(replace(campaign, games=tuple(games))), **files})
        return _warmed(app)


@cache
def _campaign(number, games):
    return played(f"Group {number + 1}", PLAYERS, games, date(2026, 11, 3), seed=number + 3)


def _warmed(app):
    """The browser fills its own code caches during the first offline start."""
    with visit(app):
        return app


@contextmanager
def visit(app):
    """A cold start: a new browser process each time."""
    phone = app.launch()
    try:
        phone.page.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        phone.page.goto(app.host.address, wait_until="commit")
        yield Visit(app, phone)
    finally:
        app.close()


class Visit:
    """Times are in milliseconds."""

    def __init__(self, app, phone):
        self.app, self.phone, self.page = app, phone, phone.page
        self.start = self.page.evaluate("stopwatch.result")["shown"]
        self.page.wait_for_timeout(AFTER_START_MS)

    def centre(self, name):
        box = self.phone.control(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def open(self, name):
        """From the tap to the next screen's heading."""
        if name == "Play game":
            name = re.search(r"Play game \d+", self.page.locator("body").aria_snapshot())[0]
        place = self.centre(name)
        self.page.evaluate("stopwatch.awaitScreen()")
        self.page.mouse.click(*place)
        taken = self.page.evaluate("stopwatch.result")["shown"]
        self.page.wait_for_timeout(3 * AFTER_TAP_MS)
        return taken

    def tap(self, place, pause=AFTER_TAP_MS):
        """From the tap to Python's answer, and to the new total."""
        self.page.evaluate("stopwatch.awaitTotal()")
        self.page.mouse.click(*place)
        times = self.page.evaluate("stopwatch.result")
        self.page.wait_for_timeout(pause)
        return times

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
