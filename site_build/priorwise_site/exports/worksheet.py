"""Worksheets and their key as two pages that need no other file, so that the key can be kept back."""

from priorwise.study.families.catalogue import Catalogue
from priorwise.study.views.worksheet import key_pages, question_pages
from priorwise.study.worksheets import Order
from priorwise.ui.html import Html, h
from priorwise_site.bare_page import bare_page
from priorwise_site.exports.files import sealed_text
from priorwise_site.styles import widget_styles

_PAPER = "@page { margin: 18mm; } body { max-width: 760px; margin: 0 auto; } .pw-widget.pw-widget { border: 0; }"


def questions_page(catalogue: Catalogue, order: Order) -> bytes:
    return _page(f"Worksheet: {catalogue.title(order.topic)}", question_pages(catalogue, order))


def key_page(catalogue: Catalogue, order: Order) -> bytes:
    return _page(f"Worked key: {catalogue.title(order.topic)}", key_pages(catalogue, order))


def _page(title: str, pages: Html) -> bytes:
    head = h("style", Html("\n".join([widget_styles(), _PAPER])))
    body = h("body", h("main", h("h1", title, class_="pw-unseen"), pages, class_="pw-widget"))
    return sealed_text(bare_page(title, head, body))
