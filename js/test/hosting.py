"""A plain file host on this machine, which a test can make fail."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

JS = Path(__file__).parents[1]
DIST = JS / "dist"
#: The seconds after which anything that is waited for has failed. Python takes many to start on a busy machine.
PATIENCE = 60


class FileHost(ThreadingHTTPServer):
    """It forbids the browser's ordinary cache, and knows no media type for WebAssembly.

    `faults` maps a part of a file's name to "cut", "stalled" or "missing", or to "page", which is a host that
    answers with a page of its own where a file is missing. While `is_down`, it hangs up on everyone.
    """

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.folder, self.url = folder, f"http://127.0.0.1:{self.server_port}"
        self.faults, self.is_down, self.asked = {}, False, []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A browser that gives up on a download is no error here."""

    def times_asked(self, part):
        return sum(part in path for path in self.asked)


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.server.is_down:
            return
        self.server.asked.append(self.path)
        fault = next((fault for part, fault in self.server.faults.items() if part in self.path), None)
        if fault == "missing":
            self.send_error(404)
        elif fault == "page":
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b"<h1>Benvenuti</h1>")
        elif fault in ("cut", "stalled"):
            with self.send_head() as file:
                self.wfile.write(file.read(1000))
            if fault == "stalled":
                self.rfile.read()  # until the browser hangs up
        else:
            super().do_GET()

    def guess_type(self, path):
        return "application/octet-stream" if path.endswith(".wasm") else super().guess_type(path)

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass
