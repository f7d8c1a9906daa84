"""Numbers, names and texts as people type them, and as export writes them."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

from companion.exchange.source import shown
from companion.messages import Message, Refusal
from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import Input
from companion.rules.records import limits
from companion.rules.records.campaign import Entry

_BLANKS = {"", "-", "--", "–", "—", "/", "?", "n/a", "#n/a", "na", "nan", "null", "none", "k.a."}
_YES = {"yes", "y", "true", "x", "oui", "o", "vrai", "ja", "j", "wahr", "✓", "✔"}
_YES |= {"si", "sí", "sì", "verdadero", "vero", "waar", "tak", "prawda"}
_NO = {"no", "n", "false", "non", "faux", "nein", "falsch"}
_NO |= {"falso", "nee", "onwaar", "nie", "fałsz"}
_UNIT = re.compile(r"(?<=[\d ])(points?|pts?|punkte?|pkt|vp|p)\.?$")
# "1.000" may be a thousand.
_WHOLE = re.compile(r"(?![1-9][.,]000$)(\d{1,9})(?:[.,]0*)?", re.ASCII)
_DURATION = re.compile(
    r"(?:([0-9]) ?(?::|h|std\.?) ?)?([0-9]{1,3})?(?:[.,]0*|:00)? ?(?:m\w{0,6}\.?)?"
)
_SCIENTIFIC = re.compile(r"[0-9]([.,][0-9]+)?e\+?0?[0-9]")
# A spreadsheet that splits on another separator begins a cell wherever that one stands.
_FORMULA = re.compile(r"""^(?=['"]*[=+\-@\t\r])|(?<=[;,\t\n])(?=['"]*[=+\-@])""")
_JOINED = re.compile(r"\+|(?:^|\s)(?:and|et|und)\s", re.IGNORECASE)
_SEPARATORS = ";,&/\n"
_PLAYER = re.compile(rf'[ \t]*+"((?:[^"]|"")++)"[ \t]*(?=[{_SEPARATORS}]|$)|([^{_SEPARATORS}]+)')

_Given = TypeVar("_Given")
_Read = TypeVar("_Read")


class Lenient:
    """Reads the parts of one row. A part that cannot be read is None, and the first is named."""

    problem: Message | None = None

    def read(self, reader: Callable[[_Given], _Read], given: _Given) -> _Read | None:
        try:
            return reader(given)
        except Refusal as refusal:
            self.problem = self.problem or refusal.message
            return None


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


def is_figure(cell: str) -> bool:
    """A number of any kind, a date or a time."""
    return bool(re.fullmatch(r"\W*\d[\d\W]*", cell) or terms(cell))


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


def read_minutes(cell: str) -> int | None:
    """From "45", "45 min", "1:10" or "1h10". A 0 stands for none."""
    if is_blank(cell):
        return None
    found = _DURATION.fullmatch(cell.strip().lower())
    minutes = 60 * int(found[1] or 0) + int(found[2] or 0) if found else None
    if minutes is None or minutes > limits.MAX_NUMBER:
        raise Refusal(Message("“{value}” is not a number of minutes.", value=shown(cell)))
    return minutes or None


def is_duration(cell: str) -> bool:
    return bool(_DURATION.fullmatch(cell.strip().lower()))


def is_tick(cell: str) -> bool:
    return cell.strip().lower() in _YES | _NO


def read_yes_no(cell: str) -> bool:
    word = cell.strip().lower()
    if word in _YES or terms(word) == (1,):
        return True
    if word in _NO or terms(word) == (0,):
        return False
    raise Refusal(Message("“{value}” is neither yes nor no.", value=shown(cell)))


@lru_cache(maxsize=4096)
def read_entry(key: str, cell: str, edition: Edition) -> Entry:
    """A lone number is plain points: it does not tell how many markers, zones or hearts."""
    line = edition.pad.lines[key]
    if line.input is Input.YES_NO and is_tick(cell):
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
