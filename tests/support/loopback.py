"""A web server on loopback, and a cache that starts empty. In a test module, `web = loopback.web` gives the fixture."""

import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tapbank.host_sim import paths

NOBODY = "http://127.0.0.1:1"


class Web(ThreadingHTTPServer):
    """Serves `pages`, by path."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.pages, self.asked = {}, []
        self.url = f"http://127.0.0.1:{self.server_port}"

    def add_mip_package(self, name, source, kinds=("py",)):
        short = hashlib.sha256(source).hexdigest()[:8]
        self.pages[f"/file/{short[:2]}/{short}"] = source
        for kind in kinds:
            self.pages[f"/package/{kind}/{name}/latest.json"] = json.dumps({"hashes": [[f"{name}.py", short]]}).encode()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        page = self.server.pages.get(self.path)
        self.send_response(404 if page is None else 200)
        self.send_header("Content-Type", "text/html" if self.path.endswith("/") else "application/octet-stream")
        self.end_headers()
        self.wfile.write(page or b"")

    def log_message(self, *_):
        pass


@pytest.fixture
def web(monkeypatch):
    with Web() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("TAPBANK_MIP_INDEX", server.url)
        monkeypatch.setenv("TAPBANK_UF2_URL", server.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server
        server.shutdown()


@pytest.fixture
def empty_cache(monkeypatch, tmp_path):
    (folder := tmp_path / "cache").mkdir()
    monkeypatch.setattr(paths, "cache", lambda: folder)
    return folder
