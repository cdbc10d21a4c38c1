import csv
import io
import json
import re

import pytest

from priorwise.core.records import to_json
from priorwise.study.class_report.files import File
from priorwise.study.class_report.hand_in import FORMAT, HandIn, read_hand_in, write_hand_in
from priorwise.study.class_report.outline import Outline, Topic, family_item, question_items
from priorwise.study.class_report.pile import Pile
from priorwise.study.questions import Question, in_words
from tests.engine.study.homework.classroom import dropped, hand_in, zipped
from tests.engine.study.reader import EMBED, FAMILIES, Reader
from tests.engine.widgets.test_practice import CLUE
from tests.engine.widgets.test_progress import MAP
from tests.engine.widgets.test_quiz import QUIZ

QUESTIONS = question_items([*map(Question, QUIZ["questions"])], lambda html: re.sub("<.*?>", "", html))
OUTLINE = to_json(Outline((Topic("rash", "Rashes", "rash.html", QUESTIONS, (family_item(FAMILIES["one-clue"]),)),)))
FORMAT_1 = '{"format": "priorwise progress", "version": 1, "entries": {"1.quiz.rash": "%s", "1.lesson.odds": "done"}}'


def handed_in(name, *answers):
    student = Reader("quiz", QUIZ)
    for question, answer in enumerate(answers, 1):
        student.answer(question, answer)
    return student.type("student", name).press("hand-in", "text").reply["copy"]


def read_hand_ins(text):
    return [read_hand_in(json.loads(each.record)) for each in Pile().added([File("", text)], FORMAT).received]


def at(made, name, *answers):
    return write_hand_in(name, read_hand_ins(handed_in(name, *answers))[0].entries, made)


def report(*texts):
    files = [("file", "files", text, {}, False, f"file {number}.json") for number, text in enumerate(texts, 1)]
    return Reader("report", OUTLINE).send(*files)


def rows(teacher):
    return list(csv.reader(io.StringIO(teacher.press("csv").reply["download"]["text"].removeprefix("\ufeff"))))[1:]


def test_the_report_counts_first_tries_and_names_the_mistakes():
    text = report(
        handed_in("A", 1, "80%"),
        handed_in("B", 0, "4/5"),
        handed_in("C", 1, "0.9"),
        handed_in("D", 1, "8/35"),
        handed_in("E", 1),
    ).text
    for said in (
        "5 students",
        "Question 14 of 5 right first time (80%)",
        "1 ×Chose “No”Why No.",
        "Question 21 of 4 right first time (25%)",
        "2 ×May have reversed the conditional",
        "1 ×Answered 0.9Foreseen.",
        "Rashes: 56% right first timeQuestion 2 went worst. Commonest mistake: May have reversed the conditional",
        "This is no exam",
    ):
        assert said in text


def test_starting_again_does_not_hide_a_first_try():
    student = Reader("quiz", QUIZ).answer(1, 0).answer(2, "80%").press("again").press("restart")
    student.answer(1, 1).answer(2, "8/35").type("student", "A")
    teacher = report(student.press("hand-in", "file").reply["download"]["text"])
    assert rows(teacher) == [["A", "0", "2", "2", "2", "0", "0", "0", "1"]]


def test_practice_is_handed_in_from_an_embed_or_the_map():
    student = Reader("practice", page=EMBED).follow(CLUE).answer(1, "4/5")
    for widget in (student, Reader("progress", MAP, store=student.store)):
        text = report(widget.type("student", "A").press("hand-in", "text").reply["copy"]).text
        assert "Practice0 of 1 right first time" in text
        assert "1 ×Reverses the conditional" in text


def test_a_hand_in_that_continues_another_is_the_same_students():
    first, later = at(100, "ada  king", 0, "80%"), at(200, "Ada King", 0, "80%")
    teacher = report(later, first, first)
    assert "1 student, from 2 hand-ins" in teacher.text
    assert "file 3.json: It is the same as file 2.json." in teacher.text
    assert rows(teacher)[0][:3] == ["Ada King", "0", "2"]


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ((1,), (1, "8/35")),
        ((0,), (0, "80%")),
        ((0,), (1, "8/35")),
        ((1, "8/35"), (1,)),
        ((1, "8/35"), (1, "0.229")),
        ((1, "80%"), (1, "0.9")),
    ],
)
def test_two_students_of_one_name_stay_two(earlier, later):
    assert "2 students" in report(at(100, "Ada King", *earlier), at(200, "Ada King", *later)).text


def test_a_zip_is_read_and_tells_namesakes_apart():
    files = {f"Ada King_{number}_assignsubmission_file/work.txt": at(number, "Ada King", 1) for number in (7, 8)}
    teacher = Reader("report", OUTLINE).send(dropped("all.zip", zipped(files)))
    assert "2 students" in teacher.text


def test_one_account_may_continue_even_a_single_answer():
    texts = at(7, "Ada King", 1), at(8, "Ada King", 1, "8/35")
    files = {f"Ada King_7_assignsubmission_file/{place}.txt": text for place, text in enumerate(texts)}
    assert "1 student, from 2" in Reader("report", OUTLINE).send(dropped("all.zip", zipped(files))).text


def test_one_answer_is_shown_out_of_the_whole_quiz_and_says_nothing_of_the_class():
    text = report(handed_in("A", 0)).text
    assert "A0 of 2 1 not tried" in text
    assert "too few answers" in text


def test_homework_is_sent_to_its_own_page():
    teacher = report(hand_in("Ann Lee", "1001", "rrrrrrrrrr"))
    assert "It is the homework “Week 2”" in teacher.text
    assert 'href="homework.html#show=marks"' in teacher.html


def test_format_1_files_give_what_they_hold():
    teacher = report(FORMAT_1 % "rl,1/2", FORMAT_1 % "--,2/2", FORMAT_1 % "rrr,3/3")
    assert "Question 11 of 1 right first time" in teacher.text
    assert [row[:5] for row in rows(teacher)] == [
        ["file 1", "1", "2", "1", "2"],
        ["file 2", "0", "0", "2", "2"],
        ["file 3", "0", "0", "3", "3"],
    ]
    assert "best 2 of 2" in teacher.text


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.encode("utf-16").decode(errors="replace"),
        lambda text: "<html><p>" + text.replace("\n", "&nbsp;</p>\n<p>").replace("=", "&#61;"),
        lambda text: "Dear teacher,\n> " + text.replace("\n", "\n> ") + "Thanks.",
        lambda text: text.replace("\n", ""),
    ],
)
def test_a_hand_in_survives_the_ways_in_which_it_is_sent(saved):
    text = write_hand_in("Zoë 李", {"2.lesson.odds": "done"}, 7)
    assert read_hand_ins(saved(text)) == [HandIn("Zoë 李", {"2.lesson.odds": "done"}, 7)]


@pytest.mark.parametrize(
    ("damaged", "said"),
    [
        (lambda text: text[:-40], "missing or changed"),
        (lambda text: text.replace("eyJ", "eyK"), "missing or changed"),
        (lambda text: "", "empty"),
        (lambda text: "PK\x03\x04", "Unpack it"),
        (lambda text: "My essay", "no hand-in"),
        (lambda text: FORMAT_1 % "??", "damaged"),
    ],
)
def test_a_damaged_file_is_named_and_the_rest_are_counted(damaged, said):
    text = report(handed_in("A", 1), damaged(handed_in("B", 1)), handed_in("C", 0)).text
    assert re.search(f"file 2.json: [^.]*{said}", text.replace(". Unpack", " Unpack"))
    assert "2 students" in text


def test_one_paste_may_hold_many_and_a_refused_one_is_not_lost():
    teacher = Reader("report", OUTLINE).type("pasted", handed_in("A", 1) + handed_in("B", 0)).press("add")
    assert "2 students" in teacher.text
    assert "PRIORWISE" not in teacher.text
    assert "PRIORWISE:half" in teacher.type("pasted", "PRIORWISE:half").press("add").text


@pytest.mark.parametrize("name", ["<img src=x onerror=alert(1)>", "=SUM(A1:A9)", "@a", "+1", "PRIORWISE: $x$ <b"])
def test_a_name_stays_text(name):
    teacher = report(handed_in(name, 1))
    assert name in teacher.text
    assert "<img" not in teacher.html
    assert "Left out" not in teacher.text
    assert rows(teacher)[0][0] == (name if name[0].isalpha() else f"'{name}")


@pytest.mark.parametrize(
    ("name", "said"), [(" ", "Type your name"), ("x" * 81, "at most 80"), ("A", "nothing to hand in")]
)
def test_a_hand_in_needs_a_name_and_some_work(name, said):
    student = Reader("quiz", QUIZ).type("student", name).press("hand-in", "file")
    assert said in student.text
    assert student.reply["download"] is None


def test_five_hundred_files_are_counted_and_clearing_asks_first():
    kinds = [read_hand_ins(handed_in("A", answer))[0].entries for answer in (1, 1, 1, 0)]
    teacher = report(*(write_hand_in(f"Student {number}", kinds[number % 4], 1) for number in range(500)))
    assert "375 of 500 right first time (75%)" in teacher.press("clear").press("keep").press("erase").text
    assert "500" not in teacher.press("clear").press("erase").text


def test_formulas_become_words_and_money_stays():
    assert (
        in_words(r"Is $P(H \mid \neg E)$ above $\frac{1}{2}$, at $5 or $6?")
        == "Is P(H given not E) above 1/2, at $5 or $6?"
    )


def test_a_lesson_that_was_added_after_the_hand_ins_changes_nothing_in_their_report():
    added = Topic("simulation", "Simulation", "simulation.html", QUESTIONS, (family_item(FAMILIES["kept-draws"]),))
    grown = {"topics": [*OUTLINE["topics"], *to_json(Outline((added,)))["topics"]]}
    files = [("file", "files", handed_in(name, 1, "80%"), {}, False, f"{name}.txt") for name in "ABC"]
    before, after = (Reader("report", outline).send(*files) for outline in (OUTLINE, grown))
    assert "3 students" in after.text
    assert (after.text, rows(after)) == (before.text, rows(before))
