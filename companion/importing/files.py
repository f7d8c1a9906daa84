"""A file of games, which is parsed once and read again whenever the choices change."""

from collections import deque
from dataclasses import replace
from datetime import date
from pathlib import PurePath

from companion.importing import logs
from companion.importing.choices import Choices, ask
from companion.importing.readers import decoding
from companion.importing.readers.contents import Log
from companion.importing.readers.opening import open_contents
from companion.importing.source import Source
from companion.importing.spreadsheets import Spreadsheet
from companion.messages import Message
from companion.rules.records import limits

# A preview may try the answers of a few earlier imports before it reads the file without any.
_SOURCES_KEPT = 4


class GamesFile:
    def __init__(self, name: str, data: bytes, language: str, encoding: str | None = None) -> None:
        stem = "".join(c if c.isprintable() else " " for c in PurePath(name).stem)
        # The group for the games that the file gives none.
        self.name = " ".join(stem.split())[: limits.MAX_NAME].strip() or "Dorfromantik"
        self._data = data
        self.readings = [] if encoding else decoding.readings(data, language)
        self._encoding = encoding or self.readings[0].encoding
        self._contents = {self._encoding: open_contents(data, self._encoding)}
        self._sources: deque[tuple[Choices, Source]] = deque(maxlen=_SOURCES_KEPT)

    @property
    def heading(self) -> str:
        """Returns the first row's text, by which the file is recognised after it has grown."""
        contents = self._contents[self._encoding]
        if isinstance(contents, Log):
            return "log"
        return "\t".join(next((rows[0].texts for rows in contents.values()), []))

    def read(self, choices: Choices, today: date) -> Source:
        """Reads the file, or reuses a recent reading under equivalent choices."""
        for earlier, source in self._sources:
            if _relevant_choices(source, earlier) == _relevant_choices(source, choices):
                return source
        source = self._source(choices, today)
        self._sources.append((choices, source))
        return source

    def _source(self, choices: Choices, today: date) -> Source:
        encoding = choices.encoding or self._encoding
        if encoding not in self._contents:
            self._contents[encoding] = open_contents(self._data, encoding)
        contents = self._contents[encoding]
        if isinstance(contents, Log):
            source = logs.read_log(contents, choices, today)
        else:
            source = Spreadsheet(contents, self.name, choices).source(today)
        if choices.encoding or len(self.readings) < 2:
            return source
        answers = ((one.sample, Choices(encoding=one.encoding)) for one in self.readings)
        question = ask(Message("Which one is spelled right?"), *answers)
        return source._replace(questions=[question, *source.questions])


def _relevant_choices(source: Source, choices: Choices) -> Choices:
    """Drops the choices that change no row's reading: ticks, and columns that the file lacks."""
    own = {column.heading for column in source.columns}
    columns = {heading: one for heading, one in choices.columns.items() if heading in own}
    return replace(choices, ticks={}, columns=columns)
