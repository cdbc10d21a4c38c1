"""One assignment as a question bank, as sheets to print, and as a SCORM package."""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from random import Random

from priorwise.core.errors import ProblemError
from priorwise.core.language import current_language, say
from priorwise.core.records import to_json
from priorwise.exports import VARIANTS, bank, pictures
from priorwise.exports.moodle import moodle_xml
from priorwise.exports.portable import rewritten, unlinked
from priorwise.exports.qti import qti_package
from priorwise.exports.scorm import package
from priorwise.study.homework.assignment import Quiz
from priorwise.study.homework.assignment_file import write_assignment_link
from priorwise.study.homework.contents import Kit
from priorwise.study.homework.paper import Paper, title_of
from priorwise.study.problem import Problem
from priorwise.study.worksheets import Sheets, drawn_versions
from priorwise.ui.bare_page import bare_page
from priorwise.ui.events import Page
from priorwise.ui.html import h

_PAGE = "homework.html"


def pictures_in(paper: Paper) -> list[str]:
    """The addresses of the site's pictures that its questions show."""
    found: list[str] = []

    def note(html: str) -> str:
        found.extend(pictures.addresses_in(html))
        return html

    _rewritten(paper, note)
    return list(dict.fromkeys(found))


def self_contained(paper: Paper, read: Callable[[str], bytes]) -> Paper:
    """With only the quiz questions that are set, which hold their pictures and have words for links."""
    return _rewritten(paper, lambda html: pictures.inlined(unlinked(html), read))


def question_bank(kind: str, paper: Paper, seed: int, variants: int = VARIANTS) -> bytes:
    """For "moodle" or "qti". In Canvas it is one quiz, which draws as many problems of each family as were set."""
    pools = []
    for place, item in enumerate(paper.assignment.items):
        if plan := paper.plan(place):
            families = {family.name: family for family in plan}
            for name, drawn in Counter(family.name for family in plan).items():
                items = bank.variant_items(families[name], max(variants, drawn), seed + place)
                drawn = min(drawn, len(items))
                title = say("{title} (draw {count})", title=families[name].title, count=drawn)
                pools.append(bank.Pool(f"{place + 1}. {title}", items, drawn))
        elif problems := paper.problems(place, ""):
            title = f"{place + 1}. {title_of(item, paper.contents)}"
            pools.append(bank.Pool(title, bank.numbered_items(title, problems)))
    write = moodle_xml if kind == "moodle" else qti_package
    return write([bank.Section(_title(paper), (_title(paper),), pools)])


def sheets(paper: Paper, versions: int, seed: int) -> Sheets:
    """What is drawn differs between the versions. Quiz questions and a teacher's own problems are the same in each."""
    items = paper.assignment.items
    printed: list[list[Problem]] = [[] for _ in range(versions)]
    for place in range(len(items)):
        if plan := paper.plan(place):
            for version, drawn in zip(printed, drawn_versions(plan, versions, Random(seed + place)), strict=True):
                version += [Problem.of_exercise(each.exercise) for each in drawn]
        else:
            for version in printed:
                version += paper.problems(place, "")
    reading = [title_of(item, paper.contents) for place, item in enumerate(items) if not paper.keys(place)]
    notes = [paper.assignment.note.strip(), *(say("Read the lesson “{title}”.", title=title) for title in reading)]
    return Sheets(_title(paper), seed, printed, [note for note in notes if note])


def scorm_package(paper: Paper, kit: Kit, public: str, read: Callable[[str], bytes]) -> bytes:
    """One page, which opens at the assignment, and what it runs on. Lessons and labs are linked at `public`."""
    title = _title(paper)
    request = {
        "widget": "homework",
        "id": "pw-1",
        "config": to_json(paper.contents._replace(kit=Kit())),
        "fields": {"link": write_assignment_link(paper.assignment)},
        "page": Page(public=public, bare=True, language=current_language())._asdict(),
    }
    widget = h(
        "pw-homework",
        h("div", class_="pw-body"),
        id="pw-1",
        class_="pw-widget",
        data_state="static",
        data_request=json.dumps(request),
        data_needs="widgets.homework.doing",
    )
    head = h("script", src=kit.script), [h("link", rel="stylesheet", href=path) for path in kit.styles]
    page = bare_page(title, head, h("body", h("main", h("h1", title, class_="pw-unseen"), widget)))
    return package(title, {path: read(path) for path in kit.files}, {_PAGE: page}, _PAGE, {"homework": []})


def _title(paper: Paper) -> str:
    if not paper.assignment.marks:
        raise ProblemError("assignment", say("This assignment has no questions yet, so there is nothing to export."))
    return paper.assignment.title.strip() or say("Homework")


def _rewritten(paper: Paper, change: Callable[[str], str]) -> Paper:
    offered = paper.contents.quizzes
    kept: dict[str, dict[str, Mapping[str, object]]] = {}
    for item in paper.assignment.items:
        if isinstance(item, Quiz):
            questions = offered[item.name].questions
            kept.setdefault(item.name, {}).update({code: rewritten(questions[code], change) for code in item.questions})
    quizzes = {name: offered[name]._replace(questions=questions) for name, questions in kept.items()}
    return Paper(paper.assignment, paper.contents._replace(quizzes=quizzes))
