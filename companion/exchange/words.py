"""Words as files spell them."""

import unicodedata


def plain(text: str) -> str:
    """Without case and accents."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    return "".join(c for c in letters if not unicodedata.combining(c))
