import asyncio
import gc
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from companion.logbook.host import Host
from companion.logbook.opening import open_logbook
from tests.commands import file, run  # noqa: F401 (fixtures)
from tests.sites import site, source_site  # noqa: F401 (fixtures)
from tests.tiny_edition import tiny  # noqa: F401 (a fixture)

# The same examples on every run, and no limit of time.
settings.register_profile(
    "steady",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("steady")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).with_name("browser")):
            item.add_marker(pytest.mark.browser)
        if item.get_closest_marker("browser"):
            item.add_marker(pytest.mark.slow)


def pytest_make_parametrize_id(val, argname):
    # A workbook holds the time of its making, and parallel workers must agree on every name.
    if isinstance(val, bytes):
        return argname
    return ascii(val)[:60] if isinstance(val, str) and len(val) > 60 else None


def pytest_collection_finish():
    # The screens make much garbage, and each collection would walk all that the tests import.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def host(tmp_path):
    return Host(tmp_path / "data", now=lambda: datetime(2026, 11, 3, 20, 15))


@pytest.fixture
def book(host):
    return asyncio.run(open_logbook(host))
