"""The course's own quiz questions are marked fairly."""

from priorwise.study.marking import mark
from priorwise.study.questions import Question
from priorwise_site.plugin import read_site
from tests.engine.study.fairness import check_no_mistake_earns_the_mark, check_right_answers_are_right
from tests.site.manual import PROJECT


def test_right_answers_are_right_in_their_units_and_no_mistake_earns_the_mark():
    quizzes = read_site(PROJECT / "mkdocs.yml").read_quizzes()
    typed = [Question(each) for quiz in quizzes for each in quiz.config["questions"] if each.get("answer")]
    assert len(typed) > 30
    for question in typed:
        task = question.task
        check_right_answers_are_right(task)
        check_no_mistake_earns_the_mark(task)
        assert mark(question.answer, task).verdict == "right"
    tasks = {question.quantity: question.task for question in typed if question.unit}
    written = {"sure loss": "-£15", "evpi": "120 pounds", "mean": "5 weeds per m²", "mean of difference": "40 points"}
    assert {mark(text, tasks[name]).verdict for name, text in written.items()} == {"right"}
