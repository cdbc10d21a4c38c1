import math
import operator
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from priorwise.core.errors import ProblemError
from priorwise.notation.arithmetic import FormulaError, evaluate, parse, prepare
from priorwise.notation.operations import Function


def value(text, **variables):
    return evaluate(parse(text, "formula"), {name: Fraction(given) for name, given in variables.items()})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1-0.91", "9/100"),
        ("1 − 0,91", "9/100"),
        ("(1/2)^10", "1/1024"),
        ("(½)¹⁰", "1/1024"),
        ("2**-2*3", "3/4"),
        ("2^3^2", "512"),
        ("-2^2", "-4"),
        ("8/4/2", "1"),
        ("8-4-2", "2"),
        ("0.9*0.02/0.067", "18/67"),
        ("0.9 × 0.02 ÷ 0.067", "18/67"),
        ("0.9/1.125", "4/5"),
        ("(0.9)(0.02)/[0.018 + 0.05·0.98]", "18/67"),
        ("1.8×10^-2/6.7×10⁻²", "18/67"),
        ("33 1/3%", "1/3"),
        ("-1 1/2", "-3/2"),
        ("1/2%", "1/200"),
        ("1 / (12% - 8%)", "25"),
        ("90%/95%", "18/19"),
        ("0^0", "1"),
        ("(8/27)^(2/3)", "4/9"),
        ("(10^300)^(1/3) / 10^100", "1"),
        ("1^(10^100)", "1"),
        ("choose(10,3) / 1,000", "3/25"),
        ("choose(3, 5)", "0"),
        ("MAX(1,200,3) - min(4) + abs(-2)", "198"),
        ("(x <= N) / N", "1/60"),
        ("1 ≤ N ≤ x", "0"),
        ("2x + 1 = 61 and (x > N or x != N)", "1"),
    ],
)
def test_a_formula_has_its_exact_value(text, expected):
    found = value(text, x=30, N=60)
    assert (found, type(found)) == (Fraction(expected), Fraction)


@pytest.mark.parametrize(
    ("text", "place", "said"),
    [
        ("1 + 2/(x - 30)", "2/(x - 30)", "divides by 0"),
        ("0^-1", "0^-1", "divides by 0"),
        ("1 + 9^9^9^9", "9^9^9", "too long"),
        ("choose(10^9, 10^8)", "choose(10^9, 10^8)", "too long"),
        ("9^4000 * 9^4000", "9^4000 * 9^4000", "too long"),
        ("2^0.5", "2^0.5", "not an exact fraction"),
        ("choose(1/2, 1)", "choose(1/2, 1)", "whole numbers"),
        ("choose(4)", "choose(4)", "2 numbers"),
        ("1/X", "X", "Did you mean “x”?"),
        ("x(1 - x)", "x(1 - x)", "sign for times"),
        ("__import__(1)", "__import__(1)", "cannot be used here"),
        ("2 * (1 + x", "(", "never closed"),
        ("1 + x)", ")", "no opening bracket"),
        ("1 + * 2", "*", "needs a number before “* 2”"),
        ("1 +", "", "stops short"),
        ("1 2", "2", "needs an operator"),
        ("1 ? 2", "?", "has no meaning"),
        ("1/2(3)", "(", "where the divisor ends"),
        ("(" * 400 + "1" + ")" * 400, "(", "nested"),
        ("-" * 900 + "1", "-", "nested"),
    ],
)
def test_a_fault_is_pointed_at(text, place, said):
    with pytest.raises(FormulaError) as refusal:
        value(text, x=30)
    assert text[refusal.value.start : refusal.value.end] == place
    assert said in refusal.value.message


@pytest.mark.parametrize("text", ["1+" * 400 + "1", "1+" * 40_000, "(1<" * 15 + "1" + "<1)" * 15])
def test_too_many_steps_are_refused_before_any_is_taken(text):
    with pytest.raises(ProblemError, match="which is the limit"):
        parse(text, "formula")


def test_a_table_of_functions_works_in_another_kind_of_number():
    formula = parse("sqrt(x) / 2", "formula")
    half_root = prepare(formula, ["x"], {"/": Function(operator.truediv, 2), "sqrt": Function(math.sqrt, 1)}, float)
    assert formula.variables() == {"x"}
    assert [half_root({"x": x}) for x in (1.0, 9.0)] == [0.5, 1.5]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*"0129.,+-*/^%()[]<= x½²e", "min(", "choose(", " 1/3"]), max_size=12).map("".join))
def test_any_text_is_a_fraction_or_a_refusal(text):
    try:
        found = value(text, x=3)
    except ProblemError as refusal:
        found = refusal
    assert isinstance(found, Fraction | ProblemError)
