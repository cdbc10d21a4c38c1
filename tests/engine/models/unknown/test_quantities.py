"""The questions that a rate, a count and a mean answer, on figures that can be worked by hand."""

import pytest

from priorwise import ProblemError, solve
from priorwise.notation.report import report_of
from priorwise.notation.results import as_strings
from priorwise.notation.solution import solution_of
from tests.engine.lab_driver import Lab

ONE_SUCCESS = {"lab": "rate", "data": "1 of 1"}
CUT = {"lab": "rate", "prior": "uniform 1/2 1", "data": "1 of 1"}
TINY_TRIAL = {"lab": "rate", "groups": "A, B", "data": "1 of 1; 0 of 1"}
NO_DATA = {"lab": "rate", "groups": "A, B"}
COUNT = {"lab": "count", "prior": "gamma 1 1", "data": "1"}
COUNTS = {"lab": "count", "groups": "A, B", "prior": "gamma 1 1", "data": "1; 2"}
MEAN = {"lab": "mean", "prior": "normal 0 sd 4", "noise": "3", "data": "25"}


@pytest.mark.parametrize(
    ("fields", "ask", "answer"),
    [
        (ONE_SUCCESS, "quantile 1/4", "1/2"),
        (ONE_SUCCESS, "median", "0.707107"),
        (ONE_SUCCESS, "variance", "1/18"),
        (ONE_SUCCESS, "probability between 3/4 and 1/4", "1/2"),
        (ONE_SUCCESS, "factor above 1/2", "3"),
        (ONE_SUCCESS, "factor of 1/4", "1/2"),
        (ONE_SUCCESS, "factor of 0", "0"),
        (ONE_SUCCESS, "chance of failure", "1/3"),
        (ONE_SUCCESS, "chance of at most 1 in 2", "1/2"),
        ({**ONE_SUCCESS, "interval": "75%"}, "narrowest", ["1/2", "1"]),
        ({"lab": "rate"}, "narrowest", ["1/20", "19/20"]),
        ({"lab": "rate", "prior": "jeffreys"}, "modes", ["0", "1"]),
        ({"lab": "rate", "prior": "jeffreys", "interval": "1/2"}, "narrowest", ["0", "1/2"]),
        ({"lab": "rate", "data": "1 of 4"}, "p value of 1/2", "5/8"),
        ({"lab": "rate", "data": "1 of 4"}, "evidence any order", "1/5"),
        (CUT, "mean", "7/9"),
        (CUT, "mode", "1"),
        (CUT, "probability below 3/4", "5/12"),
        (CUT, "probability below 1/4", "0"),
        (CUT, "factor of 1/4", "1/3"),
        (CUT, "chance of at least 2 in 2", "5/8"),
        (TINY_TRIAL, "probability B above A", "1/6"),
        (TINY_TRIAL, "probability B below A", "5/6"),
        (TINY_TRIAL, "variance of difference", "1/9"),
        (TINY_TRIAL, "mean of ratio", "infinite"),
        (TINY_TRIAL, "factor of no difference", "2/3"),
        (TINY_TRIAL, "chance of 2 in 2 of B", "1/6"),
        (TINY_TRIAL, "mode of difference", "0.414214"),
        (NO_DATA, "probability above 1/2 of difference", "1/8"),
        (NO_DATA, "quantile 1/8 of the difference", "-1/2"),
        (NO_DATA, "probability above 2 of ratio", "1/4"),
        (NO_DATA, "median of ratio", "1"),
        (NO_DATA, "mode of difference", "0"),
        (COUNT, "chance of 0", "4/9"),
        (COUNT, "chance of 1 in 2", "1/4"),
        (COUNT, "chance of at least 2 in 2", "1/2"),
        (COUNT, "factor of 1", "1.47152"),
        ({**COUNT, "data": "0"}, "factor of 0", "2"),
        ({"lab": "count", "data": "3 in 2"}, "mode", "3/2"),
        (COUNTS, "probability A above B", "5/16"),
        (COUNTS, "mean of ratio", "1"),
        (COUNTS, "mode of ratio", "1/4"),
        (MEAN, "mean", "16"),
        (MEAN, "sd", "12/5"),
        (MEAN, "chance below 16", "1/2"),
        (MEAN, "next sd", "3.84187"),
        (MEAN, "factor of 10", "5/3"),
        ({"lab": "mean", "data": "1 3"}, "quantile 3/4", "3.00000"),
        ({"lab": "mean", "data": "1 2 3"}, "variance", "infinite"),
        ({"lab": "mean", "groups": "A, B", "noise": "3; 4", "data": "7; 2"}, "probability A above B", "0.841345"),
    ],
)
def test_an_answer(fields, ask, answer):
    assert as_strings(solve(**fields, ask=ask))["answers"] == [answer]


@pytest.mark.parametrize(
    ("fields", "ask", "words"),
    [
        (ONE_SUCCESS, "probability below 20", "Write a percentage with its sign"),
        (ONE_SUCCESS, "chance of 5 in 3", "cannot be 5 successes in 3"),
        (ONE_SUCCESS, "factor below 0", "already sure"),
        ({"lab": "rate"}, "mode", "has no “mode”"),
        (TINY_TRIAL, "mean", "say which"),
        (TINY_TRIAL, "probability A above A", "not with itself"),
        ({**TINY_TRIAL, "prior": "beta 1 2; beta 2 1"}, "factor of no difference", "one prior for both"),
        ({"lab": "count", "data": "3"}, "factor above 2", "A flat prior gives no odds"),
        ({"lab": "mean", "prior": "normal 0 sd 1"}, "chance above 1", "depends on the noise"),
        ({"lab": "mean", "data": "1 3"}, "mean", "has no “mean”"),
    ],
)
def test_a_question_with_no_answer_says_why(fields, ask, words):
    with pytest.raises(ProblemError, match=f"ask: .*{words}"):
        solve(**fields, ask=ask)


def test_nothing_uncertain_is_0_or_1():
    fields = {"lab": "mean", "noise": "1", "data": "1000000"}
    asked = "probability below 999000; probability above 999000; probability below 0"
    assert as_strings(solve(**fields, ask=asked))["answers"] == ["2.29065e-217151", "0.999999", "<1e-400000000"]
    assert "<10⁻³⁹⁹⁹⁹⁹⁹⁹⁸%" in Lab(**fields, ask=asked).text


def test_close_ends_get_the_digits_that_tell_them_apart():
    assert as_strings(solve(lab="rate", data="9999999 of 10000000"))["interval"] == ["0.99999953", "0.99999996"]


def test_two_groups_are_solved_by_name_without_being_asked():
    results = as_strings(solve(**COUNTS))
    assert results["mean"] == {"A": "1", "B": "3/2", "difference": "-1/2", "ratio": "1"}
    assert results["prob_above"] == "5/16"
    assert results["working"]["B"] == "gamma(1, 1), with 2 events in 1 unit, becomes gamma(3, 2)"


def test_the_report_has_the_update_and_a_column_for_each_comparison():
    sections = {section.title: section for section in report_of(solution_of(TINY_TRIAL)).sections}
    assert sections["The update"].rows[0] == ("A", "beta(1, 1), with 1 success and 0 failures, becomes beta(2, 1)")
    assert sections["Results"].headings == ("Result", "A", "B", "A minus B", "A over B")
