"""How wide a text is in the app's two fonts, known before Flutter has drawn it."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

# The letters of each width, in hundredths of the font's size and rounded up.
_ROBOTO = {
    **{20: ",'’", 24: "j;", 28: "ilI .:!-·ł", 36: "frt“”„()", 44: "/", 48: "y?«»"},
    **{52: "ksvxz", 56: "acehnuFJLŁ×", 60: "bdgopqESTZ0123456789+ß", 64: "BKPRVXY"},
    **{68: "ACDU–…", 72: "GHNOQ", 76: "w%", 88: "mM", 92: "Wœ"},
}
_QUICKSAND = {
    **{24: "i'·", 28: "jlI.,:!’ł", 32: " ;", 36: "()", 40: "1-", 44: "frt„", 48: "“”"},
    **{52: "csxz«»–×", 56: "J2369?", 60: "ehknuvyEFLSY578+/", 64: "abdgopqACPT0Ł…"},
    **{68: "BKVXZß", 72: "DGHRU4", 76: "NOQ", 80: "w", 84: "M%", 96: "mW", 104: "œ"},
}
_WIDTHS = {
    is_strong: {letter: width / 100 for width, letters in font.items() for letter in letters}
    for is_strong, font in ((False, _ROBOTO), (True, _QUICKSAND))
}
# Material's theme adds this many pixels to each letter, whatever its size.
_LETTER_SPACING = 0.25
# A line may end at a space, and after a hyphen or a slash. It never does at a no-break space.
_BREAKS = re.compile(r"[ \n]|(?<=[-/])(?=[^\W\d])")


def text_width(text: str, size: float, is_strong: bool = False) -> float:
    """Returns the pixels that a text takes on one line. `is_strong` means the headings' font."""
    return size * _share(text, is_strong) + _LETTER_SPACING * len(text)


def widest_word(text: str, size: float, is_strong: bool = False) -> float:
    """Returns the least width in which a text wraps without breaking a word."""
    return max(text_width(word, size, is_strong) for word in _BREAKS.split(text))


def lines_of(widths: Sequence[float], room: float) -> list[range]:
    """Splits things of these widths into runs that each fit the room. No run is empty."""
    runs, start, used = [], 0, 0.0
    for n, width in enumerate(widths):
        if n > start and used + width > room:
            runs.append(range(start, n))
            start, used = n, 0
        used += width
    return [*runs, range(start, len(widths))]


def line_count(text: str, size: float, width: float, is_strong: bool = False) -> int:
    """Returns how many lines a text takes at most."""
    words = [text_width(f"{word} ", size, is_strong) for word in text.split(" ")]
    return len(lines_of(words, width + text_width(" ", size, is_strong)))


@lru_cache(maxsize=4096)
def _share(text: str, is_strong: bool) -> float:
    # An accent takes no room, and a letter from another script about as much as it is high.
    letters = (one for one in unicodedata.normalize("NFKD", text) if not unicodedata.combining(one))
    return sum(_WIDTHS[is_strong].get(one, 1) for one in letters)
