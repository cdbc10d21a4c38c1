"""The `solve` call that a lab's Save or copy offers."""

import ast

import pytest

from priorwise import ProblemError
from priorwise.core.model import models
from priorwise.notation.results import results_of
from priorwise.notation.solution import solution_of
from tests.engine.lab_driver import Lab

EXAMPLES = {
    f"{model.name} {slug}": example.fields for model in models() for slug, example in model.lab().examples.items()
}
CLASH = EXAMPLES.pop("givens clash")


def result_of_call(lab):
    importing, call = ast.parse(lab.press("share", "python").reply["copy"]).body
    names = {}
    exec(ast.unparse(importing), names)
    return eval(ast.unparse(call), names)


def test_the_call_for_givens_that_clash_says_that_they_do():
    with pytest.raises(ProblemError, match="contradict each other"):
        result_of_call(Lab(**CLASH))


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_call_gives_the_results_of_each_worked_example(name):
    assert result_of_call(Lab(**EXAMPLES[name])) == results_of(solution_of(EXAMPLES[name]))


def test_the_call_is_for_what_is_on_show_and_its_text_stays_text():
    story = "'''\"), print(1) # \\\n\u2028{x}\r\nend\\"
    lab = Lab(lab="rate", data="1 of 2").type("data", "7 of 8").type("story", story)
    results = result_of_call(lab)
    assert str(results["mean"]) == "4/5"
    assert results._problem["story"] == story
