import logging

import pytest

from companion.hosts.browser.flet_patches import patch_flet
from companion.ui.app import App
from companion.ui.sheet import editor
from companion.ui.widgets import frame
from tests.ui.screen import Screen


@pytest.fixture(autouse=True)
def no_hidden_errors(caplog, monkeypatch):
    """The guards keep a faulty screen alive and only log. Here a logged error fails the test."""
    monkeypatch.setattr(editor, "AFTER_TAP", 0)
    monkeypatch.setattr(frame, "FIRST_FRAME", 0)
    yield
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not errors, errors[0].exc_text or errors[0].getMessage()


@pytest.fixture(autouse=True)
def flet_as_on_a_phone(monkeypatch):
    """Undone after each test, as tests elsewhere need Flet as the server has it."""
    patch_flet(monkeypatch.setattr)


@pytest.fixture
def start(host):
    """Opens the app with these campaigns stored, at the last one's screen if there is one."""
    # A session that is dropped while its loop runs logs an error.
    screens = []

    async def start(*campaigns, at="", on=host, **phone):
        app = App(on)
        await app.open()
        if campaigns:
            await app.book.commit(*((None, campaign) for campaign in campaigns))
            at = f"/group/{campaigns[-1].id}/{at}".rstrip("/")
        screens.append(await Screen.open(app, at or "/", **phone))
        return screens[-1]

    return start
