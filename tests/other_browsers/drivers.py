"""Starts Firefox and WebKit under Selenium. Playwright can drive only its own builds of them."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

from priorwise_site.runtime import SetupError, cache_folder
from tests.tools import apt_install


@contextmanager
def firefox() -> Iterator[webdriver.Remote]:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox", package="firefox-esr")
    options.add_argument("-headless")
    # The driver would otherwise let pages on file:// read their neighbours, which a reader's Firefox does not.
    options.set_preference("security.fileuri.strict_origin_policy", True)
    with webdriver.Firefox(options, webdriver.FirefoxService(_geckodriver())) as driver:
        yield driver


@contextmanager
def webkit() -> Iterator[webdriver.Remote]:
    program = _program("WebKitWebDriver", package="webkit2gtk-driver")
    with _screen() as display:
        service = webdriver.WebKitGTKService(program, env={**os.environ, "DISPLAY": display})
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@contextmanager
def _screen() -> Iterator[str]:
    """WebKitGTK has no headless mode. Xvfb picks a free display and prints its number."""
    command = [_program("Xvfb", package="xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


def _program(*names: str, package: str) -> str:
    def look():
        return next(filter(None, map(shutil.which, names)), None)

    if path := look() or (apt_install(package) and look()):
        return path
    raise SetupError(f"{names[-1]} is not on PATH. On Debian or Ubuntu: sudo apt install {package}")


def _geckodriver() -> str:
    """Debian has no package of it."""
    home = cache_folder() / "geckodriver"
    search = os.pathsep.join([os.environ["PATH"], str(Path(home, "bin"))])
    if not shutil.which("geckodriver", path=search) and shutil.which("micromamba"):
        subprocess.run(["micromamba", "create", "-qy", "-p", home, "-c", "conda-forge", "geckodriver"])
    if path := shutil.which("geckodriver", path=search):
        return path
    raise SetupError(
        "geckodriver is not on PATH. Install it (brew install geckodriver, or conda-forge's package), "
        "or install micromamba, with which this command fetches it."
    )
