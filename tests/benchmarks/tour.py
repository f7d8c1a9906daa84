"""Run on Pyodide by processor.mjs: opens six screens in a real Flet session."""

import gc
import shutil
from functools import partial
from pathlib import Path

from companion.hosts.browser.flet_patches import PATCHES
from companion.logbook.host import Host
from companion.ui.app import App
from tests.ui.screen import Screen


async def prepare(clock):
    """Starts the app, and gives the function that times one tour without the patches named."""
    host = Host(Path("/data"))
    host.database_path.parent.mkdir()
    shutil.copy("/app/games.sqlite", host.database_path)
    app = App(host)
    await app.open()
    screen = await Screen.open(app)
    # As the offline app's start leaves the collector.
    gc.freeze()
    gc.set_threshold(30_000)
    gc.enable()
    return partial(_tour_without, screen, clock)


async def _tour_without(screen, clock, *without):
    kept = [each for name in PATCHES if name not in without for each in PATCHES[name]]
    flets_own = [(owner, name, vars(owner).get(name)) for owner, name, _ in kept]
    for replacement in kept:
        setattr(*replacement)
    try:
        # No variant pays for another's garbage.
        gc.collect()
        return await _tour(screen, clock)
    finally:
        for owner, name, value in flets_own:
            setattr(owner, name, value) if value else delattr(owner, name)


async def _tour(screen, clock):
    async def timed(begin, path):
        began = clock()
        begin()
        await screen.settle()
        taken = clock() - began
        assert screen.shell.navigation.path == path, screen.shell.navigation.path
        assert "Something went wrong" not in screen.text
        return taken

    def tap(name, path):
        return timed(partial(screen.send, screen.button(name), "click"), path)

    def go(path):
        return timed(
            partial(screen.shell.tasks.later, lambda: screen.shell.navigation.go(path)), path
        )

    campaign = screen.progress().campaign
    group = f"/group/{campaign.id}"
    taken = await tap(campaign.name, group)
    for tab, page in (("Map", "track"), ("History", "history"), ("Stats", "stats")):
        taken += await tap(tab, f"{group}/{page}")
    await go(group)
    play = next(name for name in screen.labels() if name.startswith("Score game"))
    taken += await tap(play, f"{group}/score")
    taken += await go(f"{group}/game/{campaign.games[-1].id}/result")
    await go("/")
    return taken
