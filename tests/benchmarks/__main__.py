"""Prints the table of docs/manual/speed.md. Name benchmarks as arguments to run only those."""

import os
import platform
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.benchmarks.answering import keystrokes, large_problems, memory
from tests.benchmarks.arithmetic import against_floats
from tests.benchmarks.curves import curve_keystrokes, many_trials
from tests.benchmarks.givens import givens_lab
from tests.benchmarks.networks import networks
from tests.benchmarks.starting import Gzipping, cold_start, second_lesson
from tests.browser.hosting import hosted_site
from tests.browser.support import launch

BENCHMARKS = (
    cold_start,
    second_lesson,
    keystrokes,
    curve_keystrokes,
    against_floats,
    large_problems,
    many_trials,
    givens_lab,
    networks,
    memory,
)


def main(names):
    rows = []
    with (
        TemporaryDirectory() as scratch,
        hosted_site(Path(scratch, "site"), Gzipping) as url,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        for benchmark in BENCHMARKS:
            if benchmark.__name__ in names or not names:
                print(f"{benchmark.__name__}...", flush=True)
                rows += benchmark(browser, url, Path(scratch))
        software = f"Chromium {browser.version.partition('.')[0]} and CPython {platform.python_version()}"
    print("\n| Measure | Priorwise | Beside | Ratio | Target |\n|---|---|---|---|---|", *rows, sep="\n")
    print(f"\nMeasured on {os.cpu_count()} cores ({platform.machine()}, {platform.system()}) with {software}.")
    return 0 if all(row.holds for row in rows) else 1


sys.exit(main(sys.argv[1:]))
