"""Every lesson of the course is complete, and the reference pages cover them all."""

import re
from collections import Counter

import pytest

from priorwise_site.blocks.catalogue import LESSON
from tests.site.manual import PROJECT

DOCS = PROJECT / "docs"
LESSONS = sorted(path.stem for path in DOCS.glob("lessons/*.md"))
EXACTLY = {"guess": 1, "summary": 1, "limits": 1, "finish": 1}
AT_LEAST = {"definition": 1, "lab": 1, "try": 1, "mistake": 3, "family": 2}


def read(page):
    return (DOCS / f"{page}.md").read_text("utf-8")


def blocks(page, kind):
    return re.findall(rf"(?ms)^/// {kind}\b[^\n]*\n(.*?)^///$", read(page))


def in_course_order():
    (lines,) = blocks("course", "progress")
    return [LESSON.fullmatch(line)["slug"] for line in lines.splitlines()]


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_thing_to_try_has_an_answer(lesson):
    lists = blocks(f"lessons/{lesson}", "try")
    items = [item for text in lists for item in re.split(r"(?m)^(?:\d+\.|-) ", text) if item.strip()]
    assert len(items) >= 2
    assert [item for item in items if not re.search(r"\n +Answer: \S", item)] == []


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_has_all_its_parts(lesson):
    page = f"lessons/{lesson}"
    kinds = re.findall(r"(?m)^/// (\w+)", read(page))
    counts = Counter(kinds)
    assert {kind: counts[kind] for kind in EXACTLY} == EXACTLY
    assert [kind for kind, least in AT_LEAST.items() if counts[kind] < least] == []
    assert kinds.index("guess") < kinds.index("summary") < kinds.index("lab")
    assert [kind for kind in kinds if kind in ("lab", "try")] == ["lab", "try"] * counts["lab"]
    assert "$$" in blocks(page, "summary")[0]
    headings = re.findall(r"(?m)^## (.*)", read(page))
    assert headings[-3:] == ["Worked example", "Common mistakes", "Next steps"]
    assert len(headings[:-3]) >= 3


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_leads_to_its_method_its_quiz_and_its_practice(lesson):
    onward = read(f"lessons/{lesson}").partition("## Next steps")[2]
    wanted = {f"methods/{lesson}.md", f"quizzes/{lesson}.md", f"practice.md#topic={lesson}"}
    assert wanted <= set(re.findall(r"\]\(\.\./(.*?)\)", onward))
    assert blocks(f"methods/{lesson}", "steps")
    assert len(blocks(f"quizzes/{lesson}", "question")) >= 6


def test_the_map_and_the_menu_list_every_lesson_in_one_order():
    assert sorted(in_course_order()) == LESSONS
    assert re.findall(r"lessons/([\w-]+)\.md", (PROJECT / "mkdocs.yml").read_text("utf-8")) == in_course_order()


def test_the_formula_sheet_numbers_every_lesson_under_its_part():
    wanted = []
    for number, lesson in enumerate(in_course_order(), 1):
        wanted += [*re.findall(r"(?m)^part: (.*)", read(f"lessons/{lesson}")), f"{number}. {lesson}"]
    headings = re.findall(r"(?m)^## (.*)|^(\d+\.) ### .*\(lessons/(.*)\.md\)", read("formulas"))
    assert [" ".join(heading).strip() for heading in headings] == wanted


def test_the_glossary_is_in_order_and_covers_every_lesson():
    entries = [entry.partition("\n") for entry in read("glossary").split("\n## ")[1:]]
    terms = [re.sub(r"[^a-z ]", "", term.lower().replace("p-", "p ")) for term, _, _ in entries]
    assert terms == sorted(set(terms))
    taught = {term: re.findall(r"lessons/([\w-]+)\.md", text.partition("Taught in")[2]) for term, _, text in entries}
    assert [term for term, lessons in taught.items() if not lessons] == []
    assert sorted({lesson for lessons in taught.values() for lesson in lessons}) == LESSONS
