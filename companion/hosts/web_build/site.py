"""Every file of the offline app."""

import json
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256

from companion.hosts.client import pages
from companion.hosts.client.files import RENDERERS, WEB, client_files, download_sizes, flet_file
from companion.hosts.web_build.archives import package_licences
from companion.hosts.web_build.decoder import decoder_files
from companion.hosts.web_build.python import (
    AT_START,
    language_packs,
    library_notices,
    python_archives,
)

_SCRIPTS = (
    *("offline.js", "install.js", "runtime.js", "scratch.js", "storage.js"),
    *("python-worker.js", "compile-worker.js", "shared-file.js"),
)
_INTERPRETER = "pyodide/pyodide.asm.wasm"
_LOCK = "pyodide/pyodide-lock.json"


def site_files(base: str, node: str | None = None) -> dict[str, bytes]:
    decoder = decoder_files()
    loader = ("pyodide/pyodide.mjs", "pyodide/pyodide.asm.mjs", _INTERPRETER)
    pyodide = {name: flet_file(name) for name in loader}
    # It lists the packages of Pyodide's own index, of which the app takes none.
    pyodide[_LOCK] = json.dumps(json.loads(flet_file(_LOCK)) | {"packages": {}}).encode()
    files = {
        **client_files(*_SCRIPTS),
        **pyodide,
        **python_archives(pyodide, node),
        **language_packs(),
        **decoder,
        "manifest.json": pages.manifest(base, takes_shares=True),
    }
    hashes = {name: integrity(content) for name, content in files.items()}
    archives = {
        # Bytecode is good for one archive on one interpreter.
        role: {
            "file": file,
            "integrity": hashes[file],
            "key": _key(hashes[file], hashes[_INTERPRETER]),
            "isSource": not node,
        }
        for role, file in AT_START.items()
    }
    sizes = download_sizes(files, _INTERPRETER, *AT_START.values())

    def page(version: str) -> bytes:
        return pages.start_page(
            base,
            "offline.js",
            version=version,
            archives=archives,
            sizes=sizes,
            hasDecoder=bool(decoder),
        )

    version = _key(*hashes.values(), integrity(page("")))
    files["index.html"] = page(version)
    hashes["index.html"] = integrity(files["index.html"])
    return {
        **files,
        "service-worker.js": service_worker(version, hashes),
        "assets/NOTICES": flet_file("assets/NOTICES"),
        "python-licences.txt": f"{package_licences()}\n\n{library_notices()}".encode(),
        # GitHub Pages would otherwise run Jekyll over the site.
        ".nojekyll": b"",
    }


def service_worker(version: str, hashes: Mapping[str, str]) -> bytes:
    renderers = {key: {name: hashes[name] for name in names} for key, names in RENDERERS.items()}
    optional = {name for names in RENDERERS.values() for name in names}
    shared = {name: value for name, value in hashes.items() if name not in optional}
    build = json.dumps({"version": version, "files": shared, "renderers": renderers})
    return f"const build = {build};\n".encode() + (WEB / "service-worker.js").read_bytes()


def integrity(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"


def _key(*hashes: str) -> str:
    return sha256(" ".join(hashes).encode()).hexdigest()[:16]
