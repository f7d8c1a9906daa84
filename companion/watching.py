"""Lets an object tell its watchers that it has changed."""

from collections.abc import Callable
from typing import Generic, TypeVarTuple

News = TypeVarTuple("News")


class Watched(Generic[*News]):
    def __init__(self) -> None:
        self.watchers: set[Callable[[*News], None]] = set()

    def announce(self, *news: *News) -> None:
        # A watcher may leave as it hears.
        for watcher in tuple(self.watchers):
            watcher(*news)
