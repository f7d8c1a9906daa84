"""The ways in which a file's bytes can be read as text."""

import re
from typing import NamedTuple

from companion.importing.readers.opening import OLD_EXCEL, ZIP
from companion.importing.refusals import unknown_kind

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = ("cp1252", "cp1250", "mac-roman")
# The best encoding is sure if its confidence is this many times that of the next.
_SURE_LEAD = 1.1
# chardet reads only this many bytes, so its confidence says nothing of an accent after them.
_WEIGHED = 16_384
# Control characters, and the mark for a byte that a code page lacks. NUL and SUB pad old files.
_NO_TEXT = re.compile(r"[\x01-\x08\x0e-\x19\x1b-\x1f\x7f-\x9f\ufffd]")
_ACCENTED_WORD = re.compile(rb"\w{0,15}[\x80-\xff][\w\x80-\xff]{0,15}")


class Reading(NamedTuple):
    """An encoding, and how it spells the first word in which the readings differ."""

    encoding: str
    sample: str = ""


def readings(data: bytes, language: str) -> list[Reading]:
    """Lists the possible encodings, the likeliest first. With several, the player is asked."""
    if data.startswith((ZIP, OLD_EXCEL)):
        return [Reading("utf-8")]
    from chardet import detect_all

    guesses = detect_all(
        data,
        ignore_threshold=True,
        max_bytes=len(data) + 1,
        compat_names=False,
        include_encodings=_UNICODE + _CODE_PAGES,
    )
    if (first := guesses[0]["encoding"]) in _UNICODE:
        return [Reading(first)]
    confidence = {guess["encoding"]: guess["confidence"] for guess in guesses}
    # Code pages that spell the file's bytes alike are one reading, named after the likeliest.
    used, spelled = bytes(set(data)), dict[str, str]()
    for encoding in sorted(_CODE_PAGES, key=lambda one: -confidence.get(one, 0)):
        if not _NO_TEXT.search(letters := used.decode(encoding, "replace")):
            spelled.setdefault(letters, encoding)
    if not first or not spelled:
        raise unknown_kind()
    best, *others = spelled.values()
    usual = "cp1250" if language == "pl" else "cp1252"
    runner_up = max((confidence.get(other, 0) for other in others), default=0)
    leads = first == best and confidence[best] > runner_up * _SURE_LEAD
    if best == usual and leads and not (data[:_WEIGHED].isascii() or _may_be_a_name(used, best)):
        return [Reading(best)]
    return _with_samples(data, [best, *others])


def _may_be_a_name(used: bytes, encoding: str) -> bool:
    """Whether the other Windows code page reads other letters, as in a name from its languages."""
    other = "cp1252" if encoding == "cp1250" else "cp1250"
    pairs = zip(used.decode(encoding), used.decode(other, "replace"), strict=True)
    differing = "".join(theirs for ours, theirs in pairs if ours != theirs)
    return differing.isalpha()


def _with_samples(data: bytes, encodings: list[str]) -> list[Reading]:
    """Finds a word that tells the readings apart. Three readings may need a second word."""
    sample, told_apart = b"", 1
    for word in _ACCENTED_WORD.finditer(data):
        if told_apart == len(encodings):
            break
        longer = sample + b", " + word[0] if sample else word[0]
        if (spellings := len({longer.decode(one) for one in encodings})) > told_apart:
            sample, told_apart = longer, spellings
    return [Reading(encoding, sample.decode(encoding)) for encoding in encodings]
