"""Gets the programs that only the tests need: `python -m tests.tools biome ARGS`, `python -m tests.tools browser`."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import sync_playwright

from priorwise_site.runtime import SetupError
from priorwise_site.runtime.node import install

_CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "microsoft-edge")


def node_modules() -> Path:
    """Holds the packages of tests/package.json."""
    return install(Path(__file__).parent)


def chromium_on_path() -> str | None:
    """None leaves the choice to Playwright, which then starts its own."""
    return next(filter(None, map(shutil.which, _CHROMIUMS)), None)


def apt_install(*packages: str) -> bool:
    """Whether Debian's packages could be installed, which takes root."""
    if not (hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")):
        return False
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], env=environment)
    command = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]
    return subprocess.run(command, env=environment).returncode == 0


def browser() -> int:
    """Makes sure of a Chromium: one on PATH, else Playwright's, else Debian's."""
    if chromium_on_path() or _playwrights_runs() or apt_install("chromium"):
        return 0
    raise SetupError("The browser tests need Chromium or Chrome on PATH, and none that runs could be downloaded.")


def _playwrights_runs() -> bool:
    """On a bare machine it can be downloaded, and still lack the system's libraries."""
    if subprocess.run([sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]).returncode:
        return False
    with sync_playwright() as playwright, suppress(PlaywrightError), playwright.chromium.launch():
        return True
    return False


def biome(*args: str) -> int:
    return subprocess.run(["node", str(node_modules() / "@biomejs" / "biome" / "bin" / "biome"), *args]).returncode


if __name__ == "__main__":
    try:
        sys.exit(biome(*sys.argv[2:]) if sys.argv[1] == "biome" else browser())
    except SetupError as error:
        sys.exit(str(error))
