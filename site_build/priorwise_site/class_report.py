"""Gives the class report its outline of the course, which is known only once every page has been converted."""

from html.parser import HTMLParser
from typing import Any

from priorwise.core.language import say
from priorwise.core.records import to_json
from priorwise.study.class_report.outline import Outline, Topic, family_item, question_items
from priorwise.study.questions import Question
from priorwise_site.blocks import Site


def outline_of(site: Site, reader: str = "") -> dict[str, Any]:
    """The configuration of a report on the page `reader`, or of one that is open to all."""
    catalogue, quizzes, topics = site.catalogue_for(reader), site.quizzes_for(reader), []
    for name in dict.fromkeys((*catalogue.topics, *quizzes)):
        quiz = quizzes.get(name)
        title = catalogue.topics.get(name) or (quiz.config["title"] if quiz else "")
        address = site.urls.get(f"lessons/{name}.md") or (quiz.place.url if quiz else f"practice.html#topic={name}")
        questions = question_items([*map(Question, quiz.config["questions"] if quiz else ())], _plain)
        families = tuple(family_item(family) for family in catalogue.families.values() if family.topic == name)
        topics.append(Topic(name, name if title == say("Quiz") else title, address, questions, families))
    config: dict[str, Any] = to_json(Outline(tuple(topics)))
    return config


class _Text(HTMLParser):
    """Of a typeset formula it keeps only the TeX."""

    def __init__(self) -> None:
        super().__init__()
        self.words = ""
        self._depth = 0
        self._in_tex = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._depth += tag == "span" and (self._depth > 0 or ("class", "katex") in attrs)
        self._in_tex = tag == "annotation"

    def handle_endtag(self, tag: str) -> None:
        self._depth -= tag == "span" and self._depth > 0
        self._in_tex = False

    def handle_data(self, data: str) -> None:
        if self._in_tex or not self._depth:
            self.words += f"${data}$" if self._in_tex else data


def _plain(html: str) -> str:
    parser = _Text()
    parser.feed(html)
    parser.close()
    return parser.words
