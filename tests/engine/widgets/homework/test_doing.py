from urllib.parse import urlencode

import pytest

from priorwise.study.homework import clock
from priorwise.study.homework.assignment import Asked, Lesson, Practice
from priorwise.study.homework.marks import marked
from priorwise.study.homework.paper import Paper
from priorwise.study.homework.platform_record import platform_entries, platform_record
from priorwise.study.homework.record import Record
from priorwise.study.homework.work import FirstTry, Work
from tests.engine.study.homework.week import CONTENTS, OWN_SCREENING, WEEK
from tests.engine.study.reader import Reader
from tests.engine.widgets.homework.student import CHOICE, DRAWN, OWN, TYPED, Student

HELP = ("Give me a hint", "Show the solution", "Fill in the", "Open this problem in the lab")
OWN_ONLY = WEEK._replace(items=(OWN_SCREENING,))


def texts(student):
    return [each.text for each in student.work().answers.values()]


def test_help_opens_only_after_a_real_first_try():
    student = Student().enter().give(OWN + 1, "0.0981").go(OWN)
    for action in ("hint", "show", "fill", "check-cells"):
        student.press(action, question=OWN + 1)
    for text in ("", "dunno", "9.2", "0.09"):
        assert "did not count as a try" in student.give(OWN, text).text
    assert "1 of 10 answered" in student.text
    assert not any(words in student.html for words in (*HELP, "10/109"))
    student.give(OWN, "90%")
    assert all(words in student.text for words in HELP)


def test_the_working_and_the_lab_wait_for_every_question_on_a_teachers_own_problem():
    student = Student().enter().give(OWN, "0.5")
    assert not any(words in student.html for words in HELP)
    assert "981" not in student.press("show", question=OWN + 1).html
    assert "Open this problem in the lab" in student.give(OWN + 1, "0.5").go(OWN).text


def test_the_sensitivity_is_named_as_the_mistake_and_a_later_try_earns_nothing():
    student = Student().enter().give(OWN, "90%")
    assert "You may have" in student.text
    assert "Right in the end" in student.give(OWN, "10/109").text
    assert "1 of 10 answered, 0 marks" in student.text
    assert texts(student) == ["90%"]


def test_the_hand_in_earns_the_marks_that_the_student_was_shown():
    paper = Paper(WEEK, CONTENTS)
    drawn = paper.problem(paper.steps[DRAWN], "s1")
    student = Student().enter(identifier=" S1").give(CHOICE, 0).give(TYPED, "0.5").give(DRAWN, drawn.task.answer)
    assert "3 of 10 answered, 2 marks" in student.text
    found = [each for item in marked(paper, student.work()) for each in item if each.tried]
    assert [(each.right, each.foreign) for each in found] == [(True, False), (False, False), (True, False)]
    assert student.press("hand-in", "file").reply["download"]["name"] == "priorwise-hand-in-s1-ann-lee-week-2.txt"


def test_coming_back_shows_each_first_try_and_gives_no_second():
    store = Student().enter().give(CHOICE, 1).give(OWN, "90%").store
    student = Student(store=store).enter("lee, ann", "S 1")
    assert "A positive result favours illness." in student.go(CHOICE).text
    assert "You may have" in student.go(OWN).text
    assert "2 of 10 answered, 0 marks" in student.give(CHOICE, 0).text


def test_the_next_person_to_open_the_link_sees_nothing_of_the_last():
    first = Student().enter().give(OWN, "90%")
    for tab in (Student(store=first.store), first.follow(first.link), first.enter().press("leave")):
        assert "Open my homework" in tab.text
        assert not any(trace in tab.html + str(tab.reply["state"]) for trace in ("Ann", "90%"))
    assert "with another name" in first.enter("Bo Chan", "s1").text
    assert texts(first.enter("Ann Lee", "s2")) == []


def test_two_tabs_of_one_student_share_first_tries_and_those_of_two_do_not():
    one = Student().enter()
    two, other = Student(store=one.store).enter().go(OWN), Student(store=one.store).enter("Bo Chan", "s2")
    one.give(OWN, "90%")
    other.give(OWN, "1%")
    two.answer(OWN + 1, "10/109").give(TYPED, "0.0981")
    assert (texts(one), texts(other)) == (["90%", "0.0981"], ["1%"])


def test_work_is_apart_from_progress_and_from_other_assignments():
    store = Student().enter().give(OWN, "90%").store
    assert texts(Student(WEEK._replace(salt="next"), store=store).enter()) == []
    lesson = {"slug": "odds", "title": "Odds", "summary": "", "lesson": "odds.html"}
    course_map = Reader("progress", {"lessons": [lesson]}, store=store)
    assert "homework" not in course_map.press("copy").reply["copy"]
    assert "erased" in course_map.press("reset").press("erase").text
    assert texts(Student(store=store).enter()) == ["90%"]


def test_a_corrected_assignment_keeps_the_work():
    store = Student().enter().give(OWN, "10/109").store
    assert "1 of 2 answered, 1 mark" in Student(OWN_ONLY._replace(note="Shorter."), store=store).enter().text


def test_a_hand_in_moves_the_work_to_another_device_even_through_an_editor():
    text = Student().enter().give(CHOICE, 0).give(DRAWN, "0.999").hand_in()
    pasted = "".join(f"<p>{line}</p>" for line in text.replace("+", "&#43;").splitlines())
    phone = Student().type("pasted", pasted).press("move")
    assert "2 of 10 answered, 1 mark" in phone.text
    assert phone.work().answers == Student().move(text).work().answers != {}


def test_moving_never_replaces_a_first_try():
    elsewhere = Student().enter().give(OWN, "10/109").give(TYPED, "0.0981").hand_in()
    student = Student().enter().give(OWN, "90%").go("list").move(elsewhere)
    assert "1 answer added. Where the two devices have different first tries" in student.text
    assert "2 of 10 answered, 1 mark" in student.text
    assert sorted(texts(student)) == ["0.0981", "90%"]


def test_only_this_students_whole_hand_in_of_this_assignment_is_taken_up():
    own = Student().enter().give(OWN, "1%").hand_in()
    refusals = {
        Student().enter("Bo Chan", "s2").give(OWN, "1%").hand_in(): "another student’s",
        Student(WEEK._replace(title="Week 3")).enter().hand_in(): "another assignment, “Week 3”",
        own[:-40]: "missing or changed",
        "Hello": "not a hand-in",
    }
    student = Student().enter()
    for text, reason in refusals.items():
        assert reason in student.move(text).text
    assert student.store == {}


@pytest.mark.parametrize(("now", "late"), [("2027-01-08T17:00", False), ("2027-01-08T17:01", True)])
def test_the_due_date_is_shown_and_late_work_can_still_be_handed_in(monkeypatch, now, late):
    written = clock.time.strftime
    monkeypatch.setattr(clock.time, "strftime", lambda form, *when: written(form, *when) if when else now)
    student = Student().enter()
    assert "10 marks. Due Friday 8 January 2027, 17:00." in student.text
    assert ("has passed" in student.text) == late
    assert student.work().made == now


def test_storage_that_keeps_nothing_is_said_before_any_work_is_done():
    assert "blocked or full" in Student(keeping=False).text


@pytest.mark.parametrize(("name", "identifier", "box"), [(" ", "s1", "name"), ("Ann", " ", "identifier")])
def test_both_boxes_must_be_filled_in(name, identifier, box):
    assert Student().enter(name, identifier).reply["focus"] == f"w-{box}"


def test_what_teachers_and_students_type_stays_text():
    tag = "<img src=x>"
    own = OWN_SCREENING._replace(title=tag, story=tag, questions=(Asked("evidence", tag),))
    student = Student(WEEK._replace(title=tag, note=tag, identifier=tag, items=(own,)))
    pages = [student.html, student.enter(tag, tag).html, student.give(0, tag).html]
    student.hand_in()
    assert not any("<img" in page for page in (*pages, student.html))


def test_a_link_that_is_cut_or_has_lost_an_item_shows_no_total():
    cut = Student()
    for student in (cut.follow(cut.link[:-9]), Student(WEEK._replace(items=(*WEEK.items, Lesson("gone"))))):
        assert "cannot be opened" in student.text
        assert "marks" not in student.text


def test_a_platform_names_the_student_and_is_told_the_mark_with_each_answer():
    student = Student(OWN_ONLY, platform=["Lee, Ann", "s1"]).give(0, "10/109")
    assert student.reply["standing"] == {"score": 50, "complete": False}
    assert [each["result"] for each in student.reply["interactions"]] == ["correct"]
    again = Student(OWN_ONLY, platform=["Lee, Ann", "s1"], store=student.store).give(1, "0.5").give(1, "0.0981")
    assert again.reply["standing"] == {"score": 50, "complete": True}
    assert "10/109" in again.go(0).html
    assert "nothing to hand in" in again.go("list").text


def test_a_platform_that_names_nobody_keeps_who_the_student_said_they_were():
    store = Student(platform=[]).enter().give(CHOICE, 0).store
    assert "Working as Ann Lee (s1)" in Student(platform=[], store=store).text


@pytest.mark.parametrize(("problems", "keeps_texts"), [(6, True), (20, False)])
def test_fifty_items_fit_in_a_platform_and_lose_no_mark(problems, keeps_texts):
    paper = Paper(WEEK._replace(items=(Practice(("screening",), problems),) * 50), CONTENTS)
    blank, keys = Work("", "", "Ann", "s1"), [step.key for step in paper.steps]
    statuses = {key: "rwls"[place % 4] for place, key in enumerate(keys)}
    record = Record(blank._replace(answers=dict.fromkeys(keys, FirstTry("10/109"))), statuses)
    entries = platform_entries({}, record, paper)
    assert len(urlencode(entries)) <= 4096
    assert platform_record(entries, blank, paper).statuses == statuses
    assert (platform_record(entries, blank, paper) == record) == keeps_texts


def test_a_package_of_the_whole_course_says_that_it_cannot_keep_homework():
    student = Student()
    student.request["course"] = {"lessons": ["odds"], "quizzes": []}
    assert "cannot be kept inside this course package" in student.send().text


def test_a_student_is_told_why_a_corrected_problem_is_open_again():
    student = Student().enter().give(OWN, "90%").go("list")
    assert "open again" not in student.text
    assert "Quiz: Base rates" in student.text
    corrected = OWN_SCREENING._replace(fields={**OWN_SCREENING.fields, "prior": "2%"})
    assert "open again" in Student(WEEK._replace(items=(corrected,)), store=student.store).enter().text
