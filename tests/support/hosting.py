"""A plain static host on loopback, which can be made slow, patchy or absent."""

import gzip
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from pathlib import Path
from urllib.parse import unquote, urlsplit

CHUNK = 16_384


@cache
def gzipped(data):
    return gzip.compress(data, mtime=0)


class Host:
    """Serves `folder` at `url`. It sends no caching headers, so the browser keeps nothing."""

    def __init__(self, folder, prefix="/", compress=False, bits_per_second=None):
        self.folder = Path(folder)
        self.prefix = prefix
        self.compress = compress
        self.bits_per_second = bits_per_second
        self.refuse = lambda path: False
        self.gate = threading.Event()  # clear it to hold back Python's files
        self.gate.set()
        self.served = []  # each path, and the bytes sent for it
        self._line = threading.Lock()
        self._free_at = 0.0
        self.port = 0
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{self.prefix}"

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        self._server.host = self
        self._server.handle_error = lambda *_: None  # browsers hang up all the time
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.gate.set()
        self._server.shutdown()
        self._server.server_close()

    def pace(self, size):
        """All connections share one line."""
        if self.bits_per_second:
            with self._line:
                start = max(self._free_at, time.monotonic() - 0.005)
                due = self._free_at = start + size * 8 / self.bits_per_second
            time.sleep(max(due - time.monotonic(), 0))


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server.host
        address = unquote(urlsplit(self.path).path)
        name = address.removeprefix(host.prefix) + ("index.html" if address.endswith("/") else "")
        path = host.folder / name
        if not address.startswith(host.prefix) or not path.is_file() or host.refuse(name):
            self.send_error(404)
            return
        if name.endswith(".bin"):
            host.gate.wait()
        body = path.read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", guess_type(name)[0] or "application/octet-stream")
        if host.compress and not name.endswith((".bin", ".png")):
            body = gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        host.served.append((name, len(body)))
        size = CHUNK if host.bits_per_second else len(body) or 1
        for start in range(0, len(body), size):
            host.pace(len(body[start : start + size]))
            self.wfile.write(body[start : start + size])

    def log_message(self, *args):
        pass
