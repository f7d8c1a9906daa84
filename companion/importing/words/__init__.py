"""What the words of a file mean. Each of the app's languages has a table in assets/words."""

import json
import re
import tomllib
from functools import cache, lru_cache
from itertools import product

from companion import bundled
from companion.importing import meanings as m
from companion.languages import LANGUAGES, plain
from companion.rules.edition.edition import Edition

_FOLDER = bundled.ASSETS / "words"


def _lists(table: dict[str, str]) -> dict[str, list[str]]:
    return {key: re.split(r",\s+", words) for key, words in table.items()}


_LINE_NAMES = tomllib.loads((_FOLDER / "lines.toml").read_text("utf-8"))
TABLES = {
    code: _lists(tomllib.loads((_FOLDER / f"{code}.toml").read_text("utf-8"))) for code in LANGUAGES
}
_ALL = tuple(TABLES)
# The keys that are meanings list headings.
HEADED = [key for key in TABLES["en"] if key in vars(m).values()]
_SEATS = {(m.ONE_PLAYER,): m.PLAYERS, (m.ONE_PLAYER, m.TOTAL): m.SEAT_SCORE}
_BLANKS = {"", "-", "--", "–", "—", "/", "?", "n/a", "#n/a", "na", "nan", "null", "none", "k.a."}


def is_blank(cell: str) -> bool:
    return cell.strip().lower() in _BLANKS


def listed(*keys: str, among: tuple[str, ...] = _ALL) -> list[str]:
    """Returns the words under these keys, as the tables spell them."""
    return [word for one, key in product(among, keys) for word in TABLES[one][key]]


@cache
def pattern(*keys: str, among: tuple[str, ...] = _ALL) -> str:
    """Returns a regular expression for any plain word under these keys."""
    words = sorted({re.escape(plain(word)) for word in listed(*keys, among=among)})
    return "(?:{})".format("|".join(reversed(words)).replace(r"\*", "[a-z]*"))


# A bracket may hold a unit or a format, but "Score (best)" is not the score.
_FORMAT = r"[dmyjt]+|[dmyjatrghs]*[:/. -][dmyjatrghs:/. -]*"
_BRACKET = re.compile(rf"(?<=.)[(\[](?:{pattern('point', 'minute')}|{_FORMAT})[)\]]")


@cache
def calendar() -> dict[str, int]:
    """Maps each plain name of a month to its number, and of a weekday to 0."""
    languages = json.loads((_FOLDER / "calendar.json").read_bytes())
    pairs = (pair for own in languages.values() for pair in enumerate(own))
    return {plain(name): number for number, names in sorted(pairs) for name in names.split()}


def _squeezed(text: str) -> str:
    return re.sub(r"[\W_]", "", plain(text)) or text.strip()


@cache
def _headings(languages: tuple[str, ...]) -> dict[str, str]:
    own = {_squeezed(key): key for key in (*HEADED, m.SEAT_SCORE, m.PARTS, m.PLAY_ID)}
    return own | {_squeezed(name): key for key in HEADED for name in listed(key, among=languages)}


@cache
def _lines(edition: Edition) -> dict[str, str]:
    """Maps headings to lines. With a word such as "flags", a terrain names a further line."""
    names = {_squeezed(line): line for line in edition.pad.lines}
    kinds = {"{}": ("objective", "point"), "{}_flags": ("flag",), "longest_{}": ("longest",)}
    for (key, written), kind in product(_lists(_LINE_NAMES.get(edition.key, {})).items(), kinds):
        spellings = [*map(_squeezed, written)]
        names |= dict.fromkeys(spellings, key)
        if (line := kind.format(key)) in edition.pad.lines:
            for name, word in product(spellings, map(_squeezed, listed(*kinds[kind]))):
                names[name + word] = names[word + name] = line
    return names


def _known(heading: str, languages: tuple[str, ...] = _ALL) -> str | None:
    """Looks up a plain heading, with or without its unit and words such as "what was our"."""
    for unit, duration in (("hour", m.HOURS), ("minute", m.MINUTES)):
        rest, has_unit = re.subn(rf"\b{pattern(unit)}\W*$", "", heading)
        if has_unit and _known(rest, languages) in (m.MINUTES, m.TIME_OR_DURATION):
            return duration
    whole = _BRACKET.sub("", heading)
    core = re.sub(rf"\b{pattern('in_headings', among=languages)}\b", "", whole)
    exact, loose = (_headings(languages).get(_squeezed(text)) for text in (whole, core))
    # A "Player of the game" is not who played.
    return exact or (None if loose == m.ONE_PLAYER else loose)


@lru_cache(maxsize=1024)
def meaning(heading: str, edition: Edition) -> str | None:
    """Returns what a column with this heading holds, if the heading is known."""
    text = plain(heading) if len(heading) <= 80 else ""
    if re.search(r"\D\d", text):
        kinds = {_known(word) or "" for word in re.findall("[a-z]+", text)}
        return _SEATS.get(tuple(sorted(kinds)))
    found = _lines(edition).get(_squeezed(_BRACKET.sub("", text))) or _known(text)
    return m.REMARK if "#" in text and found in (m.PLAYERS, m.ONE_PLAYER) else found


def is_foreign(heading: str) -> bool:
    """Whether it is a known heading of another language, and not of English."""
    return bool(_known(plain(heading[:80]))) and not _known(plain(heading[:80]), ("en",))


def is_also_a_name(text: str) -> bool:
    return bool(re.fullmatch(pattern("also_names"), plain(text[:80]).strip(" :.")))


def is_summary(text: str) -> bool:
    """Whether it is a short label with a word such as "total". "Max and Mia" is none."""
    label = plain(text) if len(text) <= 80 and len(text.split()) <= 4 else ""
    extreme = rf"^\W*{pattern('also_names')}\W*{pattern(m.TOTAL)}?\W*$"
    return bool(re.search(rf"(?<!\w){pattern('summary')}(?!\w)|{extreme}", label))


def is_pad_row(label: str) -> bool:
    """Whether it begins like the label of a row on the paper pad."""
    return bool(re.match(rf"{pattern('objective', 'flag', 'longest')}(?![a-z])", plain(label[:80])))


def game_column(heading: str) -> int | None:
    """Returns the number in a heading such as "Game 2"."""
    game, text = pattern("a_game", m.TOTAL), plain(heading[:40]).strip()
    found = re.fullmatch(rf"{game}[ #]*(\d\d?)|(\d\d?)[.a-z°]{{0,3}} ?{game}", text)
    return int(found[1] or found[2]) if found else None


def is_calendar_word(text: str) -> bool:
    """Whether it is just the name of a month or a weekday."""
    return plain(text[:80]).strip(" .,:") in calendar()
