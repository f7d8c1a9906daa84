"""Writing and moving files so that a kill or a power cut leaves none half done."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from companion.storage.failures import as_refusals

_ABANDONED_AFTER_SECONDS = 3600


def move_into_place(finished: Path, path: Path) -> None:
    """Moves the file in one atomic step, which a power cut does not undo."""
    finished.replace(path)
    _sync_folder(path.parent)


def place_unless_taken(finished: Path, path: Path) -> None:
    """Moves the file into place, unless another command has just put its own there."""
    try:
        path.hardlink_to(finished)
    except (OSError, NotImplementedError):
        # Phones and memory sticks have no hard links, so a check and a move must do.
        if not path.exists():
            finished.replace(path)
    _sync_folder(path.parent)


def _sync_folder(path: Path) -> None:
    # Windows and browsers cannot sync a folder.
    with suppress(OSError):
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


@contextmanager
def temporary_beside(path: Path) -> Iterator[Path]:
    """Yields a temporary name to build `path` under, so that a kill leaves no half-written file.

    The name is unique, as two commands may be writing the same file. It is removed afterwards.
    """
    part = path.with_name(f"{path.name}.{uuid4().hex[:8]}.part")
    try:
        yield part
    finally:
        for leftover in (part, journal_of(part)):
            with suppress(OSError):
                leftover.unlink()


@contextmanager
def temporary_in_data_folder(path: Path) -> Iterator[Path]:
    """Yields an empty temporary file in which to build a file of the data folder."""
    with as_refusals(), temporary_beside(path) as part:
        path.parent.mkdir(parents=True, exist_ok=True)
        _remove_abandoned_parts(path.parent)
        part.write_bytes(b"")
        yield part


def _remove_abandoned_parts(folder: Path) -> None:
    """Removes old temporary files that a kill left. Another command may be using a recent one."""
    for part in folder.glob("*.sqlite*.part*"):
        with suppress(OSError):
            if time.time() - part.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                part.unlink()


def write_synced(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def write_whole(path: Path, data: bytes) -> None:
    """Writes a file. An older file of that name stays until the new one is complete."""
    with temporary_beside(path) as part:
        write_synced(part, data)
        move_into_place(part, path)
