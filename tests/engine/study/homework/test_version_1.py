"""The files in version_1/ are as that version wrote them. They must never be written again."""

import json
from pathlib import Path

import pytest

from priorwise.study.envelope import envelopes_in, unsealed
from priorwise.study.homework.assignment_file import read_assignment, read_assignment_link
from priorwise.study.homework.marks import marked
from priorwise.study.homework.paper import Paper
from priorwise.study.homework.work import read_work
from tests.engine.study.homework.week import CONTENTS
from tests.engine.widgets.homework.student import Student


def sample(name):
    return (Path(__file__).with_name("version_1") / name).read_text("utf-8").strip()


def test_the_link_and_the_file_open_as_the_same_assignment():
    assignment = read_assignment(sample("assignment.json"))
    assert read_assignment_link(sample("link.txt")) == (assignment, {})
    assert (assignment.title, assignment.due, assignment.marks) == ("Week 2", "2027-01-08T17:00", 10)


def test_the_hand_in_earns_the_same_marks():
    assignment = read_assignment(sample("assignment.json"))
    work = read_work(unsealed(*envelopes_in(sample("hand-in.txt"))))
    items = marked(Paper(assignment, CONTENTS), work)
    assert (work.assignment, work.name, work.identifier) == (assignment.code, "Zoë Lee", "S1")
    assert ["".join("-" if not each.tried else "wr"[each.right] for each in item) for item in items] == [
        "",
        "rw",
        "rw---",
        "wr",
        "r",
    ]
    assert not any(each.foreign for item in items for each in item)


@pytest.mark.parametrize(("store", "platform"), [("browser", None), ("platform", ["Zoë Lee", "S1"])])
def test_kept_work_is_taken_up(store, platform):
    student = Student(store=json.loads(sample("stores.json"))[store], platform=platform).follow(sample("link.txt"))
    assert "7 of 10 answered, 4 marks" in student.enter("Zoë Lee", "S1").text
    assert "“90%” is not right" in student.go(8).text
