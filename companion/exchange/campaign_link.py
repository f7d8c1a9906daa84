"""A whole campaign as the end of a link. docs/formats.md describes the format."""

import base64
import json
import re
import zlib
from typing import Any

from companion.messages import Message, Refusal
from companion.rules.campaign import checkpoints
from companion.rules.editions import EDITIONS
from companion.rules.records import codec
from companion.rules.records.campaign import Campaign

VERSION = 2
# What follows the app's address. A fragment is sent to no host.
START = "#/import?campaign="
MAX_MEGABYTES = 1
# Messengers cut a link within a longer run of base64, so the runs are broken up.
_RUN = 250  # characters
_BREAK = ".."
_WITHIN_DATA = re.compile(rf"(?<=[\w-]{{{_RUN}}}){re.escape(_BREAK)}")
# The checksum is last, as a messenger would leave a final "-" out of the link.
_PARTS = re.compile(r"campaign=(\d{1,9})?\.?([\w-]*)\.?([0-9a-f]{8})?", re.ASCII)

NOT_A_LINK = Message("This is not a link to a campaign. Copy the whole link, and paste it here.")
CUT = Message("This link is cut short. Ask for it again, or for a file.")
ALTERED = Message("This link was changed on its way. Ask for it again, or for a file.")
NEWER = Message("This link comes from a newer version of the app. Please update the app.")


def write(campaign: Campaign) -> str | None:
    """Encodes a campaign as a link. Returns None above `MAX_MEGABYTES`."""
    plain = json.dumps(codec.write_campaign(campaign), separators=(",", ":")).encode()
    if len(plain) > MAX_MEGABYTES * 2**20:
        return None
    packed = base64.urlsafe_b64encode(zlib.compress(plain, 9)).decode().rstrip("=")
    runs = _BREAK.join(packed[start : start + _RUN] for start in range(0, len(packed), _RUN))
    return f"{START}{VERSION}.{runs}.{checksum(packed)}"


def checksum(packed: str) -> str:
    return f"{zlib.crc32(packed.encode()):08x}"


def is_link(data: bytes) -> bool:
    """Whether a file begins with a link. A spreadsheet may hold one in a note."""
    return bool(re.match(rb"[^\s,;]{0,500}" + re.escape(START.encode()), data[:1000].lstrip()))


def read(text: str) -> Campaign:
    """Decodes the link in a text, even one broken into lines. It does not check the limits."""
    found = _PARTS.search(_WITHIN_DATA.sub("", "".join(text.split())))
    if not found:
        raise Refusal(NOT_A_LINK)
    version, packed, stated = found.groups()
    if int(version or VERSION) > VERSION:
        raise Refusal(NEWER)
    if not stated:
        is_ended = re.search(r"\.[0-9a-f]{8}", found.string[found.start() :])
        raise Refusal(ALTERED if is_ended else CUT)
    if version not in ("1", "2") or stated != checksum(packed):
        raise Refusal(ALTERED)
    try:
        return _campaign(json.loads(_unpacked(packed)), version)
    except (zlib.error, ValueError, TypeError, LookupError, RecursionError) as error:
        raise Refusal(ALTERED) from error


def _unpacked(packed: str) -> bytes:
    most = MAX_MEGABYTES * 2**20
    plain = zlib.decompressobj().decompress(base64.urlsafe_b64decode(packed + "=="), most + 1)
    if len(plain) > most:
        raise Refusal(
            Message(
                "A link can hold {most} MB; this one holds more. Ask for a file.",
                most=MAX_MEGABYTES,
            )
        )
    return plain


def _campaign(plain: Any, version: str) -> Campaign:
    if isinstance(plain["edition"], str) and plain["edition"] not in EDITIONS:
        raise Refusal(NEWER)
    campaign = codec.read_campaign(plain)
    if version != "1":
        return campaign
    try:
        return checkpoints.convert_checkpoints(
            campaign, map(codec.read_checkpoint, plain["checkpoints"])
        )
    except Refusal as refusal:
        raise Refusal(ALTERED) from refusal
