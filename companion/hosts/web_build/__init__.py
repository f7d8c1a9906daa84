"""Writing the installable offline app as static files."""

import json
import re
from pathlib import Path

from companion.hosts.web_build.python import find_node
from companion.hosts.web_build.site import site_files
from companion.messages import Message, Refusal

# Lists what a build wrote. The next build removes those files and no others.
RECORD = "build-files.json"


def build_web(out: Path, base_url: str = "/", as_source: bool = False) -> set[str]:
    """Writes the site, and returns the names of its files."""
    base = _base_path(base_url)
    try:
        earlier = _earlier_build(out)
        files = site_files(base, None if as_source else find_node())
        out.mkdir(parents=True, exist_ok=True)
        # The record is written first, so that a build that is cut short can be run again.
        (out / RECORD).write_text(json.dumps(sorted(earlier | set(files))), "utf-8")
        for name, content in files.items():
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (out / name).write_bytes(content)
        for name in earlier - set(files):
            (out / name).unlink()
        (out / RECORD).write_text(json.dumps(sorted(files)), "utf-8")
    except OSError as error:
        message = Message("{path} cannot be used ({detail}).", path=out, detail=error.strerror)
        raise Refusal(message) from error
    return set(files)


def _base_path(base_url: str) -> str:
    parts = [part for part in base_url.split("/") if part]
    if not all(re.fullmatch(r"[A-Za-z0-9._~-]+", part) and part.strip(".") for part in parts):
        raise Refusal(
            Message("The base URL must be a path such as /dorfromantik/, not {url}.", url=base_url)
        )
    return "/" + "".join(f"{part}/" for part in parts)


def _earlier_build(out: Path) -> set[str]:
    """Returns the files in `out` that an earlier build wrote. Refuses any other full folder."""
    if not out.exists() or not any(out.iterdir()):
        return set()
    try:
        listed = set(json.loads((out / RECORD).read_text("utf-8")))
    except (FileNotFoundError, ValueError, TypeError):
        message = Message("{path} holds other files. Choose a new or empty folder.", path=out)
        raise Refusal(message) from None
    return listed & {file.relative_to(out).as_posix() for file in out.rglob("*")}
