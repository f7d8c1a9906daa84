"""The data folder and the files that a command names."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.logbook.book import Logbook
from companion.logbook.host import Host
from companion.logbook.opening import Damaged, Foreign, Missing, is_unused, open_logbook


class Failure(Exception):
    """A refusal for the command line only, so its text may name options."""


@contextmanager
def opened(data_dir: Path, *, only_reads: bool) -> Iterator[Logbook]:
    """Opens the logbook. If nothing is stored yet, a read-only command gets a temporary one."""
    if only_reads and is_unused(Host(data_dir)):
        with TemporaryDirectory() as scratch:
            yield _open(Host(Path(scratch)))
    else:
        yield _open(Host(data_dir))


def _open(host: Host) -> Logbook:
    try:
        return asyncio.run(open_logbook(host))
    except (Damaged, Foreign, Missing) as refusal:
        raise Failure(f"{host.database_path}: {refusal} Run the app to recover.") from refusal


@contextmanager
def using(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Failure(f"{file}: {error.strerror or error}.") from error
