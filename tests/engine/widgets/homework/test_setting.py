import html
import json
import re

import pytest

from priorwise.core.model import NAMES, model_named
from priorwise.entry import handle
from priorwise.notation.link import write_link
from priorwise.study.homework.assignment import MOST_ITEMS, Asked, Lesson, Practice, Quiz
from priorwise.study.homework.assignment_file import read_assignment, write_assignment, write_assignment_link
from priorwise.study.homework.draft import put_aside, stored_draft
from priorwise.study.homework.figures import figures_of
from priorwise.study.homework.paper import Paper
from tests.engine.study.homework.week import CONTENTS, WEEK
from tests.engine.study.reader import EMBED, PAGE, Reader
from tests.engine.widgets.homework.student import CONFIG, Student

SET = WEEK._replace(items=WEEK.items[:4])


class Teacher(Reader):
    def __init__(self, assignment=None, **more):
        super().__init__("homework", CONFIG, **more)
        self.follow(write_assignment_link(assignment, show="set")) if assignment else self.send()

    @property
    def draft(self):
        return stored_draft(self.store)

    def at(self, row, name, value):
        return self.send(("type", name, value, {"row": row}))

    def pause(self):
        assert "data-after-pause" in self.html
        return self.press("check-family")

    @property
    def has_link(self):
        return "Copy the link" in self.text


def from_lab(fields, page=PAGE):
    """The fragment of the lab's link to homework, if it has one."""
    reply = json.loads(handle(json.dumps({"widget": "lab", "id": "w", "fields": fields, "page": page, "seed": 1})))
    found = re.search(r'href="homework.html#([^"]*)"', reply["html"])
    return found and html.unescape(found[1])


def test_a_week_is_set_and_a_student_is_told_their_mistake_on_the_teachers_problem():
    teacher = Teacher().type("title", "Week 2").type("day", "2031-01-10").type("hour", "17:00")
    teacher.press("add", "quiz").press("add", "practice").press("add", "problem")
    teacher.at(0, "figure", "P(ill) = 2%\nP(positive | ill) = 80%\nP(positive | not ill) = 10%")
    assert "The answer is 8/57" in teacher.text
    assert "8 marks" in teacher.text
    assert "Friday 10 January 2031, 17:00" in teacher.text
    assert teacher.draft.items[:2] == WEEK.items[1:3]
    link = teacher.press("share", "link").reply["copy"]
    assert link == f"https://example.org/course/homework.html#{write_assignment_link(teacher.draft)}"
    student = Student(teacher.draft).enter().give(7, "80%")
    assert "P(ill) = 2%" in student.text
    assert "You may have reversed the conditional, and given P(positive | ill)" in student.text


def test_opposites_are_asked_about_and_a_range_is_pointed_out():
    givens = "P(disease) = 2%\nP(positive | disease) = 85%\nP(negative | no disease) = 94%"
    teacher = Teacher().type("title", "T").press("add", "problem").at(0, "figure", givens)
    teacher.at(0, "quantity", "P(disease | positive)")
    assert not teacher.has_link
    assert "Read “negative” as “not positive”They are separate events" in teacher.text
    assert "must give the whole range" in teacher.press("repair", "They are separate events").text
    teacher.at(0, "figure", givens).at(0, "quantity", "P(disease | negative)")
    assert "The answer is 15/4621" in teacher.press("repair", "Read “negative” as “not positive”").text
    assert "whole range" not in teacher.text


def test_renamed_givens_lead_on_to_a_question():
    teacher = Teacher().type("title", "T").press("add", "problem").at(0, "figure", "prevalence = 2%")
    assert "needs P(…) around its event" in teacher.text
    teacher.at(0, "figure", "P(spam) = 1/2\nP(flagged | spam) = 3/4\nP(flagged | not spam) = 1/4")
    assert "Ask for P(spam | flagged)" in teacher.text
    assert teacher.send(("press", "quantity", "P(spam | flagged)", {"row": 0})).has_link


def test_the_network_lab_names_a_reversed_conditional():
    fields = {"lab": "network", "givens": "P(D) = 2%; P(T | D) = 85%; P(T | not D) = 6%", "ask": "P(D | T)"}
    student = Student(Teacher().follow(from_lab(fields)).draft).enter().give(0, "85%")
    assert "reversed the conditional, and given P(T | D)" in student.text


@pytest.mark.parametrize(
    ("fields", "lines"),
    [
        ({"likelihoods": "4/5 1/5; 1/3 2/3"}, ["P(red | A) = 80%, P(blue | A) = 20%", "P(red | B) = 1/3,"]),
        ({"urns": "3 1; 1 3", "replace": "no"}, ["In B: red\xa0×\xa01, blue\xa0×\xa03", "stays out"]),
        (
            {"ratios": "red: 5/2; blue: 1/3", "outcomes": ""},
            ["red, for A against B: 2.5", "blue, for A against B: 1/3"],
        ),
        ({"ratios": "red: 2", "outcomes": "", "losses": "go: 1 20; stay: 3 0"}, ["Loss from go: 1 if A, 20 if B"]),
    ],
)
def test_figures_are_stated_with_their_names(fields, lines):
    stated = "\n".join(figures_of({"hypotheses": "A, B", "prior": "15% 85%", "outcomes": "red blue", **fields}))
    assert [line for line in ("P(A) = 15%, P(B) = 85%", *lines) if line not in stated] == []


def test_the_draft_survives_a_reload_and_only_a_change_is_stored():
    teacher = Teacher(SET)
    assert teacher.reply["fragment"] == write_link({"show": "set"})
    again = Teacher(store=teacher.store)
    assert (again.draft, again.reply["progress"]) == (SET, {})
    assert "9 marks" in again.text


def test_items_are_moved_removed_and_brought_back():
    lesson, quiz, practice, own = SET.items
    teacher = Teacher(SET).press("up", question=1).press("down", question=4).press("up", question=2)
    assert teacher.draft.items == (quiz, lesson, practice, own)
    assert teacher.press("remove", question=4).press("remove", question=1).draft.items == (lesson, practice)
    assert teacher.press("undo").press("undo").draft.items == (quiz, lesson, practice, own)


def test_a_quiz_keeps_its_order_and_at_least_one_question():
    teacher = Teacher().press("add", "quiz").at(0, "question", "")
    assert teacher.draft.items == (Quiz("base-rates", ("bbb",)),)
    assert "from 1 to 20 questions" in teacher.at(1, "question", "").text
    assert teacher.at(0, "question", "aaa").draft.items == (Quiz("base-rates", ("aaa", "bbb")),)


def test_practice_from_one_family_draws_as_it_was_set():
    teacher = Teacher().press("add", "practice").type("topic", "base-rates").type("family", "all-clear")
    assert teacher.type("problems", 3).draft.items[0][:2] == (("all-clear",), 3)
    assert Paper(teacher.draft, CONTENTS).draws_as_set(0)


@pytest.mark.parametrize(
    ("quantity", "reason"),
    [("posterior", "is asked already"), ("likeliest", "Only a number can be marked"), ("", "Say what the student")],
)
def test_a_question_that_cannot_be_marked_holds_back_the_link(quantity, reason):
    teacher = Teacher(SET).press("edit", question=4).at(1, "quantity", quantity)
    assert reason in teacher.text
    assert not teacher.has_link
    assert teacher.press("share", "link").reply["copy"] is None
    assert teacher.press("drop-question", question=2).has_link


def test_figures_are_stated_unless_a_story_is_said_to_give_them():
    def setting():
        return Paper(teacher.draft, CONTENTS).problems(0, "")[0].setting

    teacher = Teacher().press("add", "problem").type("lab", "count").type("story", "Calls come in.")
    assert setting() == "Calls come in.\nPrior: gamma(shape = 6, rate = 2)\nObserved: 5 7 3 6"
    teacher.type("figures", "")
    assert setting() == "Calls come in."
    teacher.type("story", " ")
    assert setting() == "Prior: gamma(shape = 6, rate = 2)\nObserved: 5 7 3 6"


def test_the_teacher_can_answer_the_preview():
    assert "You may have" in Teacher(SET).press("edit", question=4).answer(1, "90%").text


@pytest.mark.parametrize("lab", NAMES)
def test_every_lab_adds_what_is_on_show_once(lab):
    link = from_lab({**model_named(lab).opening, "title": "Mine", "story": "<b>Once</b>"})
    teacher = Teacher(SET).follow(link).send().follow(link)
    *_, added = teacher.draft.items
    assert (len(teacher.draft.items), added.title, added.story, added.figures) == (5, "Mine", "<b>Once</b>", True)
    assert teacher.has_link
    assert "<b>Once" not in teacher.html


def test_a_lab_brings_its_questions_and_its_grid_but_not_from_an_embed():
    coin = {"lab": "rate", "view": "coin", "outcomes": "heads tails", "data": "heads", "ask": "mean; sd"}
    (added,) = Teacher().follow(from_lab(coin)).draft.items
    assert (added.questions, added.fields["points"]) == ((Asked("mean"), Asked("sd")), "101")
    assert from_lab(coin, EMBED) is None


def test_a_family_is_read_at_each_key_and_tried_after_a_pause():
    teacher = Teacher(SET._replace(items=(Lesson("base-rates"),))).press("add", "family")
    block = teacher.draft.items[1].block
    assert not teacher.has_link
    assert teacher.pause().has_link
    assert Paper(teacher.draft, CONTENTS).draws_as_set(1)
    assert "What a student sees" in teacher.text
    assert "has no partner" in teacher.type("block", block.replace("{base} have", "{base have")).text
    assert "data-after-pause" not in teacher.html
    assert "the story does not give it" in teacher.type("block", block.replace("{base} have", "some")).pause().text
    assert not teacher.has_link
    assert teacher.type("start", "all-clear").press("undo").draft.items[1].block == block.replace("{base} have", "some")


@pytest.mark.parametrize(
    "opening",
    [
        lambda teacher, other: teacher.follow(write_assignment_link(other, show="set")),
        lambda teacher, other: teacher.send(("file", "open-file", write_assignment(other))),
        lambda teacher, other: teacher.type("pasted", f" x.html#{write_assignment_link(other)}\n").press("open-link"),
    ],
)
def test_opening_another_assignment_puts_the_draft_aside(opening):
    other = SET._replace(note="Corrected")
    teacher = opening(Teacher(SET), other)
    assert (teacher.draft, [*put_aside(teacher.store).values()]) == (other, [SET])
    assert "“Week 2” has been put aside" in teacher.text
    teacher.press("take-up", *put_aside(teacher.store))
    assert (teacher.draft, [*put_aside(teacher.store).values()]) == (SET, [other])


def test_a_new_assignment_has_its_own_salt_and_the_old_one_goes_only_when_deleted():
    teacher = Teacher(SET).press("new")
    assert (teacher.draft.items, teacher.draft.salt == SET.salt) == ((), False)
    (name,) = put_aside(teacher.store)
    assert name in teacher.press("delete", name).press("keep").store
    assert name not in teacher.press("delete", name).press("really-delete", name).store


def test_what_cannot_be_opened_or_added_loses_nothing():
    full = SET._replace(items=(Lesson("base-rates"),) * MOST_ITEMS)
    teacher = Teacher(full)
    assert "not an assignment" in teacher.send(("file", "open-file", "prior: 1%")).text
    assert "cut short" in teacher.type("pasted", f"#{write_assignment_link(SET)[:-9]}").press("open-link").text
    assert "at most 60 items" in teacher.press("add", "quiz").text
    assert (teacher.draft, put_aside(teacher.store)) == (full, {})


@pytest.mark.parametrize(
    "lost", [Lesson("gone"), Quiz("gone", ("a",)), Quiz("base-rates", ("a",)), Practice(("x",), 2)]
)
def test_an_item_that_the_site_has_lost_can_be_seen_and_removed(lost):
    teacher = Teacher(SET._replace(items=(lost, *SET.items)))
    assert "Mend item 1" in teacher.press("edit").text
    assert teacher.press("remove").has_link


def test_it_leaves_as_a_file_and_an_embed_and_a_link_on_show_is_never_stale():
    teacher = Teacher(SET)
    saved = teacher.press("save").reply["download"]
    assert (saved["name"], read_assignment(saved["text"])) == ("week-2.json", SET)
    assert "/embed/homework.html#" in teacher.press("share", "embed").reply["copy"]
    assert "data-qr" in teacher.press("share", "link").html
    assert "data-qr" not in teacher.type("note", "Show your working.").html


def test_a_folder_and_blocked_storage_say_what_they_cannot_do():
    teacher = Teacher(SET, page={**PAGE, "public": ""}, keeping=False).press("share", "link")
    assert "no web address" in teacher.text
    assert "Save it as a file" in teacher.text


def test_the_mark_tab_marks_the_draft_as_it_now_stands():
    teacher = Teacher(SET)
    assert "Week 2" in teacher.type("homework-tab", "marks").text
    teacher.type("homework-tab", "set").type("title", "Week 3")
    assert "Week 3" in teacher.type("homework-tab", "marks").text
    teacher.type("homework-tab", "set")
    assert (teacher.draft.title, put_aside(teacher.store)) == ("Week 3", {})
