"""How long a reader waits for Python, and how much they download."""

import gzip
import shutil
from functools import cache
from pathlib import Path
from statistics import median

from priorwise_site.runtime import node_modules
from tests.benchmarks.measure import Row, alternating, fresh_page, ms
from tests.browser.hosting import Handler, serving

STOCK_PAGE = """<!doctype html><script>
window.started = new Promise((resolve) => {
  new Worker("worker.mjs", { type: "module" }).onmessage = () => resolve(performance.now());
});
</script>"""

STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("import fractions, json, re, dataclasses, html, random, typing");
postMessage("started");"""

TO_FIRST_LAB = """async () => {
  document.querySelector("pw-lab").scrollIntoView();
  while (document.querySelector("pw-lab").dataset.state !== "ready") await probe.nextAnswer();
  return performance.now();
}"""

TO_NEXT_LESSON = """async (address) => {
  const link = document.body.appendChild(Object.assign(document.createElement("a"), { href: address }));
  const old = document.querySelector("pw-lab");
  const clicked = performance.now();
  link.click();
  while (old.isConnected) await new Promise((resolve) => setTimeout(resolve));
  const lab = document.querySelector("pw-lab");
  const arrived = performance.now();
  while (lab.dataset.state !== "ready") {
    lab.scrollIntoView();
    await Promise.race([probe.nextAnswer(), new Promise(requestAnimationFrame)]);
  }
  return [performance.now() - arrived, performance.now() - clicked];
}"""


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
        return self.wfile.write(body)


def cold_start(browser, url, scratch):
    stock = Path(shutil.copytree(node_modules() / "pyodide", scratch / "stock"))
    (stock / "index.html").write_text(STOCK_PAGE)
    (stock / "worker.mjs").write_text(STOCK_WORKER)
    sizes = {}

    def start(address, finished):
        Gzipping.sent.clear()
        with fresh_page(browser) as page:
            page.goto(address, wait_until="commit")
            time = page.evaluate(finished)
        sizes[finished] = sum(Gzipping.sent) / 1e6
        return time

    with serving(stock, Gzipping) as stock_url:
        ours, theirs = alternating(
            9,
            lambda: start(url + "embed/update.html", "probe.firstAnswer"),
            lambda: start(stock_url + "index.html", STOCK_STARTED),
        )
    yield Row(
        "Cold start, to the first answer",
        ms(ours),
        f"Stock Pyodide: {ms(theirs)}",
        f"{theirs / ours:.1f} times faster",
        "2 times faster",
        theirs / ours >= 2,
    )
    ours, theirs = sizes.values()
    yield Row(
        "Gzipped bytes for that start",
        f"{ours:.2f} MB",
        f"Stock Pyodide: {theirs:.2f} MB",
        f"{ours / theirs:.2f}",
        "At most 0.85",
        ours / theirs <= 0.85,
    )


STOCK_STARTED = """new Promise((resolve) => {
  const look = () => (window.started ? resolve(started) : setTimeout(look, 50));
  look();
})"""


def second_lesson(browser, url, scratch):
    def visit():
        with fresh_page(browser) as page:
            page.goto(url + "lessons/updating.html", wait_until="domcontentloaded")
            first = page.evaluate(TO_FIRST_LAB)
            page.wait_for_load_state("networkidle")
            return first, *page.evaluate(TO_NEXT_LESSON, url + "lessons/odds.html")

    first, lab_only, second = map(median, zip(*[visit() for _ in range(7)], strict=True))
    yield Row(
        "A second lesson's lab, from the click",
        f"{ms(second)} ({ms(lab_only)} after the page)",
        f"The first lesson's: {ms(first)}",
        f"{first / second:.1f} times faster",
        "10 times faster",
        first / second >= 10,
    )
