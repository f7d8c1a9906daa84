"""`python -m tests.translations` brings the catalogs up to date with the source."""

import ast
import io
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

import companion
from companion import bundled

LANGUAGES = ("fr", "de")
# For each function, how many of its first arguments are context and text.
MARKERS = {
    "_": (0, 1),
    "Message": (0, 1),
    "pgettext": (1, 1),
    "InContext": (1, 1),
    "ngettext": (0, 2),
    "Counted": (0, 2),
}


def source_texts():
    """(context, text or texts) for every text in the source, in a fixed order."""
    found = {}
    for file in sorted(Path(companion.__file__).parent.rglob("*.py")):
        calls = (n for n in ast.walk(ast.parse(file.read_bytes())) if isinstance(n, ast.Call))
        for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
            if shape := MARKERS.get(ast.unparse(call.func).removeprefix("text.")):
                words = [ast.literal_eval(argument) for argument in call.args[: sum(shape)]]
                context = words.pop(0) if shape[0] else None
                found[context, words[0] if len(words) == 1 else tuple(words)] = None
    return list(found)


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
