"""Builds HTML and SVG as strings, escaping whatever it did not build itself.

A lab is rendered on every keystroke, so this joins strings and builds no tree.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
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
    opening = _opening(tag, **attributes)
    return opening if tag in _VOID else Html(f"{opening}{_text(children)}</{tag}>")


def join(*children: Child) -> Html:
    """Several children with no element around them."""
    return Html(_text(children))


def worded(sentence: str, /, **values: Child) -> Html:
    """A sentence whose named values hold markup.

    >>> worded("Press {button} if {x} < 1.", button=h("b", "Undo"), x="<p>")
    'Press <b>Undo</b> if &lt;p&gt; &lt; 1.'
    """
    return Html(_text([sentence]).format_map({name: _text([value]) for name, value in values.items()}))


def classes(*names: str | bool | None) -> str:
    """A class attribute from those names that apply, as in `classes("pw-row", dead and "pw-dead")`."""
    return " ".join([name for name in names if isinstance(name, str) and name])


@lru_cache(maxsize=1024, typed=True)
def _opening(tag: str, /, **attributes: Attribute) -> Html:
    """Remembered, as each attribute is, since most of a lab is the same from one key to the next."""
    return Html(f"<{tag}{''.join(map(_attribute, attributes, attributes.values()))}>")


@lru_cache(maxsize=2048, typed=True)
def _attribute(keyword: str, value: Attribute) -> str:
    if value is None or value is False:
        return ""
    if isinstance(value, float):
        value = f"{round(value, 2) + 0.0:.12g}"  # 0 and -0 are one key, and so must be written alike.
    elif isinstance(value, str) and _needs_escaping(value):
        value = escape(value)
    return f' {keyword.rstrip("_").replace("_", "-")}="{"" if value is True else value}"'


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
