import pytest
from playwright.sync_api import sync_playwright

from tests.browser.phone import FEW_PIXELS, QUICK_START, SCREEN, Phone, Server, launch_options


# Not for the whole run: Playwright keeps an event loop going, and `async def` tests need their own.
@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="module")
def browser(chromium):
    browser = chromium.launch(**launch_options(), **QUICK_START)
    yield browser
    browser.close()


@pytest.fixture
def new_phone(browser):
    contexts = []

    def new(**options):
        contexts.append(browser.new_context(**{**SCREEN, **FEW_PIXELS, **options}))
        return Phone(contexts[-1].new_page())

    yield new
    for context in contexts:
        context.close()


@pytest.fixture
def serve(tmp_path):
    servers = []

    def start(*flags, **options):
        servers.append(Server(tmp_path / "data", *flags, **options))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
