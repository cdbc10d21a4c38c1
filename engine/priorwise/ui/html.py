"""Builds HTML and SVG as strings, escaping whatever it did not build itself.

A lab is rendered on every keystroke, so this joins strings and builds no tree.
"""

import re
from collections.abc import Iterable
from functools import cache
from html import escape
from typing import TypeAlias


class Html(str):
    """Markup that is safe to put into a page as it stands."""

    __slots__ = ()


Child: TypeAlias = "str | int | Iterable[Child] | None"
Attribute: TypeAlias = str | int | float | None

_VOID = frozenset({"br", "col", "hr", "img", "input", "link", "meta", "wbr"})
_needs_escaping = re.compile("[&<>\"']").search


def h(tag: str, /, *children: Child, **attributes: Attribute) -> Html:
    """An element. `class_` gives `class` and `aria_label` gives `aria-label`.

    An attribute that is None or False is left out, and one that is True is written empty.
    """
    opening = tag
    for name, value in attributes.items():
        if isinstance(value, str):
            opening += f' {_name(name)}="{escape(value) if _needs_escaping(value) else value}"'
        elif isinstance(value, float):
            opening += f' {_name(name)}="{round(value, 2):.12g}"'
        elif value is not None and value is not False:
            opening += f' {_name(name)}="{"" if value is True else value}"'
    if tag in _VOID:
        return Html(f"<{opening}>")
    return Html(f"<{opening}>{_text(children)}</{tag}>")


def join(*children: Child) -> Html:
    """Several children with no element around them."""
    return Html(_text(children))


def classes(*names: str | bool | None) -> str:
    """A class attribute from those names that apply, as in `classes("pw-row", dead and "pw-dead")`."""
    return " ".join(name for name in names if isinstance(name, str) and name)


@cache
def _name(keyword: str) -> str:
    return keyword.rstrip("_").replace("_", "-")


def _text(children: Iterable[Child]) -> str:
    """None and booleans give nothing, so that `shown and h(...)` works as a child."""
    text = ""
    for child in children:
        if isinstance(child, Html):
            text += child
        elif isinstance(child, str):
            text += escape(child, quote=False) if _needs_escaping(child) else child
        elif isinstance(child, int):
            text += "" if isinstance(child, bool) else str(child)
        elif child:
            text += _text(child)
    return text
