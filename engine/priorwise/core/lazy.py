"""Stands in for a module until one of its functions is called, so that a page imports only what it shows."""

from importlib import import_module
from typing import Any


class LazyModule:
    """Give it the name under which a `TYPE_CHECKING` branch imports the module, and mypy checks every use.

    A constant, such as `LAB`, loads the module as soon as it is read.
    """

    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        if name.isupper():
            return getattr(import_module(self._module), name)
        return lambda *arguments, **named: getattr(import_module(self._module), name)(*arguments, **named)
