"""Finding games by what is typed, whatever its case or accents.

A game is found if it has every typed word. A word is found anywhere within another, as German joins
them, and a number only from its first digit on.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from weakref import WeakKeyDictionary

from companion.languages import plain
from companion.rules.campaign.progress import Outcome, Progress
from companion.rules.stats import story
from companion.rules.stats.year import Played
from companion.ui import explanations, text
from companion.ui.cards.group.standing import rank_or_blank

# Keyboards choose among these signs by themselves.
_SAME_SIGNS = str.maketrans("’‘´`“”„–", "''''\"\"\"-")
# Letters of a note that are shown before what was found in it.
_LEAD = 20


def _folded(words: str) -> str:
    return plain(words.translate(_SAME_SIGNS))


class _Findable(NamedTuple):
    """A game's texts, folded for comparing."""

    # What any group may see.
    public: str
    # The same with the note and the unlocks.
    whole: str
    # Nearly any digit would find these. A year counts only in full, a day only beside its month.
    year: str
    month: str
    day: str
    number_and_date: str


_known: WeakKeyDictionary[Progress, dict[str, list[_Findable]]] = WeakKeyDictionary()


def findables(progress: Progress) -> list[_Findable]:
    """Returns each game's texts, which are made once for a campaign's state and a language."""
    in_language, language = _known.setdefault(progress, {}), text.language()
    if language not in in_language:
        months = text.month_names()
        in_language[language] = [_findable(progress, one, months) for one in progress.outcomes]
    return in_language[language]


def _findable(progress: Progress, outcome: Outcome, months: Sequence[str]) -> _Findable:
    game, day = outcome.game, outcome.game.played_on
    month = months[day.month - 1] if day else ""
    total = "" if game.total is None else str(game.total)
    public = _folded("\n".join((*game.players, rank_or_blank(outcome), month, total)))
    private = _folded("\n".join((" ".join(game.note.split()), *unlock_names(progress, outcome))))
    year, of_month = (str(day.year), str(day.day)) if day else ("", "")
    dates = (text.short_date(day), f"{of_month} {month} {year}") if day else ()
    named = _folded("\n".join((text.game_number(outcome.number), *dates)))
    return _Findable(public, f"{public}\n{private}", year, _folded(month), of_month, named)


def unlock_names(progress: Progress, outcome: Outcome) -> list[str]:
    prizes = story.headlines(outcome.unlocks, progress.edition) if outcome.unlocks else ()
    return [explanations.prize(unlock, progress.edition) for unlock in prizes]


def _pattern(word: str) -> re.Pattern[str]:
    return re.compile((r"(?<!\d)" if word[0].isdigit() else "") + re.escape(word))


@dataclass(frozen=True)
class Sought:
    typed: str = ""

    @cached_property
    def _words(self) -> dict[str, re.Pattern[str]]:
        words = _folded(self.typed).replace(",", " ").split()
        return {word: _pattern(word) for word in words}

    @cached_property
    def _phrase(self) -> re.Pattern[str] | None:
        """Returns a pattern for a word with a number, such as "Box 2". It is tried first."""
        has_number = {word[0].isdigit() for word in self._words}
        return _pattern(" ".join(self._words)) if len(has_number) == 2 else None

    def __bool__(self) -> bool:
        return bool(self._words)

    def among(self, games: Sequence[Played], among_groups: bool = False) -> Sequence[Played]:
        """Returns the games that are found. Among groups, names replace notes and unlocks."""
        if not self:
            return games
        groups = {progress: findables(progress) for progress in {one.progress for one in games}}
        names = {progress: _folded(progress.campaign.name) for progress in groups}

        def read(played: Played) -> tuple[Played, _Findable, str]:
            its = groups[played.progress][played.outcome.number - 1]
            shown = f"{its.public}\n{names[played.progress]}" if among_groups else its.whole
            return played, its, shown

        every, phrase, words = [*map(read, games)], self._phrase, self._words.items()

        def is_of_date(word: str, its: _Findable) -> bool:
            if word == its.day:
                return any(its.month.startswith(other) for other in self._words)
            return word == its.year

        as_it_stands = phrase and [
            played
            for played, its, shown in every
            if phrase.search(shown) or phrase.search(its.number_and_date)
        ]
        return as_it_stands or [
            played
            for played, its, shown in every
            if all(pattern.search(shown) or is_of_date(word, its) for word, pattern in words)
        ]

    def letters_in(self, shown: str) -> list[bool]:
        """Says of each letter whether it is part of what was found. Empty if none is."""
        whole = _folded(shown) if self else ""
        patterns = [pattern for pattern in self._words.values() if pattern.search(whole)]
        if not patterns:
            return []
        # Folding makes two letters of "ß", and none of an accent that stands by itself.
        pieces = [*whole] if shown.isascii() else [*map(_folded, shown)]
        origin = [n for n, piece in enumerate(pieces) for _letter in piece] + [len(shown)]
        is_found = [False] * len(shown)
        for match in (m for pattern in patterns for m in pattern.finditer("".join(pieces))):
            start = origin[match.start()]
            end = max(origin[match.end()], origin[match.end() - 1] + 1)
            is_found[start:end] = [True] * (end - start)
        return is_found

    def excerpt(self, note: str) -> str:
        """Returns a note's first words, or those around the first place that was found."""
        note = " ".join(note.split())
        is_found = self.letters_in(note)
        at = is_found.index(True) if True in is_found else 0
        if at <= 2 * _LEAD:
            return text.first_words(note)
        start = note.find(" ", at - _LEAD, at) + 1 or at - _LEAD
        return f"…{text.first_words(note[start:])}"
