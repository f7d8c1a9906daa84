import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from flet.messaging.protocol import MessageAction

from companion import bundled
from companion.hosts.client import pages, texts
from companion.hosts.client.files import RENDERERS, flet_file, flutter_builds
from companion.messages import Message


@pytest.fixture
def only_french(tmp_path, monkeypatch):
    catalog = Catalog("fr")
    catalog.add("Starting…", "Démarrage…")
    catalog.add("No entry", "Entrée <interdite>")
    folder = tmp_path / "translations" / "fr" / "LC_MESSAGES"
    folder.mkdir(parents=True)
    with (folder / "companion.mo").open("wb") as file:
        write_mo(file, catalog)
    with monkeypatch.context() as patch:
        patch.setattr(bundled, "ASSETS", tmp_path)
        texts.catalogs.cache_clear()
        texts.catalogs()
    yield
    texts.catalogs.cache_clear()


def test_the_loading_screen_has_each_catalogs_words_or_else_english(only_french):
    words = texts.cover_texts()
    assert (words["en"]["starting"], words["fr"]["starting"]) == ("Starting…", "Démarrage…")
    assert words["fr"]["retry"] == "Try again"


def test_a_refusal_is_in_the_browsers_first_known_language(only_french):
    def page(languages):
        return pages.refusal_page(Message("No entry"), languages).decode()

    assert "Entrée &lt;interdite&gt;" in page("sv-SE,fr-BE;q=0.8,en;q=0.5")
    assert "No entry" in page("en-GB,fr;q=0.8")
    assert "No entry" in page("")


def test_flutters_builds_are_those_whose_files_are_shipped():
    builds = {build["renderer"]: build for build in flutter_builds()}
    assert builds["skwasm"]["mainWasmPath"] in RENDERERS["skwasm"]
    assert builds["canvaskit"]["mainJsPath"] in RENDERERS["canvaskit"]


def test_the_message_that_lifts_the_loading_screen_keeps_its_number():
    assert MessageAction.PATCH_CONTROL.value == 2


@pytest.mark.parametrize(
    "name", [".jsConnect(", ".jsSend(", ".jsDisconnect(", ".Wakelock.toggle(", "/@rive-app/"]
)
def test_flets_client_still_uses_the_names_that_the_page_takes_over(name):
    assert name.encode() in flet_file("main.dart.js")
