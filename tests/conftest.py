import asyncio
import inspect
from datetime import datetime

import pytest

from companion.logbook.host import Host
from companion.logbook.opening import open_logbook
from tests.tiny_edition import tiny  # noqa: F401 (a fixture)


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs `async def` tests, each in an event loop of its own."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    asyncio.run(test(**arguments))
    return True


@pytest.fixture
def host(tmp_path):
    return Host(tmp_path / "data", now=lambda: datetime(2026, 11, 3, 20, 15))


@pytest.fixture
def book(host):
    return asyncio.run(open_logbook(host))
