"""Every file of the offline app."""

import json
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256

from companion.hosts.client import pages
from companion.hosts.client.files import RENDERERS, WEB, client_files, download_sizes, flet_file
from companion.hosts.web_build.archives import app_archive, package_licences, packages_archive

_SCRIPTS = (
    *("offline.js", "install.js", "runtime.js", "storage.js"),
    *("python-worker.js", "compile-worker.js"),
)
_INTERPRETER = "pyodide/pyodide.asm.wasm"
_ARCHIVES = {"stdlib": "pyodide/python_stdlib.zip", "packages": "packages.zip", "app": "app.zip"}
_PYODIDE = (
    *("pyodide/pyodide.mjs", "pyodide/pyodide.asm.mjs", "pyodide/pyodide-lock.json"),
    *(_INTERPRETER, _ARCHIVES["stdlib"]),
)


def site_files(base: str) -> dict[str, bytes]:
    files = {
        **client_files(*_SCRIPTS),
        **{name: flet_file(name) for name in _PYODIDE},
        "packages.zip": packages_archive(),
        "app.zip": app_archive(),
        "manifest.json": pages.manifest(base),
    }
    hashes = {name: integrity(content) for name, content in files.items()}
    archives = {
        # Bytecode is good for one archive on one interpreter.
        role: {
            "file": file,
            "integrity": hashes[file],
            "key": _key(hashes[file], hashes[_INTERPRETER]),
        }
        for role, file in _ARCHIVES.items()
    }
    sizes = download_sizes(files, _INTERPRETER, *_ARCHIVES.values())

    def page(version: str) -> bytes:
        return pages.start_page(base, "offline.js", version=version, archives=archives, sizes=sizes)

    version = _key(*hashes.values(), integrity(page("")))
    files["index.html"] = page(version)
    hashes["index.html"] = integrity(files["index.html"])
    return {
        **files,
        "service-worker.js": service_worker(version, hashes),
        "assets/NOTICES": flet_file("assets/NOTICES"),
        "python-licences.txt": package_licences().encode(),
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
