"""What the platform hands to the logbook: a folder, a clock and durability."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path


async def _already_durable() -> None:
    """Does nothing, as SQLite's commit is enough on a real disk."""


async def _already_there(_paths: Sequence[Path]) -> None:
    """Does nothing, as every file on a real disk can be read at once."""


@dataclass(frozen=True)
class Host:
    data_dir: Path
    # The players' local time.
    now: Callable[[], datetime] = datetime.now
    # Called after each change in `data_dir`. If the change cannot be kept, this puts the
    # folder back as it last was and raises a Refusal.
    make_durable: Callable[[], Awaitable[None]] = _already_durable
    # Called before photos are read, as a browser leaves their files empty until then.
    fetch: Callable[[Sequence[Path]], Awaitable[None]] = _already_there
    # A quicker `make_durable`, for a change that leaves every campaign as it is.
    make_durable_quickly: Callable[[], Awaitable[None]] | None = None

    @property
    def database_path(self) -> Path:
        return self.data_dir / "companion.sqlite"

    async def make_small_change_durable(self) -> None:
        await (self.make_durable_quickly or self.make_durable)()
