"""What the place where the app runs hands to it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path


async def _already_durable() -> None:
    """On a real disk, SQLite's commit is enough."""


@dataclass(frozen=True)
class Host:
    data_dir: Path
    # The players' local time.
    now: Callable[[], datetime] = datetime.now
    # Called after each change in `data_dir`. If the change cannot be kept, this puts the
    # folder back as it last was and raises a Refusal.
    make_durable: Callable[[], Awaitable[None]] = _already_durable

    @property
    def database_path(self) -> Path:
        return self.data_dir / "companion.sqlite"
