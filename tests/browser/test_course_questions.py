"""Every question of the built course, answered through the entry point that the browser uses."""

import pytest

from priorwise.study.expected import in_full
from priorwise.study.questions import Question
from tests.engine.study.reader import LESSONS, Reader, configs_in

each_lesson = pytest.mark.parametrize("slug", LESSONS)


def quiz_of(site, slug):
    (config,) = configs_in(site / "quizzes" / f"{slug}.html", "quiz")
    return config, dict(enumerate(map(Question, config["questions"]), 1))


def right_answer(question):
    return question.right_option if question.options else question.answer


def wrong_answers(question):
    """Each with the feedback that it should get."""
    if question.options:
        return [(place, option.explanation) for place, option in enumerate(question.options) if not option.right]
    task = question.task
    foreseen = [(in_full(each.value), each.explanation) for each in task.foreseen]
    return foreseen + [(in_full(each.value), 'class="pw-feedback pw-is-wrong"') for each in task.mistakes]


@each_lesson
def test_right_answers_earn_full_marks(site, slug):
    config, questions = quiz_of(site, slug)
    assert len(questions) >= 6
    assert {bool(question.options) for question in questions.values()} == {True, False}
    reader = Reader("quiz", config)
    for number, question in questions.items():
        assert f"Score: {number} of {len(questions)}" in reader.answer(number, right_answer(question)).text
    assert reader.marks == f"{'r' * len(questions)},{len(questions)}/{len(questions)}"


@each_lesson
def test_each_wrong_answer_gets_its_own_feedback_and_no_point(site, slug):
    config, questions = quiz_of(site, slug)
    for number, question in questions.items():
        alone = {**config, "questions": [config["questions"][number - 1]]}
        for answer, feedback in wrong_answers(question):
            reader = Reader("quiz", alone)
            assert feedback not in reader.html
            assert feedback in reader.answer(1, answer).html, (number, answer)
            assert reader.marks == "w,0/1"
            assert reader.answer(1, right_answer(question)).marks == "l,0/1"


@each_lesson
def test_the_lesson_opens_with_a_guess_that_can_be_got_right(site, slug):
    config = configs_in(site / "lessons" / f"{slug}.html", "guess")[0]
    assert "You guessed right" in Reader("guess", config).answer(1, right_answer(Question(config))).text


def test_an_option_that_is_a_formula_has_a_name_in_words(page, site_url):
    page.goto(site_url + "embed/quizzes/conditioning.html")
    assert page.get_by_role("radio", name="P(helmet given bicycle)", exact=True).count() == 1
