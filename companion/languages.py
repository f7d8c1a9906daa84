"""The languages on offer, and which of them a phone gets."""

import gettext
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from companion import bundled

# Each in its own language, so that anyone can find theirs.
LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "nl": "Nederlands",
    "pl": "Polski",
}
# Unicode does not take these letters apart.
_WITHOUT_PARTS = str.maketrans({"œ": "oe", "æ": "ae", "ł": "l", "ø": "o", "đ": "d", "ı": "i"})


def plain(text: str) -> str:
    """Returns the text without case and accents."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_WITHOUT_PARTS))
    return re.sub("[\u0300-\u036f\ufe0f]", "", letters)


def best_language(preferred: Iterable[str]) -> str:
    """Returns the first of these language tags that the app speaks, or else English."""
    codes = (tag.strip().replace("_", "-").partition("-")[0].lower() for tag in preferred)
    return next((code for code in codes if code in LANGUAGES), "en")


def catalog_file(language: str) -> Path:
    return bundled.ASSETS / "translations" / language / "LC_MESSAGES" / "companion.mo"


def is_installed(language: str) -> bool:
    """Whether a language can be used now. The offline app fetches all but English on demand."""
    return language == "en" or catalog_file(language).exists()


def catalog(language: str) -> gettext.NullTranslations:
    folder = bundled.ASSETS / "translations"
    return gettext.translation("companion", folder, [language], fallback=True)
