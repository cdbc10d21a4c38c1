"""Writes XML. Text is always escaped, HTML included, since the platforms take HTML as an element's text."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element, indent, tostring


def tag(name: str, /, *children: Element | Iterable[Element] | str | None, **attributes: str) -> Element:
    """An element that holds either text or other elements."""
    element = Element(name, attributes)
    for child in children:
        if isinstance(child, str):
            element.text = child
        elif child is not None:
            element.extend([child] if isinstance(child, Element) else list(child))
    return element


def document(root: Element) -> str:
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}'
