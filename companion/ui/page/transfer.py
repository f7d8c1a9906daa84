"""Files and pictures on their way between Python and the phone.

Flet's client spells out the bytes of every call for a debug message, which takes about 100 times
their size. So they travel in pieces over the page's link, to assets/web/files.js. Only a native
app, which has no page, uses Flet's calls.
"""

from collections.abc import AsyncIterable
from dataclasses import dataclass
from enum import Enum
from io import SEEK_END, BytesIO
from typing import BinaryIO
from uuid import uuid4

import flet as ft

from companion import bundled
from companion.logbook.progress_bar import UNSEEN, Bar
from companion.logbook.safekeeping.backups import File
from companion.messages import Message, Refusal
from companion.ui.page.link import PageLink
from companion.ui.page.services import Services

_PIECE_BYTES = 2**19
NOT_TAKEN = Message("The phone could not save the file.")
_NOT_GIVEN = Message("The phone could not open the file. Please choose it again.")


@dataclass(frozen=True)
class InPage:
    """A file that the page holds under this key."""

    name: str
    key: str


Outgoing = File | InPage


class Shared(Enum):
    TAKEN = "taken"
    DISMISSED = "dismissed"
    REFUSED = "refused"


class Transfer:
    def __init__(self, link: PageLink, services: Services) -> None:
        self._link = link
        self._services = services

    async def ready(self, name: str, content: BinaryIO, bar: Bar = UNSEEN) -> Outgoing:
        """Returns the file in the form that can be saved or shared at once."""
        if not self._link.is_open:
            return File(name, content.read())
        await self._put(key := uuid4().hex, content, bar)
        return InPage(name, key)

    async def gather(self, name: str, pieces: AsyncIterable[bytes]) -> Outgoing:
        """Does what `ready` does, for a file that is written in pieces and never held whole."""
        key, start, waiting = uuid4().hex, 0, bytearray()
        async for piece in pieces:
            waiting += piece
            if self._link.is_open and len(waiting) >= _PIECE_BYTES:
                await self._add(key, bytes(waiting), start, is_last=False)
                start += len(waiting)
                waiting.clear()
        if not self._link.is_open:
            return File(name, bytes(waiting))
        await self._add(key, bytes(waiting), start, is_last=True)
        return InPage(name, key)

    async def _put(self, key: str, content: BinaryIO, bar: Bar = UNSEEN) -> None:
        size = content.seek(0, SEEK_END)
        content.seek(0)
        for start in range(0, size or 1, _PIECE_BYTES):
            if start:
                await bar.reach(start / size)
            await self._add(
                key, content.read(_PIECE_BYTES), start, is_last=start + _PIECE_BYTES >= size
            )

    async def _add(self, key: str, piece: bytes, start: int, is_last: bool) -> None:
        if not await self._link.ask("add", piece, key=key, start=start, is_last=is_last):
            raise Refusal(NOT_TAKEN)

    async def font(self, name: str) -> bytes:
        """Reads one of the app's fonts. In the offline app only the page has them."""
        if (file := bundled.ASSETS / name).exists():
            return file.read_bytes()
        return await self._link.ask("font", name=name) or b""

    async def read(self, key: str, size: int, bar: Bar = UNSEEN) -> bytes:
        """Returns the first `size` bytes of a file that the page holds."""
        # Made at its full size and handed on as it is, so that the file is in memory only once.
        whole = BytesIO(bytes(size))
        for start in range(0, size, _PIECE_BYTES):
            if start:
                await bar.reach(start / size)
            end = min(size, start + _PIECE_BYTES)
            piece = await self._link.ask("read", key=key, start=start, end=end)
            if len(piece or b"") != end - start:
                raise Refusal(_NOT_GIVEN)
            whole.write(piece)
        return whole.getvalue()

    async def download(self, file: Outgoing, kind: str) -> bool:
        """Saves a file on the phone. Returns False if the player chose no folder."""
        if isinstance(file, File):
            picker = self._services.get(ft.FilePicker)
            where = await picker.save_file(file_name=file.name, src_bytes=file.data)
            # A browser downloads at once, and does not say where to.
            return bool(where or ft.context.page.web)
        if not await self._link.ask("download", key=file.key, name=file.name, type=kind):
            raise Refusal(NOT_TAKEN)
        return True

    async def share(self, file: Outgoing, name: str, kind: str, text: str | None) -> Shared:
        if isinstance(file, InPage):
            outcome = await self._link.ask("share", key=file.key, name=name, type=kind, text=text)
            return Shared(outcome or "refused")
        try:
            result = await self._services.get(ft.Share).share_files(
                [ft.ShareFile.from_bytes(file.data, name=name, mime_type=kind)],
                text=text,
                download_fallback_enabled=False,
                mail_to_fallback_enabled=False,
            )
        except RuntimeError:
            return Shared.REFUSED
        return Shared.DISMISSED if result.status is ft.ShareResultStatus.DISMISSED else Shared.TAKEN

    async def print(self, file: Outgoing) -> bool:
        """Opens the browser's print dialog for an HTML file. Returns False if it could not."""
        return isinstance(file, InPage) and bool(
            await self._link.ask("print", key=file.key, name=file.name, type="text/html")
        )

    async def capture(self, picture: ft.Screenshot, pixel_ratio: float, name: str) -> Outgoing:
        """Takes a PNG of the control. The page keeps it, and gives Flutter an empty one."""
        key = uuid4().hex
        if self._link.is_open:
            await self._link.ask("catch", key=key)
        data = await picture.capture(pixel_ratio=pixel_ratio)
        if self._link.is_open and await self._link.ask("has", key=key):
            return InPage(name, key)
        return File(name, data)

    async def known_source(self, key: str) -> str | bytes | None:
        """Returns the source of a picture that the page has shown before."""
        address: str | None = (
            await self._link.ask("address", key=key) if self._link.is_open else None
        )
        return address

    async def source(self, key: str, picture: bytes) -> str | bytes | None:
        """Returns the `src` with which an image shows this picture."""
        if not (picture and self._link.is_open):
            return picture
        await self._put(key, BytesIO(picture))
        return await self.known_source(key)
