"""The bare pages that other sites put in a frame.

A sandboxed frame may not read storage, which Material's script does, nor load fonts without a CORS header. So these
pages have no theme and no fonts, and the browser sets their formulas itself from MathML.
"""

import posixpath
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from priorwise.core.model import models
from priorwise.core.records import to_json
from priorwise.ui.events import Page
from priorwise.ui.html import Html, h
from priorwise_site.bare_page import bare_page
from priorwise_site.blocks import Place, Quiz, Site
from priorwise_site.blocks.widgets import widget_html
from priorwise_site.static import Static

_STYLES = Path(__file__).parent / "assets" / "embed.css"
_ADDRESS = re.compile(r'(?<=\s)(href|src)="([^"]*)"')
_LINK = re.compile(r"<a (?![^>]*\btarget=)")


def embed_pages(site: Site, static: Static, outline: Mapping[str, Any]) -> dict[str, str]:
    """Each page by its path, once all of the site's pages have been converted."""

    def page(url: str, title: str, widget: str, config: Mapping[str, Any], fields: Mapping[str, str]) -> str:
        where = Page(root=Place(url=url).root, public=site.public, bare=True, owner=widget in ("lab", "practice"))
        return _document(title, widget_html(widget, "pw-1", config, fields, where), where.root, static)

    pages = {}
    for model in models():
        url, opening = f"embed/{model.name}.html", site.openings.get(f"lab/{model.name}.html", model.opening)
        pages[url] = page(url, model.title, "lab", {}, opening)
    pages["embed/practice.html"] = page("embed/practice.html", "Practice", "practice", to_json(site.catalogue), {})
    pages["embed/report.html"] = page("embed/report.html", "Class report", "report", outline, {})
    for name, quiz in site.quizzes.items():
        url = f"embed/quizzes/{name}.html"
        pages[url] = page(url, quiz.config["title"], "quiz", _moved(quiz.config, quiz, url), {})
    return pages


def _document(title: str, widget: Html, root: str, static: Static) -> str:
    head = [
        h("meta", name="robots", content="noindex"),
        h("script", src=root + static.script),
        h("link", rel="stylesheet", href=root + static.widget_styles),
        h("style", Html(_STYLES.read_text("utf-8"))),
    ]
    body = h("body", h("main", h("h1", title, class_="pw-unseen"), widget))
    return bare_page(title, head, body) + "\n"


def _moved(value: Any, quiz: Quiz, url: str) -> Any:
    """Part of a quiz's config, with the addresses in its HTML made right for `url`, and its links leaving the frame."""

    def rebased(match: re.Match[str]) -> str:
        address = match[2]
        if urlsplit(address).scheme or address.startswith("/"):
            return match[0]
        start = quiz.place.url if address.startswith("#") else posixpath.join(posixpath.dirname(quiz.place.url), "")
        return f'{match[1]}="{Place(url=url).root}{start}{address}"'

    if isinstance(value, Mapping):
        return {key: _moved(item, quiz, url) for key, item in value.items()}
    if isinstance(value, list):
        return [_moved(item, quiz, url) for item in value]
    if isinstance(value, str):
        return _LINK.sub('<a target="_blank" rel="noopener" ', _ADDRESS.sub(rebased, value))
    return value
