"""What a site offers for homework, which is known only once every page has been converted."""

import json
import re
from collections.abc import Mapping
from typing import Any

from priorwise.core.language import say
from priorwise.core.records import to_json
from priorwise.study.homework.contents import Contents, Kit, LessonPage, QuizPage
from priorwise.study.questions import Question
from priorwise.study.recording import question_codes
from priorwise_site.blocks import Place, Site
from priorwise_site.blocks.moving import moved
from priorwise_site.blocks.records import Quiz

_TYPESET = re.compile(r"<pw-typeset.*?(<math.*?</math>).*?</pw-typeset>")


def contents_of(
    site: Site, root: str = "", kit: Kit | None = None, quizzes: Mapping[str, Quiz] | None = None
) -> dict[str, Any]:
    """For a page whose way to the site's root is `root`. Anyone may open an assignment, so nothing locked is in it."""
    titles, addresses = site.lessons, _lesson_addresses(site)
    lessons = {name: LessonPage(title, addresses[name]) for name, title in titles.items() if name in addresses}
    found = quizzes or site.quizzes_for()
    in_order = [name for name in (*titles, *found) if name in found]
    pages = {name: _quiz_page(found[name], titles.get(name, name), root) for name in in_order}
    config: dict[str, Any] = to_json(Contents(lessons, pages, site.catalogue, kit or Kit()))
    return config


def _lesson_addresses(site: Site) -> dict[str, str]:
    ticked = site.sources_with("finish")
    sources = [source for source in site.urls if source in ticked or source.startswith("lessons/")]
    return {Place(source).name: site.urls[source] for source in sources if site.is_in_reach(source)}


def _quiz_page(quiz: Quiz, lesson: str, root: str) -> QuizPage:
    """Of a formula it keeps only the MathML, which is a fifth of the size, needs no fonts and holds the TeX."""
    typeset = json.dumps(moved(quiz.config["questions"], quiz.place, root, new_tabs=True))
    questions = json.loads(_TYPESET.sub(r"\1", typeset))
    codes = question_codes([*map(Question, questions)])
    title = lesson if quiz.config["title"] == say("Quiz") else quiz.config["title"]
    return QuizPage(title, dict(zip(codes, questions, strict=True)))
