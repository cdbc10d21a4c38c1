"""Goes into the packed library, where Python imports it as it starts. It shortens Pyodide's own start.

Pyodide prepares an event loop and a package installer, and for these imports most of the modules that it starts with.
The engine is one plain function and needs neither. So while Pyodide starts, those modules are hollow.
"""

import sys

_UNUSED = ("asyncio", "pyodide._package_loader", "pyodide.code", "pyodide.webloop", "traceback")


def _anything(name: str) -> object:
    if name.startswith("__"):
        raise AttributeError(name)
    return lambda *_, **__: None


for _name in _UNUSED:
    sys.modules[_name] = type(sys)(_name)
    vars(sys.modules[_name])["__getattr__"] = _anything


def started() -> None:
    """Called once Pyodide is up. From here on, an import gets the real module."""
    for name in _UNUSED:
        del sys.modules[name]
    sys.excepthook = sys.__excepthook__
