"""Offline starts in WebKit and Firefox, where no script can be put into the page beforehand."""

import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

from tests.benchmarks.figures import in_turns
from tests.browser.engines.player import Player
from tests.browser.offline.installation import INSTALL_PATIENCE_MS
from tests.browser.phone import PATIENCE_MS, SCREEN

# Runs once the page has loaded, which is seconds before either app is up.
_UNTIL_SHOWN = """
    const [name, done] = arguments;
    const timer = setInterval(() => {
        document.querySelector("flt-semantics-placeholder")?.click();
        const isThere = document.querySelector("flt-semantics-host")?.textContent.includes(name);
        if (!isThere || document.querySelector("#cover:not([hidden])")) return;
        clearInterval(timer);
        done(performance.now());
    }, 25);
"""
_IS_KEPT = "return Boolean(navigator.serviceWorker.controller)"


def _start(player, name):
    """Then rests on the same site: a driven WebKit drops the caches of a site that it has left."""
    player.driver.get(player.address)
    taken = player.driver.execute_async_script(_UNTIL_SHOWN, name)
    player.wait(lambda: player.driver.execute_script(_IS_KEPT), "the install", INSTALL_PATIENCE_MS)
    player.driver.get(f"{player.address}manifest.json")
    return taken


def offline_starts(engine, bench, runs, *kinds):
    """By kind. Each has a running browser, and each start is a new page."""
    apps, times = {}, defaultdict(list)
    with ExitStack() as running:
        for kind in kinds:
            driver = running.enter_context(engine.started(Path(tempfile.mkdtemp(dir=bench.folder))))
            driver.set_script_timeout(PATIENCE_MS / 1000)
            driver.set_window_size(**SCREEN["viewport"])
            host = bench.never_visited(kind).host
            apps[kind] = Player(driver, host.address), "Add one" if kind == "plain" else "New group"
            _start(*apps[kind])
            host.stop()
        for kind in in_turns(runs, *kinds):
            times[kind].append(_start(*apps[kind]))
    return times
