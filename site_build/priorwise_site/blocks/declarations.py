"""Turns each declared block into the widget that it stands for."""

import re
from collections.abc import Callable, Mapping
from pathlib import PurePosixPath
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say
from priorwise.core.records import to_json
from priorwise.notation.solution import solution_of
from priorwise.study.families.catalogue import MIXED
from priorwise.study.family_block import check_family
from priorwise.study.progress.entries import SLUG
from priorwise.study.questions import Question as AskedQuestion
from priorwise.study.recording import question_codes
from priorwise_site.blocks.catalogue import LESSON, name_of
from priorwise_site.blocks.document import Declaration, Document
from priorwise_site.blocks.problems import Problems
from priorwise_site.blocks.prose import inner_html
from priorwise_site.blocks.questions import Question, read_question
from priorwise_site.problem_file import read_fields

QUESTION = re.compile(r"(?ims)^ *(/{3,}) *(?:pw-)?question *\n(.*?)^ *\1 *$")
_SLUG = re.compile(SLUG)


class Pending(NamedTuple):
    """A widget that waits for Markdown to finish the text in its config."""

    block: Declaration
    widget: str
    config: Callable[[], dict[str, Any]]
    fields: Mapping[str, str] = {}


class Reader(NamedTuple):
    """Reads the blocks of one page, a method to each kind."""

    document: Document
    md: Markdown
    problems: Problems

    def read(self) -> list[Pending]:
        widgets = []
        for block in self.document.declarations:
            with self.document.blaming(block.where):
                widgets.append(getattr(self, block.kind)(block))
        return widgets

    def lab(self, block: Declaration) -> Pending:
        fields = self.problems.resolve(read_fields(block.body))
        solution_of(fields)  # Now, or the first sentence that quotes it would be blamed.
        return Pending(block, block.kind, lambda: {"title": block.title}, fields)

    def example(self, block: Declaration) -> Pending:
        return self.lab(block)

    def problem(self, block: Declaration) -> Pending:
        self.lab(block)
        return Pending(block, "", dict)

    def guess(self, block: Declaration) -> Pending:
        question = read_question(block.body, block.element, self.md, self.problems)
        title = {"title": block.title} if block.title else {}
        return Pending(block, "guess", lambda: {**self._config(question), **title})

    def question(self, block: Declaration) -> Pending:
        question = read_question(block.body, block.element, self.md, self.problems)
        return Pending(block, "quiz", lambda: {"name": "", "title": block.title, "questions": [self._config(question)]})

    def quiz(self, block: Declaration) -> Pending:
        name = self._quiz_name(QUESTION.sub("", block.body).strip())
        self._check_on_map(name)
        questions = []
        for number, (_, body) in enumerate(QUESTION.findall(block.body), 1):
            with self.document.blaming(f"{block.where}, question {number}"):
                if "\n///" in f"\n{body}":
                    raise ProblemError("question", "It is not closed. End it with a line of ///.")
                questions.append(read_question(body, block.element, self.md, self.problems))
        if not questions:
            raise ProblemError("questions", "There are none. Open and close the quiz with ////, and each with ///.")
        config = {"name": name, "title": block.title or say("Quiz"), **self._privacy}
        return Pending(block, "quiz", lambda: {**config, "questions": self._coded(name, questions)})

    def family(self, block: Declaration) -> Pending:
        family = self.document.catalogue.families.get(name_of(block))
        if not family:
            raise ProblemError("name", "Write this block in the page’s own file, where other pages can find it.")
        check_family(family)
        return Pending(block, "", dict)

    def practice(self, block: Declaration) -> Pending:
        """It carries only its own topics' families, unless it is the page that every practice link leads to."""
        fields, catalogue = _only("topic", block.body), self.document.catalogue
        topic = catalogue.read_topic(fields.get("topic", MIXED))
        if topic != MIXED and self.document.place.url != "practice.html":
            catalogue = catalogue.only(topic.split(","))
        return Pending(block, "practice", lambda: {**to_json(catalogue), **self._privacy}, fields)

    def finish(self, block: Declaration) -> Pending:
        text = SubElement(block.element, "div")
        self.md.parser.parseChunk(text, block.body)
        lesson = block.title or self.document.place.name
        if not _SLUG.fullmatch(lesson):
            raise ProblemError("name", "Name the tick with small letters, digits and hyphens: “/// finish | week-1”.")
        return Pending(block, "finish", lambda: {"lesson": lesson, "text": inner_html(text, self.md)})

    def report(self, block: Declaration) -> Pending:
        """It gets its configuration later, from `site_wide`."""
        if block.body.strip():
            raise ProblemError(block.kind, "This block holds nothing. Close it on the next line.")
        return Pending(block, block.kind, dict)

    def homework(self, block: Declaration) -> Pending:
        return self.report(block)

    def progress(self, block: Declaration) -> Pending:
        lessons = [self._lesson(line.strip(), block.element) for line in block.body.splitlines() if line.strip()]
        return Pending(block, "progress", lambda: {"lessons": self._in_parts([lesson() for lesson in lessons])})

    @property
    def _privacy(self) -> dict[str, bool]:
        """No embed page holds what is on a locked page, so its widgets must not offer one."""
        return {"locked": True} if self.document.is_locked else {}

    def _config(self, question: Question) -> dict[str, Any]:
        site = self.document.site
        return question.config(self.md, {} if site.portable else site.language.attributes)

    def _coded(self, quiz: str, questions: list[Question]) -> list[dict[str, Any]]:
        """A translation has its original's codes, so that progress and homework are the same in both."""
        configs, original = [self._config(each) for each in questions], self.document.site.original
        theirs = [*map(AskedQuestion, original.questions_of(self.document.place.source, quiz))] if original else []
        for config, code, other in zip(configs, question_codes(theirs), theirs, strict=False):
            config["code"] = code
            codes = [option.code for option in other.options] or other.foreseen_codes
            for answer, answer_code in zip(config.get("options") or config["mistakes"], codes, strict=True):
                answer["code"] = answer_code
        return configs

    def _in_parts(self, lessons: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """A lesson whose front matter names no part is in the part of the lesson before it."""
        part = ""
        for lesson in lessons:
            part = str(self.document.site.front_matter.get(f"lessons/{lesson['slug']}.md", {}).get("part") or part)
            lesson["part"] = part
        return lessons

    def _lesson(self, line: str, parent: Element) -> Callable[[], dict[str, Any]]:
        parts = LESSON.fullmatch(line)
        if not parts:
            raise ProblemError("lessons", f"Write {quoted(line)} as “file-name: Title | summary”.")
        summary = SubElement(parent, "p")
        summary.text = parts["summary"]
        site, slug = self.document.site, parts["slug"]
        families = [each.name for each in self.document.catalogue.families.values() if each.topic == slug]
        entry = {"slug": slug, "title": parts["title"], "families": families}
        for kind, folder in (("lesson", "lessons"), ("method", "methods"), ("quiz", "quizzes")):
            entry[kind] = site.urls.get(f"{folder}/{slug}.md", "") if site.urls else f"{folder}/{slug}.html"
        if not entry["lesson"]:
            raise ProblemError("lessons", f"There is no page lessons/{slug}.md. Write it, or take it off this list.")
        return lambda: {**entry, "summary": inner_html(summary, self.md)}

    def _quiz_name(self, rest: str) -> str:
        """From what the quiz holds besides its questions."""
        if stray := next((line for line in rest.splitlines() if not re.match(r"\w+:|\s*$", line)), None):
            advice = "Open and close the quiz with ////, and each question with “/// question” (no title) and ///."
            raise ProblemError("questions", f"{quoted(stray)} is not in a whole question. {advice}")
        name = _only("name", rest).get("name") or self.document.place.name
        if not _SLUG.fullmatch(name):
            raise ProblemError("name", "Name the quiz with small letters, digits and hyphens, as in “name: week-1”.")
        return name

    def _check_on_map(self, name: str) -> None:
        """The course map finds a lesson's score by the file's name, so a renamed file must not keep the old one."""
        path = PurePosixPath(self.document.place.source)
        is_a_lessons = str(path.parent) == "quizzes" and f"lessons/{path.name}" in self.document.site.sources
        is_alone = sum(block.kind == "quiz" for block in self.document.declarations) == 1
        if self.document.site.is_course and is_a_lessons and is_alone and name != path.stem:
            raise ProblemError("name", f"The course map looks for this quiz under “{path.stem}”. Name it so.")


def _only(field: str, body: str) -> dict[str, str]:
    fields = read_fields(body)
    for other in fields.keys() - {field}:
        raise ProblemError(other, f"This block has no such field. Its only field is “{field}”.")
    return fields
