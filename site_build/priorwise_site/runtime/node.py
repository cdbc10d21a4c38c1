"""Runs Node, and installs npm packages by their lock file."""

import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

from priorwise_site.errors import UserError
from priorwise_site.runtime.cache import cached, digest

_OLDEST_NODE = 18
_HOW_TO_INSTALL = (
    f"Install Node.js {_OLDEST_NODE} or later, with npm, from https://nodejs.org or with your package manager "
    "(brew install node; sudo apt install nodejs npm; winget install OpenJS.NodeJS.LTS). "
    "Then open a new terminal and try again."
)


class SetupError(UserError):
    """This machine cannot fetch or pack the browser's parts. The message says what to do."""


def node_modules() -> Path:
    """The packages that go into a site, downloaded on first use."""
    return install(Path(__file__).parent / "npm")


def install(project: Path) -> Path:
    """A `node_modules` folder in the cache that holds exactly what the lock file in `project` lists."""

    def fill(folder: Path) -> None:
        _node()
        for name in ("package.json", "package-lock.json"):
            shutil.copyfile(project / name, folder / name)
        command = [_program("npm"), "ci", "--ignore-scripts", "--include=optional", "--no-audit", "--no-fund"]
        _run(command, "npm could not download the browser's parts. The first build needs a network.", cwd=folder)

    return cached("npm", digest(project / "package-lock.json"), fill) / "node_modules"


def run_node(script: Path, *args: str, stdin: str = "") -> str:
    """What a CommonJS script prints. It can `require` anything in `node_modules()`."""
    environment = {**os.environ, "NODE_PATH": str(node_modules())}
    return _run([_node(), str(script), *args], f"Node could not run {script.name}.", stdin, environment)


@cache
def _node() -> str:
    node = _program("node")
    version = _run([node, "--version"], f"{node} does not run. {_HOW_TO_INSTALL}").strip()
    if int(version.lstrip("v").partition(".")[0]) < _OLDEST_NODE:
        raise SetupError(f"Node.js {version} is too old to build the site. {_HOW_TO_INSTALL}")
    return node


def _program(name: str) -> str:
    """The full path, which Windows needs in order to run npm.cmd."""
    if path := shutil.which(name):
        return path
    raise SetupError(f"Building the site needs `{name}`, which was not found. {_HOW_TO_INSTALL}")


def _run(
    command: list[str], failure: str, stdin: str = "", env: dict[str, str] | None = None, cwd: Path | None = None
) -> str:
    done = subprocess.run(
        command, input=stdin, env=env, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise SetupError(f"{failure}\n{done.stderr.strip()[-3000:]}")
    return done.stdout
