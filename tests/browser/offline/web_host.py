"""A static web host on loopback, which can be stopped, republished and made to fail."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class WebHost:
    def __init__(self, folder, base="/"):
        self.folder = folder
        self.base = base
        # Files whose download breaks off halfway.
        self.broken = set()
        # Files sent in full, and addresses that were not found.
        self.sent = []
        self.missing = []
        self._server = None
        self._port = 0
        self.start()

    @property
    def origin(self):
        return f"http://127.0.0.1:{self._port}"

    @property
    def address(self):
        return self.origin + self.base

    def start(self):
        if not self._server:
            self._server = ThreadingHTTPServer(("127.0.0.1", self._port), _Handler)
            self._server.host = self
            self._port = self._server.server_address[1]
            threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server.host
        path = self.path.partition("?")[0]
        name = path.removeprefix(host.base) or "index.html"
        file = host.folder / name
        if not path.startswith(host.base) or not file.is_file():
            host.missing.append(path)
            self.send_error(404)
            return
        content = file.read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Length", str(len(content)))
        # As GitHub Pages does.
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        host.sent.append(name)
        try:
            self.wfile.write(content[: len(content) // 2] if name in host.broken else content)
        except ConnectionError:
            self.close_connection = True

    def log_message(self, *_):
        pass
