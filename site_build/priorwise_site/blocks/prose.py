"""Reads text out of Markdown's element tree."""

import html
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from markdown import Markdown, util

_VERBATIM = ("code", "pre", "pw-maths")
_PASSAGES = ("p", "li", "tr", "dt", "dd", "div", "h1", "h2", "h3", "h4", "h5", "h6")
_ESCAPED = re.compile(f"{util.STX}(\\d+){util.ETX}")
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+(?=[^a-z])")
_HERE = "\0"


def texts(element: Element) -> Iterator[str]:
    """Each run of text, but for code and formulas."""
    if element.tag not in _VERBATIM and not is_arithmatex(element):
        yield element.text or ""
        for child in element:
            yield from texts(child)
            yield child.tail or ""


def is_arithmatex(element: Element) -> bool:
    return element.get("class") == "arithmatex"


def plain(element: Element, md: Markdown) -> str:
    """What a reader would call the element's text."""
    return _tidy("".join(_words(element)), md)


def sentence_at(target: Element, root: Element, md: Markdown) -> str:
    """How a message refers to the sentence, or the table's row, that holds `target`."""
    parents = {child: parent for parent in root.iter() for child in parent}
    passage = parents[target]
    while passage.tag not in _PASSAGES:
        passage = parents[passage]
    sentences = _SENTENCE_END.split(_tidy("".join(_words(passage, target)), md))
    found = next(sentence for sentence in sentences if _HERE in sentence)
    return f"in “{found.replace(_HERE, '').strip(' |')}”"


def inner_html(element: Element, md: Markdown) -> str:
    """The finished HTML of what is inside the element."""
    wrapper = Element("div")
    wrapper.text = element.text
    wrapper.extend(element)
    markup = md.serializer(wrapper).removeprefix("<div>").removesuffix("</div>")
    for postprocessor in md.postprocessors:
        markup = postprocessor.run(markup)
    return markup.strip()


def _words(element: Element, marked: Element | None = None) -> Iterator[str]:
    yield _HERE * (element is marked) + element.get("data-tex", element.text or "")
    for child in element:
        if child.tag != "pw-term-card":
            yield from _words(child, marked)
        yield " | " * (child.tag in ("td", "th")) + (child.tail or "")


def _tidy(text: str, md: Markdown) -> str:
    def put_back(placeholder: re.Match[str]) -> str:
        """Markdown puts aside both entities, which are text, and tags, which are not."""
        kept = str(md.htmlStash.rawHtmlBlocks[int(placeholder[1])])
        return "" if kept.startswith("<") else kept

    text = _ESCAPED.sub(lambda escape: chr(int(escape[1])), util.HTML_PLACEHOLDER_RE.sub(put_back, text))
    return " ".join(html.unescape(text).split())
