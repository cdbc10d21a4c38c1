"""The working and the mistakes for two rates."""

from fractions import Fraction
from itertools import product

import pytest

from priorwise.core.value import to_fraction
from priorwise.study.quotes import answer_to
from priorwise.study.teaching import teaching_of

ASKED = ("mean of difference", "factor of no difference", "probability new above old", "probability new below old")


def taught(ask, data, prior=""):
    answer = answer_to({"lab": "rate", "groups": "new, old", "data": data, "prior": prior}, ask)
    mistakes, working = teaching_of(answer.question)
    return answer.result, {mistake.rule: mistake.value for mistake in mistakes}, working


@pytest.mark.parametrize("ask", ASKED)
def test_any_working_ends_in_the_answer(ask):
    rows, worked = ("0 of 0", "2 of 2", "0 of 3", "1 of 3"), 0
    for first, second, prior in product(rows, rows, ("", "beta 2 1")):
        result, _, working = taught(ask, f"{first}; {second}", prior)
        if working:
            worked += 1
            assert working.answer.formula.value == to_fraction(result)
    assert worked >= 12


def test_the_mistakes_in_a_difference():
    assert taught("mean of difference", "7 of 8; 3 of 8")[1] == {
        "subtracts-the-shares": Fraction(1, 2),
        "subtracts-backwards": Fraction(-2, 5),
        "gives-the-relative-change": 1,
        "gives-the-ratio": 2,
    }


def test_the_mistakes_in_the_factor_for_no_difference():
    assert taught("factor of no difference", "2 of 2; 0 of 2")[1] == {
        "inverts-the-factor": Fraction(10, 3),
        "adds-the-groups": Fraction(1, 20),
        "gives-the-likelihood": Fraction(1, 30),
        "gives-the-posterior": Fraction(3, 13),
        "pools-the-orders": Fraction(9, 5),
    }


def test_the_boxes_ask_for_one_order_and_both_ways_of_miscounting_are_known():
    result, mistakes, working = taught("factor of no difference", "0 of 4; 1 of 2")
    assert to_fraction(result) == Fraction(5, 7)
    assert (mistakes["mixes-the-orders"], mistakes["pools-the-orders"]) == (Fraction(5, 14), Fraction(15, 7))
    assert ["order" in cell.label for step in working.steps for cell in step.cells] == [True] * 4 + [False]


@pytest.mark.parametrize("ask", ASKED)
def test_a_prior_that_is_cut_has_no_working(ask):
    assert taught(ask, "2 of 2; 0 of 2", "uniform 0.2 0.6")[1:] == ({}, None)
