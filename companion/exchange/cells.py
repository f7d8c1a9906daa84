"""Numbers, names and texts as people type them, and as export writes them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from companion.exchange.source import shown
from companion.messages import Message, Refusal
from companion.rules import limits
from companion.rules.campaign import Entry
from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.vocabulary import Input

_BLANKS = {"", "-", "--", "–", "—", "/", "?", "n/a", "#n/a", "na", "nan", "null", "none", "k.a."}
_YES = {"yes", "y", "true", "x", "oui", "o", "vrai", "ja", "j", "wahr", "✓", "✔"}
_NO = {"no", "n", "false", "non", "faux", "nein", "falsch"}
_UNIT = re.compile(r"(?<=[\d ])(points?|pts?|punkte?|pkt|vp|p)\.?$")
# "1.000" may be a thousand.
_WHOLE = re.compile(r"(?![1-9][.,]000$)(\d{1,9})(?:[.,]0*)?", re.ASCII)
_SCIENTIFIC = re.compile(r"[0-9]([.,][0-9]+)?e\+?0?[0-9]")
# A spreadsheet that splits on another separator begins a cell wherever that one stands.
_FORMULA = re.compile(r"""^(?=['"]*[=+\-@\t\r])|(?<=[;,\t\n])(?=['"]*[=+\-@])""")
_JOINED = re.compile(r"\+|(?:^|\s)(?:and|et|und)\s", re.IGNORECASE)
_SEPARATORS = ";,&/\n"
_PLAYER = re.compile(rf'[ \t]*+"((?:[^"]|"")++)"[ \t]*(?=[{_SEPARATORS}]|$)|([^{_SEPARATORS}]+)')


def plain(text: str) -> str:
    """Without case and accents."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    return "".join(c for c in letters if not unicodedata.combining(c))


def is_blank(cell: str) -> bool:
    return cell.strip().lower() in _BLANKS


@lru_cache(maxsize=4096)
def terms(cell: str) -> tuple[int, ...] | None:
    """The numbers of "113", "113,0", "=4+5+6" or "87+77+". None for anything else."""
    if len(cell) > 400:
        return None
    text = unicodedata.normalize("NFKC", cell).strip().lower().lstrip("'=").strip('"')
    if _SCIENTIFIC.fullmatch(text):
        text = f"{float(text.replace(',', '.')):f}"
    found = [_WHOLE.fullmatch(t.strip()) for t in _UNIT.sub("", text).strip("+ ").split("+")]
    return tuple(int(term[1]) for term in found if term) if all(found) else None


def read_points(cell: str) -> int:
    numbers = terms(cell)
    if numbers is None or sum(numbers) > limits.MAX_NUMBER:
        raise Refusal(
            Message(
                "“{value}” is not a whole number from 0 to {most}.",
                value=shown(cell),
                most=limits.MAX_NUMBER,
            )
        )
    return sum(numbers)


def read_yes_no(cell: str) -> bool:
    word = cell.strip().lower()
    if word in _YES or terms(word) == (1,):
        return True
    if word in _NO or terms(word) == (0,):
        return False
    raise Refusal(Message("“{value}” is neither yes nor no.", value=shown(cell)))


@lru_cache(maxsize=4096)
def read_entry(key: str, cell: str, edition: Edition = DEFAULT) -> Entry:
    """A lone number is plain points: it does not tell how many markers, zones or hearts."""
    line = edition.pad.lines[key]
    if line.input is Input.YES_NO and cell.strip().lower() in _YES | _NO:
        count = int(read_yes_no(cell))
        return Entry(key, count * line.each, (count,))
    points, parts = read_points(cell), terms(cell) or ()
    if len(parts) < 2 or line.input in (Input.COUNT, Input.YES_NO, Input.POINTS):
        return Entry(key, points)
    if line.input is Input.HEARTS:
        return Entry(key, points, parts)
    parts = tuple(part for part in parts if part)
    values = {value for markers in edition.pad.markers for value in markers.values}
    are_real = line.input is Input.ZONES or values.issuperset(parts)
    return Entry(key, points, parts if are_real else None)


def write_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running the text as a formula."""
    return _FORMULA.sub("'", text)


def read_text(cell: str) -> str:
    return "".join(
        piece.removeprefix("'") if n else piece
        for n, piece in enumerate(_FORMULA.split(cell.strip()))
    )


def write_players(players: Iterable[str]) -> str:
    """A name that could be taken for several, or for none, goes in quotation marks."""
    names = (
        '"{}"'.format(name.replace('"', '""'))
        if set(name) & set(f'{_SEPARATORS}"') or is_blank(name)
        else name
        for name in players
    )
    return write_text(" & ".join(names))


def read_players(cell: str, by_words: bool = False) -> list[str]:
    """`by_words` also parts names at "and" or "+", which export never puts between two."""
    if is_blank(cell):
        return []
    names = []
    for marked, bare in _PLAYER.findall(read_text(cell)):
        names += _JOINED.split(bare) if bare and by_words else [bare or marked.replace('""', '"')]
    return names
