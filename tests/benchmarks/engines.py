"""Offline starts in WebKit and Firefox, where no script can be put into the page beforehand."""

import tempfile
from pathlib import Path

from tests.browser.engines.player import Player
from tests.browser.offline.installation import INSTALL_PATIENCE_MS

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


def offline_starts(engine, bench, runs):
    """Ours and the one-button app's. Each is a new page in one running browser."""
    with engine.started(Path(tempfile.mkdtemp(dir=bench.folder))) as driver:
        driver.set_script_timeout(INSTALL_PATIENCE_MS / 1000)

        def start(player, name):
            player.leave()
            driver.get(player.address)
            return driver.execute_async_script(_UNTIL_SHOWN, name)

        apps = []
        for kind, name in (("ours", "New group"), ("plain", "Add one")):
            host = bench.never_visited(kind).host
            apps.append((player := Player(driver, host.address), name))
            start(player, name)
            player.wait(lambda: driver.execute_script(_IS_KEPT), "the install", INSTALL_PATIENCE_MS)
            host.stop()
        # The first round fills the browser's own caches.
        rounds = [[start(*app) for app in apps] for _ in range(runs + 1)][1:]
    return tuple(zip(*rounds, strict=True))
