"""`python -m tests.translations` brings the catalogs up to date with the source."""

import io
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract_from_dir

import companion
from companion import bundled

LANGUAGES = ("fr", "de")
# For each function, which of its arguments are texts, and which is a context.
KEYWORDS = {
    **dict.fromkeys(("_", "Message"), (1,)),
    **dict.fromkeys(("pgettext", "InContext"), ((1, "c"), 2)),
    **dict.fromkeys(("ngettext", "Counted"), (1, 2)),
}


def source_texts():
    """(context, text or texts) for every text in the source, in a fixed order."""
    found = extract_from_dir(Path(companion.__file__).parent, keywords=KEYWORDS)
    return list(dict.fromkeys((context, text) for _file, _line, text, _notes, context in found))


def path_of(language, ending):
    return bundled.ASSETS / "translations" / language / "LC_MESSAGES" / f"companion.{ending}"


def read(language):
    with path_of(language, "po").open("rb") as file:
        return pofile.read_po(file, locale=language)


def compiled(catalog):
    data = io.BytesIO()
    mofile.write_mo(data, catalog)
    return data.getvalue()


def update(language):
    """Keeps translations, adds new texts without one, and drops texts that are gone."""
    old = read(language)
    new = Catalog(language, fuzzy=False, header_comment="# Machine-written.")
    new.mime_headers = old.mime_headers
    for context, text in source_texts():
        known = old.get(text, context)
        message = new.add(text, known.string if known else None, context=context)
        message.flags.clear()
        if not known or not all(known.string if known.pluralizable else [known.string]):
            print(f"{language}: to translate: {text!r}")
    with path_of(language, "po").open("wb") as file:
        pofile.write_po(file, new, width=100)
    path_of(language, "mo").write_bytes(compiled(read(language)))


if __name__ == "__main__":
    for code in LANGUAGES:
        update(code)
