"""The QR decoder of the offline app, which npm fetches for each build."""

import shutil
import subprocess
import tarfile
import tempfile
from base64 import b64encode
from hashlib import sha512
from pathlib import Path

from companion.messages import Message, Refusal

PACKAGE = "zxing-wasm@3.1.9"
# `npm view PACKAGE dist.integrity` prints this, after "sha512-".
_SHA512 = "JcAPYEebzxAg739eg3d3x9CQEFFDL/kjeFExjAT976w2ULqdOz5spxSZhi+QC/Ge8vF6Q8jGHhNsjGtoNSeu/Q=="
# Each file of the site, and its place in the package. assets/web/camera.js loads the first two.
FILES = {
    "decoder/reader.js": "package/dist/iife/reader/index.js",
    "decoder/reader.wasm": "package/dist/reader/zxing_reader.wasm",
    "decoder/licence.txt": "package/LICENSE",
}


def decoder_files() -> dict[str, bytes]:
    """Fetches and verifies the decoder. Returns no files without npm, or if npm cannot get it."""
    if not (npm := shutil.which("npm")):
        return {}
    with tempfile.TemporaryDirectory() as folder:
        options = ("--prefer-offline", "--fetch-retries=0", "--fetch-timeout=60000")
        subprocess.run(
            [npm, "pack", PACKAGE, *options], cwd=folder, capture_output=True, check=False
        )
        archive = next(Path(folder).glob("*.tgz"), None)
        return _unpacked(archive) if archive else {}


def _unpacked(archive: Path) -> dict[str, bytes]:
    if b64encode(sha512(archive.read_bytes()).digest()).decode() != _SHA512:
        raise Refusal(
            Message("npm fetched a {name} with another checksum. Nothing was built.", name=PACKAGE)
        )
    with tarfile.open(archive) as package:
        held = {name: package.extractfile(place) for name, place in FILES.items()}
        return {name: file.read() for name, file in held.items() if file}
