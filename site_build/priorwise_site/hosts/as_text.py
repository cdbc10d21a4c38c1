"""A page for paper, where nothing can be pressed: each widget as paragraphs, lists and tables."""

import re
from collections.abc import Mapping
from typing import Any

from markdown import markdown

from priorwise.core.language import say
from priorwise.notation.report import report_of
from priorwise.notation.solution import solution_of
from priorwise.study.questions import Question
from priorwise.ui import documents
from priorwise.ui.html import Child, Html, h
from priorwise_site.blocks import Site
from priorwise_site.blocks.moving import BLOCK
from priorwise_site.blocks.records import Widget


def as_text(site: Site, source: str) -> str:
    """The HTML of one page of a portable site."""
    html = site.convert(source)
    return BLOCK.sub(lambda block: h("div", _widget(site.widgets[source][block["id"]])), html)


def _widget(widget: Widget) -> Child:
    config = widget.config
    title = h("p", h("strong", config["title"])) if config.get("title") else None
    if widget.kind in ("lab", "example"):
        return [title, _working(widget.fields)]
    if widget.kind in ("quiz", "guess"):
        questions = [_question(each) for each in config.get("questions", [config])]
        return [title, h("ol", [h("li", each) for each in questions]) if len(questions) > 1 else questions]
    if widget.kind == "finish":
        return Html(config["text"])
    return h("p", h("em", say("The web version of this page has an activity here.")))


def _working(fields: Mapping[str, str]) -> Html:
    """With no headings, which would join the document's own contents."""
    tables = markdown(documents.markdown(report_of(solution_of(fields))), extensions=["tables"])
    return Html(re.sub(r"<h3>(.*?)</h3>", r"<p><em>\1</em></p>", tables))


def _question(config: Mapping[str, Any]) -> Child:
    question = Question(config)
    options = [h("li", Html(option.label)) for option in question.options]
    right = question.options[question.right_option] if options else None
    return [
        Html(question.prompt),
        h("ul", options) if options else None,
        h("p", h("strong", say("Answer:")), " ", Html(right.label) if right else question.answer),
        Html(right.explanation if right else ""),
        Html(question.explanation),
    ]
