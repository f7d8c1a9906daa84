"""Tells the page that began a long piece of work how far that work has come."""

import asyncio
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from dataclasses import dataclass, replace
from typing import TypeVar

from companion.messages import Message

T = TypeVar("T")
# Work that pauses with the share of it that is done, and ends with its result.
Steps = Generator[float, None, T]

# Is called with what is being done and the share that is done, which is None at the end.
listener: ContextVar[Callable[[Message, float | None], None]] = ContextVar(
    "listener", default=lambda _what, _share: None
)
_SECONDS_TO_DRAW = 0.01


@dataclass(frozen=True)
class Bar:
    """A progress bar, or the stretch of one that a part of the work fills."""

    tell: Callable[[float], None] = lambda _share: None
    start: float = 0
    length: float = 1

    def part(self, start: float, end: float) -> "Bar":
        return replace(
            self, start=self.start + start * self.length, length=(end - start) * self.length
        )

    async def reach(self, share: float) -> None:
        """Moves the bar, and pauses so that it can be drawn."""
        self.tell(self.start + share * self.length)
        await asyncio.sleep(_SECONDS_TO_DRAW)

    async def follow(self, steps: Steps[T]) -> T:
        """Runs the steps, moves the bar at each pause, and returns their result."""
        while True:
            try:
                share = next(steps)
            except StopIteration as end:
                result: T = end.value
                return result
            await self.reach(share)


UNSEEN = Bar()


@contextmanager
def bar_for(what: Message) -> Iterator[Bar]:
    """Yields a bar that shows from its first move until the block ends."""
    context, hear = copy_context(), listener.get()

    def tell(share: float | None) -> None:
        # The browser's storage moves its bar from outside any task.
        context.run(hear, what, share)

    try:
        yield Bar(tell)
    finally:
        tell(None)


def at_once(steps: Steps[T]) -> T:
    """Runs the steps without pausing, and returns their result."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: T = end.value
            return result
