"""An author's HTML, made readable on a platform that has none of our styles or files."""

import base64
import mimetypes
import re
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

from priorwise.ui.html import Html
from priorwise_site.errors import UserError

_FOR_OUR_PAGES = re.compile(r'\s(?:class|tabindex|role|aria-label|data-[\w-]+)="[^"]*"')
_OPENING = re.compile(r"<(?P<name>[a-z][\w-]*)(?P<attributes>\s[^>]*?)?(?P<end>\s*/?>)")
_STYLE = re.compile(r'\sstyle="([^"]*)"')
_PICTURE = re.compile(r'(?<=\ssrc=")[^"]*')
_FORMULA = re.compile(r"(?<=<span>)(\\\([^<]*\\\)|\\\[[^<]*\\\])(?=</span>)")
_TAG_OR_OPENER = re.compile(r"<[^>]*>|(\\|\$(?=\$))")
_BARE_PERCENT = re.compile(r"(?<!\\)%")

_CELL = "border: 1px solid #888; padding: 4px 10px;"
_STYLES = {"table": "border-collapse: collapse; margin: 8px 0;", "th": _CELL, "td": _CELL}


def portable(html: str, page: Path) -> Html:
    """`page` is the source that the HTML came from, beside which its pictures are found."""

    def opening(found: re.Match[str]) -> str:
        attributes = _FOR_OUR_PAGES.sub("", found["attributes"] or "")
        if style := _STYLES.get(found["name"]):
            attributes = f'{_STYLE.sub("", attributes)} style="{" ".join([style, *_STYLE.findall(attributes)])}"'
        if found["name"] == "img":
            attributes = _PICTURE.sub(lambda address: _carried(address[0], page), attributes)
        return f"<{found['name']}{attributes}{found['end']}"

    pieces = _FORMULA.split(_OPENING.sub(opening, html))
    return Html("".join(_delimited(piece) if place % 2 else literal(piece) for place, piece in enumerate(pieces)))


def literal(html: str) -> Html:
    """HTML in which a platform will find no formula, whatever its text says. MathJax reads no command across a tag."""
    return Html(_TAG_OR_OPENER.sub(lambda found: f"<span>{found[1]}</span>" if found[1] else found[0], html))


def _delimited(formula: str) -> str:
    """Moodle and Canvas both typeset these two forms. TeX would take a bare % for the start of a comment."""
    tex = _BARE_PERCENT.sub(r"\\%", formula[2:-2])
    return rf"\({tex}\)" if formula[1] == "(" else f"$${tex}$$"


def _carried(address: str, page: Path) -> str:
    parts = urlsplit(unescape(address))
    if parts.scheme or parts.netloc:
        return address
    picture = page.parent / unquote(parts.path)
    kind = mimetypes.guess_type(picture)[0] or ""
    if not picture.is_file() or not kind.startswith("image/"):
        raise UserError(f"A quiz in {page.name} shows “{address}”, and there is no such picture.")
    return f"data:{kind};base64,{base64.b64encode(picture.read_bytes()).decode()}"
