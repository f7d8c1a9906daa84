"""The yardstick: a one-button Flet app, packaged plainly.

Flet's own page and worker, source files, the stock standard library and CanvasKit, with the
same service worker as the real app.
"""

import shutil

import flet as ft
import flet_web

from companion.hosts.web_build.archives import package_files, zipped
from companion.hosts.web_build.site import integrity, service_worker

MAIN = b"""
import flet as ft

def main(page):
    total = ft.Text("Total 0,")

    def add():
        total.data = (total.data or 0) + 1
        total.value = f"Total {total.data},"

    page.add(ft.Button("Add one", on_click=add), ft.Semantics(content=total, container=True))

ft.run(main)
"""
HEAD = """
<meta http-equiv="Content-Security-Policy"
      content="default-src 'self' blob: data: 'unsafe-inline' 'unsafe-eval'">
<script>
  flet.pyodideUrl = "/pyodide/pyodide.mjs";
  const kit = navigator.vendor === "Google Inc." ? "chromium" : "canvaskit";
  navigator.serviceWorker.register(`service-worker.js?renderer=${kit}`);
</script><!-- plain-app -->
</head>"""


def build(out):
    unused = shutil.ignore_patterns("*.symbols", "*.map", "*.exe", "*wimp*", "*heavy*", "exper*")
    shutil.copytree(flet_web.get_package_web_dir(), out, ignore=unused)
    index, bootstrap = out / "index.html", out / "flutter_bootstrap.js"
    flet_web.patch_index_html(
        str(index),
        "/",
        pyodide=True,
        pyodide_script_path="main.py",
        app_package_url="app.zip",
        web_renderer=ft.WebRenderer.CANVAS_KIT,
        route_url_strategy=ft.RouteUrlStrategy.HASH,
        no_cdn=True,
    )
    flet_web.patch_font_manifest_json(str(out / "assets" / "FontManifest.json"))
    index.write_text(index.read_text("utf-8").replace("</head>", HEAD), "utf-8")
    before, _, after = bootstrap.read_text("utf-8").rpartition("serviceWorkerSettings:")
    bootstrap.write_text(f"{before}unused:{after}", "utf-8")
    packages = {
        f"__pypackages__/{name}": file.read_bytes()
        for package in ("flet", "msgpack", "repath", "six")
        for name, file in package_files(package)
    }
    (out / "app.zip").write_bytes(zipped({"main.py": MAIN, **packages}))
    files = (file for file in out.rglob("*") if file.is_file())
    hashes = {file.relative_to(out).as_posix(): integrity(file.read_bytes()) for file in files}
    (out / "service-worker.js").write_bytes(service_worker("plain-app", hashes))
