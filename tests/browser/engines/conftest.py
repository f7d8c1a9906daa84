import os
from contextlib import ExitStack, contextmanager

import pytest
from selenium.common import WebDriverException

from tests.browser.engines.browsers import Firefox, WebKit
from tests.browser.engines.player import Player
from tests.browser.offline.installation import INSTALL_PATIENCE_MS
from tests.browser.offline.web_host import WebHost
from tests.browser.phone import SCREEN
from tests.sites import BASE


def do_without(reason):
    """.ci/run lets no browser be left out."""
    (pytest.fail if os.environ.get("DORFROMANTIK_TEST_STRICT") else pytest.skip)(reason)


@pytest.fixture(
    scope="module", params=[WebKit, pytest.param(Firefox, marks=pytest.mark.exhaustive)]
)
def engine(request):
    return request.param()


@pytest.fixture(scope="module")
def first_visit(engine, site, tmp_path_factory):
    """A first visit is slow, so the tests of one browser share it, each with a group of its own."""
    with installed_in(engine, site, tmp_path_factory.mktemp("engine")) as player:
        yield player


@contextmanager
def installed_in(engine, site, folder):
    if missing := [name for name, found in engine.needs.items() if not found]:
        do_without(f"Not tested in {type(engine).__name__}. Missing: {', '.join(missing)}.")
    with ExitStack() as running:
        try:
            driver = running.enter_context(engine.started(folder))
        except WebDriverException as error:
            do_without(f"Not tested in {type(engine).__name__}, which did not start: {error.msg}")
        # Neither browser makes its window quite as narrow as a phone.
        driver.set_window_size(**SCREEN["viewport"])
        host = WebHost(site, BASE)
        running.callback(host.stop)
        player = Player(driver, host.address).open(INSTALL_PATIENCE_MS)
        player.sees("Ready to work offline", patience_ms=INSTALL_PATIENCE_MS)
        host.stop()
        yield player


@pytest.fixture
def player(first_visit):
    """At the group list of the installed app, whose web host is stopped."""
    return first_visit.leave().open()
