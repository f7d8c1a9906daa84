"""The chronicle that `export` writes: whose it is, and in which language."""

import asyncio
import locale
import os
from dataclasses import dataclass

from companion import bundled
from companion.cli.files import Failure
from companion.languages import best_language
from companion.logbook import preferences
from companion.logbook.book import Group, Logbook
from companion.logbook.safekeeping.backups import Export, MissingPhotos
from companion.rules.stats.volumes import Volume, volumes_of


@dataclass(frozen=True)
class ChronicleFile(Export):
    # The groups' names, as the command prints them.
    whose: str
    # The names of its games' photos, and the games whose photo is lost.
    photos: set[str]
    lacking: tuple[MissingPhotos, ...]


def make_chronicle(
    book: Logbook, group: Group | None, year: int | None, language: str | None
) -> ChronicleFile:
    """Makes one group's chronicle, or that of all groups with games."""
    # Only this export draws, and so only it waits for Flet.
    from companion.ui import text
    from companion.ui.chronicle.writing import FONT, ChronicleWriter

    volumes = volumes_of(map(book.progress_of, [group] if group else book.groups()), year)
    if group and year is None:
        volumes = [Volume(book.progress_of(group))]
    if not volumes:
        subject = f"“{group.name}” has no" if group else "No group has"
        raise Failure(f"{subject} games{'' if year is None else f' in {year}'}.")
    writer = ChronicleWriter(book, volumes, (bundled.ASSETS / FONT).read_bytes())

    async def whole() -> bytes:
        return b"".join([piece async for piece in writer.pieces()])

    with text.in_language(language or _usual_language(book)):
        data = asyncio.run(whole())
    games = [outcome.game for one in volumes for outcome in one.games]
    photos = {game.photo for game in games if game.photo}
    whose = ", ".join(f"“{one.progress.campaign.name}”" for one in volumes)
    return ChronicleFile(writer.name, data, len(games), whose, photos, tuple(writer.lacking))


def _usual_language(book: Logbook) -> str:
    """Returns the language that was chosen in the app, or else the system's."""
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows has none of these, and spells its language out, as in "German_Germany".
    system = next(filter(None, settings), None) or _language_code(locale.getlocale()[0] or "")
    return best_language([preferences.load(book).language or "", *system.split(":")])


def _language_code(name: str) -> str:
    return locale.normalize(name.partition("_")[0])
