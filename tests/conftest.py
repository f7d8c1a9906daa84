import asyncio
import gc
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from companion.logbook.host import Host
from companion.logbook.opening import open_logbook
from companion.storage import schema
from companion.storage.copies import earlier_versions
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


TESTS = Path(__file__).parent
MARKS_OF_FOLDERS = {
    "browser": pytest.mark.browser,
    "logbook/safekeeping": pytest.mark.safekeeping,
    "released": pytest.mark.safekeeping,
    "storage": pytest.mark.safekeeping,
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        for folder, mark in MARKS_OF_FOLDERS.items():
            if item.path.is_relative_to(TESTS / folder):
                item.add_marker(mark)
        if item.get_closest_marker("browser") or item.get_closest_marker("exhaustive"):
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


@pytest.fixture(scope="session")
def template_database(tmp_path_factory):
    """An empty database, made once through the migrations, as the offline app's build makes it."""
    schema.create(path := tmp_path_factory.mktemp("template") / schema.ready_made().name)
    return path


@pytest.fixture(autouse=True)
def quick_storage(request, template_database, monkeypatch):
    """Starts each database from the template. Only tests of safekeeping renew the latest copy."""
    if not request.node.get_closest_marker("migrates"):
        # A test that adds a revision finds no template of that name.
        usual = schema.ready_made
        monkeypatch.setattr(schema, "ready_made", lambda: template_database.with_name(usual().name))
    if not request.node.get_closest_marker("safekeeping"):
        monkeypatch.setattr(earlier_versions, "keep_latest", lambda *_: False)


@pytest.fixture
def host(tmp_path):
    return Host(tmp_path / "data", now=lambda: datetime(2026, 11, 3, 20, 15))


@pytest.fixture
def book(host):
    return asyncio.run(open_logbook(host))
