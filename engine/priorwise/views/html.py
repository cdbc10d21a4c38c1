"""Builds HTML and SVG as strings, escaping whatever it did not build itself.

A lab is rendered on every keystroke, so this joins strings and builds no tree.
"""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias


class Html(str):
    """Markup that is safe to put into a page as it stands."""

    __slots__ = ()


Child: TypeAlias = "str | int | Iterable[Child] | None"
Attribute: TypeAlias = str | int | float | None

_VOID = frozenset({"br", "col", "hr", "img", "input", "link", "meta", "wbr"})


def h(tag: str, /, *children: Child, **attributes: Attribute) -> Html:
    """An element. `class_` gives `class` and `aria_label` gives `aria-label`.

    An attribute that is None or False is left out, and one that is True is written empty.
    """
    opening = tag
    for name, value in attributes.items():
        if value is not None and value is not False:
            opening += f' {name.rstrip("_").replace("_", "-")}="{_attribute(value)}"'
    if tag in _VOID:
        return Html(f"<{opening}>")
    return Html(f"<{opening}>{_text(children)}</{tag}>")


def join(*children: Child) -> Html:
    """Several children with no element around them."""
    return Html(_text(children))


def classes(*names: str | bool | None) -> str:
    """A class attribute from those names that apply, as in `classes("pw-row", dead and "pw-dead")`."""
    return " ".join(name for name in names if isinstance(name, str) and name)


def _attribute(value: str | int | float) -> str:
    if isinstance(value, str):
        return escape(value)
    if isinstance(value, float):
        return f"{value:.2f}".rstrip("0").rstrip(".")
    return "" if value is True else str(value)


def _text(child: Child) -> str:
    """None and booleans give nothing, so that `shown and h(...)` works as a child."""
    if isinstance(child, str):
        return child if isinstance(child, Html) else escape(child, quote=False)
    if child is None or isinstance(child, bool):
        return ""
    if isinstance(child, int):
        return str(child)
    return "".join([_text(item) for item in child])
