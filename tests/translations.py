"""`python -m tests.translations` brings the catalogs and the importer's calendar up to date."""

import io
import json
import re
from functools import cache
from itertools import product
from pathlib import Path

from babel import Locale, numbers
from babel.dates import tokenize_pattern
from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract_from_dir

import companion
from companion import bundled, languages

LANGUAGES = tuple(code for code in languages.LANGUAGES if code != "en")
# For each function, which of its arguments are texts, and which is a context.
KEYWORDS = {
    **dict.fromkeys(("_", "Message"), (1,)),
    **dict.fromkeys(("pgettext", "InContext"), ((1, "c"), 2)),
    **dict.fromkeys(("ngettext", "Counted"), (1, 2)),
}
# Notes for translators, on every text that has one of these placeholders.
NOTES = {
    r"name|goal|rank|terrain|hexagon|origin|to|places|things|card|building|line|group|edition": (
        "{} is a name in its basic form. Word the text so that it needs no case or gender."
    ),
    r"games|checkmarks": "{} is a counted phrase in its basic form, such as “3 games”.",
    r"date|time": "{} is a date such as “3 Nov 2026”.",
    r"reason|help|detail": "{} is a text of its own.",
}
CALENDAR = bundled.ASSETS / "words" / "calendar.json"
# Spellings that files have and Babel lacks, by the month's number. 0 stands for the weekdays.
OTHER_SPELLINGS = {"de": {0: ["Sonnabend"], 1: ["Jänner"], 3: ["Maerz", "Mrz"]}}


@cache
def template():
    """Every text in the source, in a fixed order."""
    texts = Catalog(project=companion.NAME, fuzzy=False)
    root, tags = Path(companion.__file__).parent, ("Translators:",)
    found = extract_from_dir(root, keywords=KEYWORDS, comment_tags=tags, strip_comment_tags=True)
    for file, _line, text, notes, context in found:
        names = dict.fromkeys(re.findall(r"\{(\w+)}", str(text)))
        notes += [
            note.format(f"{{{name}}}")
            for name in names
            for kind, note in NOTES.items()
            if re.fullmatch(kind, name)
        ]
        where = [(Path(file).as_posix(), None)]
        texts.add(text, locations=where, auto_comments=notes, context=context)
    return texts


def from_cldr(language):
    """Dates and numbers, by context and text. They are compiled in, so phones need no Babel."""
    locale = Locale(language)

    def names(by_number):
        return " ".join(name for _, name in sorted(by_number.items()))

    def pattern(skeleton):
        fields = {"d": "{day}", "M": "{month}", "L": "{month}", "y": "{year}"}
        tokens = tokenize_pattern(locale.datetime_skeletons[skeleton].pattern)
        return "".join(fields[value[0]] if kind == "field" else value for kind, value in tokens)

    english = Locale("en")
    short, wide = (
        {names(english.months[use][width]): names(locale.months[use][width])}
        for use, width in (("format", "abbreviated"), ("stand-alone", "wide"))
    )
    dates = {
        **short,
        **wide,
        "Mo Tu We Th Fr Sa Su": names(locale.days["stand-alone"]["short"]).title(),
        "{day} {month} {year}": pattern("yMMMd"),
        "{day} {month}": pattern("MMMd"),
        "{month} {year}": pattern("yMMMM"),
    }
    mark = numbers.get_decimal_symbol(locale)
    decimal = {("decimal number", "{whole}.{tenths}"): f"{{whole}}{mark}{{tenths}}"}
    return {(None, text): own for text, own in dates.items()} | decimal


def calendar_names(language):
    """The names of all weekdays, and then those of each month, parted by spaces."""
    locale, others = Locale(language), OTHER_SPELLINGS.get(language, {})
    names = [set(others.get(number, ())) for number in range(13)]
    for use, width in product(("format", "stand-alone"), ("wide", "abbreviated")):
        names[0].update(locale.days[use][width].values())
        for number, name in locale.months[use][width].items():
            names[number].add(name)
    return [" ".join(sorted({name.rstrip(".") for name in own})) for own in names]


def calendar():
    """The text of the importer's calendar.json, with one line for each language."""
    lines = (
        f'  "{code}": {json.dumps(calendar_names(code), ensure_ascii=False)}'
        for code in languages.LANGUAGES
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"


def path_of(language, ending):
    return bundled.ASSETS / "translations" / language / "LC_MESSAGES" / f"companion.{ending}"


def read(language):
    with path_of(language, "po").open("rb") as file:
        return pofile.read_po(file, locale=language)


def compiled(catalog):
    data = io.BytesIO()
    mofile.write_mo(data, catalog)
    return data.getvalue()


def init(language):
    """As `pybabel init`: an empty catalog with the language's own plural rule."""
    path_of(language, "po").parent.mkdir(parents=True, exist_ok=True)
    return Catalog(
        language,
        header_comment="# Machine-written.",
        project=companion.NAME,
        version="1",
        msgid_bugs_address="none",
        last_translator="machine-written",
        language_team=language,
        fuzzy=False,
    )


def update(language):
    """As `pybabel update` and `compile`. Texts that are gone from the source are dropped."""
    catalog = read(language) if path_of(language, "po").exists() else init(language)
    catalog.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    for (context, text), own in from_cldr(language).items():
        catalog.get(text, context).string = own
    for message in catalog:
        message.flags &= {"fuzzy"}
        forms = message.string if message.pluralizable else [message.string]
        if message.id and (message.fuzzy or not all(forms)):
            print(f"{language}: to translate: {message.id!r}")
    with path_of(language, "po").open("wb") as file:
        pofile.write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)
    path_of(language, "mo").write_bytes(compiled(read(language)))


if __name__ == "__main__":
    for code in LANGUAGES:
        update(code)
    CALENDAR.write_text(calendar(), encoding="utf-8")
