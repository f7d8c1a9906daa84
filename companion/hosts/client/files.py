"""The parts of Flet's web client that the app needs, and the app's own files beside them."""

import json
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from companion import bundled
from companion.messages import Message, Refusal

WEB = bundled.ASSETS / "web"

# A browser loads one of these sets; client.js chooses it.
RENDERERS = {
    "skwasm": ("main.dart.mjs", "main.dart.wasm", "canvaskit/skwasm.js", "canvaskit/skwasm.wasm"),
    "chromium": (
        "main.dart.js",
        "canvaskit/chromium/canvaskit.js",
        "canvaskit/chromium/canvaskit.wasm",
    ),
    "canvaskit": ("main.dart.js", "canvaskit/canvaskit.js", "canvaskit/canvaskit.wasm"),
}
# The app draws its own icons, so it needs none of Flutter's icon fonts.
_FONTS = {"Roboto": "fonts/roboto.woff2"}
_SHARED_SCRIPTS = (
    *("camera.js", "client.js", "cover.js", "downloads.js", "elsewhere.js", "files.js", "pages.js"),
    *("history.js", "link.js", "phone.js", "photos.js", "taps.js", "text-size.js", "within-tap.js"),
    *("announcements.js", "focus.js", "keyboard.js", "printing.js", "reader.js"),
)
_WAKE_LOCK = "assets/packages/wakelock_plus/assets/no_sleep.js"
_FROM_FLET = (
    "flutter.js",
    "assets/AssetManifest.bin",
    "assets/AssetManifest.bin.json",
    "assets/shaders/ink_sparkle.frag",
    "assets/shaders/stretch_effect.frag",
    *(f"assets/{font}" for font in _FONTS.values()),
)


def flet_file(name: str) -> bytes:
    # Importing flet_web would import half of Flet.
    spec = find_spec("flet_web")
    if spec is None or spec.origin is None:
        raise Refusal(Message("The package {name} is not installed.", name="flet-web"))
    return (Path(spec.origin).parent / "web" / name).read_bytes()


def client_files(*scripts: str) -> dict[str, bytes]:
    """Maps each file's address to its content, including these scripts from assets/web."""
    from_flet = {*_FROM_FLET, *(name for names in RENDERERS.values() for name in names)}
    fonts = [{"family": family, "fonts": [{"asset": file}]} for family, file in _FONTS.items()]
    return {
        **{name: flet_file(name) for name in sorted(from_flet)},
        **{name: (WEB / name).read_bytes() for name in (*_SHARED_SCRIPTS, *scripts)},
        **_folder(WEB / "icons"),
        **_folder(bundled.ASSETS / "fonts"),
        "icon.svg": (bundled.ASSETS / "icon.svg").read_bytes(),
        "assets/FontManifest.json": json.dumps(fonts).encode(),
        _WAKE_LOCK: flet_file(_WAKE_LOCK) + b";\n" + (WEB / "wake-lock.js").read_bytes(),
    }


def _folder(folder: Path) -> dict[str, bytes]:
    return {f"{folder.name}/{file.name}": file.read_bytes() for file in sorted(folder.iterdir())}


@cache
def flutter_builds() -> Any:
    """Returns what Flutter's loader must be told about the compiled client."""
    bootstrap = flet_file("flutter_bootstrap.js").decode()
    [config] = re.findall(r"^_flutter\.buildConfig = (\{.*\});$", bootstrap, re.MULTILINE)
    return json.loads(config)["builds"]


def download_sizes(files: dict[str, bytes], *more: str) -> dict[str, dict[str, int]]:
    """Maps each renderer to the sizes of the large files that move the progress bar."""
    return {
        renderer: {name: len(files[name]) for name in (*names, *more) if not name.endswith("js")}
        for renderer, names in RENDERERS.items()
    }
