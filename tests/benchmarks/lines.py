"""Servers that stand for GitHub Pages, over a fast line and a slow one."""

import gzip
import threading
import time
from functools import cache
from pathlib import Path

from tests.browser.hosting import Handler

BITS_A_SECOND = 10_000_000
LATENCY_SECONDS = 0.1
_BURST_BYTES = 16_000


@cache
def gzipped(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


class Gzipping(Handler):
    """Compresses everything, as GitHub Pages does, and notes the size of what it sends."""

    sent: list[int] = []  # noqa: RUF012

    def do_GET(self):  # noqa: N802
        file = Path(self.translate_path(self.path))
        if not file.is_file():
            return super().do_GET()
        body = gzipped(file)
        self.sent.append(len(body))
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        return self.send_body(body)

    def send_body(self, body):
        self.wfile.write(body)


class Throttled(Gzipping):
    """All connections share one line. It is slowed here, not in the browser, so that a worker's requests are too."""

    _turns = threading.Lock()
    _free_at = 0.0

    def do_GET(self):  # noqa: N802
        time.sleep(LATENCY_SECONDS)
        super().do_GET()

    def send_body(self, body):
        for start in range(0, len(body), _BURST_BYTES):
            burst = body[start : start + _BURST_BYTES]
            with self._turns:
                # A moment's grace, or the time that it takes to wake would be lost from the line.
                due = Throttled._free_at = (
                    max(Throttled._free_at, time.monotonic() - 0.005) + 8 * len(burst) / BITS_A_SECOND
                )
            time.sleep(max(0, due - time.monotonic()))
            self.wfile.write(burst)
