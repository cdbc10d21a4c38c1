import pytest

from priorwise.core.errors import ProblemError
from priorwise.study.homework.assignment import Lesson, Practice, Quiz
from priorwise.study.homework.marks import marked
from priorwise.study.homework.paper import Paper
from priorwise.study.homework.work import FirstTry, Work
from priorwise.study.progress.codes import code_of
from tests.engine.study.homework.week import CONTENTS, WEEK

PAPER = Paper(WEEK, CONTENTS)


def work(answers, identifier="s1"):
    return Work(WEEK.code, WEEK.title, "A Student", identifier, answers)


def numbers(paper, student):
    return [tuple(problem.numbers.items()) for problem in paper.problems(2, student)]


def test_a_student_draws_the_same_anywhere_with_no_repeat_and_neighbours_differ():
    assert numbers(PAPER, "s1") == numbers(Paper(WEEK, CONTENTS), "s1") != numbers(PAPER, "s2")
    assert {len(set(numbers(PAPER, f"s{number}"))) for number in range(20)} == {5}


def test_a_family_tells_all_its_stories_before_it_repeats_one():
    stories = CONTENTS.catalogue.families["screening"].stories
    paper = Paper(WEEK._replace(items=(Practice(("screening",), 2 * len(stories)),)), CONTENTS)
    for student in "abcde":
        told = [problem.numbers["story"] for problem in paper.problems(0, student)]
        assert set(told[: len(stories)]) == set(told[len(stories) :]) == set(stories)


def test_marks_come_from_what_was_typed():
    keys = [*PAPER.keys(1), *PAPER.keys(3)]
    answers = dict(zip(keys, map(FirstTry, (code_of("It rises"), "0.5", "90%", "9.81%")), strict=True))
    _, quiz, practice, own, _ = marked(PAPER, work(answers))
    assert [each.right for each in (*quiz, *own)] == [True, False, False, True]
    assert own[0].mark.mistakes[0].rule == "reverses-the-conditional"
    assert [each.tried for each in practice] == [None] * 5


@pytest.mark.parametrize("changed", [False, True])
def test_another_student_s_numbers_are_flagged_unless_the_site_has_changed(changed):
    items = tuple(each._replace(edition="old") if changed and each is WEEK.items[2] else each for each in WEEK.items)
    paper = Paper(WEEK._replace(items=items), CONTENTS)
    theirs = paper.problems(2, "s2")[0]
    first = marked(paper, work({theirs.key: FirstTry(str(theirs.task.answer), theirs.numbers)}))[2][0]
    assert (first.right, first.foreign) == (True, not changed)


@pytest.mark.parametrize(
    "item", [Lesson("gone"), Quiz("gone", ("aaa",)), Quiz("base-rates", ("zzz",)), Practice(("gone",), 1)]
)
def test_an_item_that_the_site_no_longer_has_is_refused(item):
    with pytest.raises(ProblemError, match=r"no longer has|has left"):
        Paper(WEEK._replace(items=(item,)), CONTENTS)
