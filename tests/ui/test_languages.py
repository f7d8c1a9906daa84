import ast
import re
from datetime import date, datetime
from pathlib import Path
from string import Formatter

import pytest
from babel import Locale

import companion.ui
from companion import languages
from companion.importing.dates import read_date
from companion.logbook.demo import played
from companion.logbook.status import status
from companion.messages import Day
from companion.rules.editions.base import BASE
from companion.ui import routes
from tests import translations
from tests.examples import campaign, game
from tests.fixtures.campaigns import FIXTURES
from tests.fixtures.workbooks import workbook
from tests.ui.screen import Screen

each_language = pytest.mark.parametrize("language", translations.LANGUAGES)


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def forms(value):
    return (value,) if isinstance(value, str) else tuple(value)


@each_language
def test_every_text_is_translated_with_the_same_placeholders(language):
    catalog, wanted = (
        translations.read(language),
        [one for one in translations.template() if one.id],
    )
    assert {(m.context, m.id) for m in catalog if m.id} == {(m.context, m.id) for m in wanted}
    for source in wanted:
        message = catalog.get(source.id, source.context)
        assert not message.fuzzy
        english = forms(source.id)
        english += english[1:] * (catalog.num_plurals - 2)
        for original, translated in zip(english, forms(message.string), strict=True):
            assert translated, original
            assert placeholders(translated) == placeholders(original), translated


@each_language
def test_the_compiled_catalog_is_up_to_date(language):
    catalog = translations.read(language)
    assert translations.path_of(language, "mo").read_bytes() == translations.compiled(catalog)
    for (context, text), own in translations.from_cldr(language).items():
        assert catalog.get(text, context).string == own


@each_language
def test_a_catalog_has_its_own_languages_plural_rule(language):
    shipped, rule = languages.catalog(language), Locale(language).plural_form
    pairs = {(shipped.plural(n), rule(n)) for n in range(130)}
    assert len(pairs) == len(dict(pairs)) == len({name for _, name in pairs})


@pytest.mark.parametrize(
    ("language", "day"),
    [("es", "1 ago 2025"), ("it", "1 ago 2025"), ("nl", "1 aug 2025"), ("pl", "1 sie 2025")],
)
def test_a_date_is_written_in_the_language(language, day):
    assert Day(date(2025, 8, 1)).translate(languages.catalog(language)) == day


@each_language
def test_every_date_that_the_app_writes_can_be_imported(language):
    for day in (date(2026, month, 15) for month in range(1, 13)):
        assert read_date(Day(day).translate(languages.catalog(language))).day_first == day


async def test_a_file_from_polish_excel_keeps_its_names(start):
    screen = await start(locale="pl")
    rows = "Data;Gracze;Wynik\r\n03.01.2026;Łukasz & Michał;113\r\n15.01.2026;Małgosia;141\r\n"
    await screen.pick_file("wyniki.csv", rows.encode("cp1250"))
    screen.sees("Łukasz", "Małgosia")


def test_no_screen_shows_words_that_bypass_translation():
    widgets = {
        "body",
        "muted",
        "strong",
        "heading",
        "button",
        "soft_button",
        "tile",
        "chip",
        "switch",
    }
    widgets |= {
        "tappable",
        "spoken",
        "screen",
        "panel",
        "figure",
        "text_field",
        "tell",
        "offer_undo",
    }
    literal = []
    for file in Path(companion.ui.__file__).parent.rglob("*.py"):
        for call in (n for n in ast.walk(ast.parse(file.read_bytes())) if isinstance(n, ast.Call)):
            if getattr(call.func, "id", getattr(call.func, "attr", None)) in widgets and call.args:
                parts = getattr(call.args[0], "values", call.args[:1])
                literal += [p.value for p in parts if isinstance(p, ast.Constant) and p.value]
    assert [words for words in literal if any(map(str.isalpha, words))] == ["Dorfromantik"]


@pytest.mark.parametrize(
    ("locale", "words"),
    [
        ("fr-CA", "Nouveau groupe"),
        ("de-AT", "Neue Gruppe"),
        ("es-MX", "Nuevo grupo"),
        ("it-CH", "Nuovo gruppo"),
        ("nl-BE", "Nieuwe groep"),
        ("pl-PL", "Nowa grupa"),
        ("en-US", "New group"),
        ("ja-JP", "New group"),
    ],
)
async def test_the_phones_language_is_followed(start, locale, words):
    (await start(locale=locale)).sees(words)


async def test_plurals_and_dates_follow_the_language(start):
    one = await start(
        campaign(name="Vide"), campaign(game(113, played_on=date(2025, 8, 1))), locale="fr"
    )
    other = await Screen.open(one.app, one.shell.navigation.route, locale="de")
    one.sees("1er août 2025", "Pêcheuse")
    other.sees("1. Aug. 2025", "Fischerin")
    await one.tap("Retour")
    one.sees("Vide, 0 partie,")
    await other.tap("Zurück")
    other.sees("Vide, 0 Partien,")


async def test_the_switch_changes_the_screens_and_nothing_that_is_stored(start):
    screen = await start(campaign(113, 200))
    before = status(screen.app.book)
    await screen.tap("Back", "Settings", "Deutsch")
    screen.sees("Einstellungen")
    (await start()).sees("Neue Gruppe")
    await screen.tap("Zurück", "Neue Gruppe", "Anlegen")
    screen.sees("Bitte gebt einen Namen ein.")
    assert status(screen.app.book) == before


@each_language
async def test_every_screen_is_drawn_in_each_language(start, language):
    done = played("Finis", ("Greta",), None, date(2026, 1, 1), seed=3, edition=BASE)
    screen, home = await start(done, locale=language), f"/group/{done.id}"
    addresses = [f"/{name}" for name in routes.APP_SCREENS]
    addresses += [f"{home}/{name}" for name in routes.GROUP_SCREENS]
    addresses += [f"{home}/game/{done.games[-1].id}/{name}" for name in routes.GAME_SCREENS]
    catalog = translations.read(language)
    english = {m.id for m in catalog if not m.pluralizable and len(m.id) > 1} - {
        m.string for m in catalog if not m.pluralizable
    }
    for address in addresses:
        await screen.go(address)
        assert not english & set(screen.texts()), address


@pytest.mark.parametrize(("language", "words"), [("fr", "structure"), ("de", "Aufbau")])
async def test_sqlites_english_stays_out_of_a_message(start, host, language, words):
    await start(campaign(113))
    host.database_path.write_bytes(host.database_path.read_bytes()[:9000])
    screen = await start(locale=language)
    screen.sees(words)
    assert not re.search("malformed|database|disk", screen.text)


@pytest.mark.parametrize(("language", "day"), [("fr", "15 mars 2026"), ("de", "15. März 2026")])
async def test_a_files_timestamp_is_shown_as_a_date(start, language, day):
    files = {
        "log.json": (FIXTURES / "bgstats.json").read_bytes(),
        "slip.xlsx": workbook(Games=[["total"], [datetime(2026, 3, 15)]]),
    }
    for name, data in files.items():
        screen = await start(locale=language)
        await screen.pick_file(name, data)
        screen.sees(day)
        assert not re.search(r"\d{4}-\d\d-\d\d", screen.text)


def test_no_message_for_players_quotes_an_error():
    root = Path(companion.__file__).parent
    for layer in ("rules", "storage", "exchange", "logbook", "ui"):
        for file in (root / layer).rglob("*.py"):
            assert not re.search(
                r"str\(error|strerror|\{error|=error\b[^.]", file.read_text("utf-8")
            )


def test_no_text_hides_from_babel_in_an_f_string():
    for file in Path(companion.__file__).parent.rglob("*.py"):
        strings = (
            n for n in ast.walk(ast.parse(file.read_bytes())) if isinstance(n, ast.JoinedStr)
        )
        calls = (n for string in strings for n in ast.walk(string) if isinstance(n, ast.Call))
        called = {ast.unparse(call.func).removeprefix("text.") for call in calls}
        assert called.isdisjoint(translations.KEYWORDS), file
