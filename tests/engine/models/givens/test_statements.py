"""Sums of probabilities and independence, against distributions that are written out case by case."""

import random
import re
from fractions import Fraction
from itertools import product
from math import prod

import pytest

from priorwise import ProblemError, solve
from priorwise.models.givens import bets
from priorwise.models.givens.problem import read_problem
from priorwise.models.givens.quantities import asked
from priorwise.models.givens.teaching import teach
from priorwise.models.givens.working import working


def answer(givens, ask):
    (found,) = solve(lab="givens", givens=givens, ask=ask)["answers"]
    return " to ".join(map(str, found)) if isinstance(found, list) else str(found)


@pytest.mark.parametrize(
    "said",
    [
        "A and B are independent",
        "Assume that the events A and B are independent of each other.",
        "A, B independent",
        "Independent: A, B",
        "they are independent",
        "B is independent of A",
        "not A and B' are statistically independent events",
        "A ⊥ B",
        "P(A and B) = P(A)P(B)",
        "P(A) × P(B) = P(A ∩ B)",
        r"$P(A \cap B) = P(A) \cdot P(B)$",
        "P(B | A) = P(B)",
        "P(A | B) = P(A)",
        "P(B | A) = P(B | not A)",
    ],
)
def test_independence_is_read_as_people_write_it(said):
    assert answer(f"P(A) = 0.4\nP(A or B) = 0.7\n{said}", "P(B)") == "1/2"


@pytest.mark.parametrize(
    ("givens", "ask", "expected"),
    [
        ("P(A) = 2 * P(B); P(A and B) = 0; P(A or B) = 0.6", "P(A)", "2/5"),
        ("P(A) + P(B) = 0.9, P(A) = 1/2 P(B)", "P(A)", "3/10"),
        ("P(A) = 1 - P(B); P(B) = 30%", "P(A)", "7/10"),
        ("P(A) = P(B) = P(C); A, B and C are mutually exclusive; P(A or B or C) = 0.9", "P(A)", "3/10"),
        ("P(A) = 2P(B); P(B) = 3P(C); A, B and C are mutually exclusive and exhaustive", "P(A)", "3/5"),
        ("A and B are exhaustive; P(A) = 0.7; P(B) = 0.6", "P(A and B)", "3/10"),
        ("A, B and C are equally likely, disjoint and exhaustive", "P(C)", "1/3"),
        ("A is twice as likely as B; P(A) + P(B) = 0.9", "P(A)", "3/5"),
        ("A is 1.5 times as likely as B, and P(B) = 0.2", "P(A)", "3/10"),
        ("A is half as likely as B; P(B) = 0.2", "P(A)", "1/10"),
        ("P(A) = ½P(B); P(B) = 0.4", "P(A)", "1/5"),
        ("P(A) = 0.3; P(B) = 0.4; A implies B", "P(A | B)", "3/4"),
        ("P(A) = 0.3; P(B) = 0.4; A ⊂ B", "P(B | A)", "1"),
        ("P(A) = 2P(B) = 3P(C) = 0.6", "P(C)", "1/5"),
        ("P(B) <= P(A); P(B) = 0.3", "P(A)", "3/10 to 1"),
        ("P(A | C) = 2 P(B | C); P(B | C) = 0.1", "P(A | C)", "1/5"),
        ("A and B are independent events with P(A) = 0.4 and P(B) = 0.5.", "P(A or B)", "7/10"),
        ("P(A) = 0.4, P(B) = 0.5, and A and B are independent", "P(A | B)", "2/5"),
        ("P(A) = 0.4; A and B are independent", "P(A and B)", "0 to 2/5"),
        ("P(A) = 0.5; P(A, B) = 0.2; P(A, C) = 0.1; A, B and C are independent", "P(A, B, C)", "1/25"),
        ("P(A) = P(B) = P(C) = 1/2; A, B and C are pairwise independent", "P(A, B, C)", "0 to 1/4"),
        ("P(A) = P(B) = P(C) = 1/2; P(A, B, C) = P(A)P(B)P(C)", "P(A, B)", "1/8 to 1/2"),
        ("P(X = a) = .2; P(X = b) = .8; P(Y = u) = .4; X and Y are independent", "P(b, u)", "8/25"),
        (
            "P(F) = .1; P(B | F) = .9; P(B | ~F) = .2; P(S | F) = .8; P(S | ~F) = .1\n"
            "B and S are conditionally independent given F and given not F",
            "P(F | B, S)",
            "4/5",
        ),
    ],
)
def test_an_exercise_goes_in_as_it_is_stated(givens, ask, expected):
    assert answer(givens, ask) == expected


@pytest.mark.parametrize(
    ("givens", "said"),
    [
        ("P(A or B) = 0.7\nA and B are independent", "Line 2, .* product of P.A. and P.B., which the other givens do"),
        ("P(A) = 0.5; A, B and C are independent", "product of P.B. and P.C."),
        ("P(A | B) = P(A | C)", "different conditions"),
        ("P(A) = 0.4; A and B are not independent", "Leave it out"),
        ("P(A) = 0.4; A is independent of B and C", "brackets"),
        ("P(A) = 0.4; A and B are conditionally independent", "given C"),
        ("P(A) / P(B) = 2", "Multiply out"),
        ("P(A)^2 = 1/4", "only be added"),
        ("P(A) = 2 P(B) apples", "cannot be read"),
        ("P(A) = P(A) + 0.1", "cancel out"),
        ("P(A) > P(B)", "“>=”"),
        ("P(A) = 1; P(B) = 0; P(A | B) = P(A)", "supposes that it can be"),
    ],
)
def test_a_refusal_says_why(givens, said):
    with pytest.raises(ProblemError, match=f"givens: .*{said}"):
        solve(lab="givens", givens=givens)


def test_a_network_takes_no_statement():
    with pytest.raises(ProblemError, match="against a number"):
        solve(lab="network", givens="P(A) = 0.2; P(B) = 2 * P(A)")


def drawn(chance):
    """Givens that are true of three independent events, and the chance of any event by adding up its cases."""
    own = {name: Fraction(chance.randint(1, 9), 10) for name in "ABC"}
    cases = [dict(zip("ABC", values, strict=True)) for values in product((True, False), repeat=3)]

    def of(event):
        holding = (case for case in cases if eval(event, {}, case))
        return sum(prod(own[name] if case[name] else 1 - own[name] for name in own) for case in holding)

    a, b, c = chance.sample("ABC", 3)
    second, third = chance.choice([f"{a} or {b}", f"{a} and not {b}", b]), chance.choice([f"{b} or {c}", c])
    times = chance.randint(2, 5)
    last = chance.choice([f"P({third}) = {of(third)}", f"{times} * P({c}) - P({a}) = {times * of(c) - of(a)}"])
    givens = [f"P({a}) = {of(a)}", f"P({second}) = {of(second)}", last, "A, B and C are independent"]
    return chance.sample(givens, 4), of


def test_answers_are_those_of_the_cases():
    chance = random.Random(1)
    for _ in range(60):
        givens, of = drawn(chance)
        expected = of("(A or not B) and (B or C)") / of("B or C")
        assert answer("\n".join(givens), "P(A or not B | B or C)") == str(expected)


def test_what_is_said_to_clash_does_and_its_bets_lose():
    chance = random.Random(2)
    for _ in range(60):
        givens, of = drawn(chance)
        event = chance.choice(["A and B", "A or B or C", "B and not C"])
        givens.insert(chance.randint(0, 4), f"P({event}) = {of(event) * Fraction(9, 10)}")
        problem = read_problem({"givens": "\n".join(givens)})
        named = "\n".join(givens[each.line - 1] for each in problem.clashing)
        assert read_problem({"givens": f"{named}\nP(A or B or C) >= 0"}).clash
        assert all(outcome.total < 0 for outcome in bets.outcomes(problem))


def test_a_clash_names_the_givens_that_independence_relies_on():
    problem = read_problem({"givens": "P(A) = 0.4; P(C) = 0.2; P(B) = 0.5; P(A and B) = 0.3; A and B are independent"})
    assert bets.clashing(problem) == (
        "P(A) = 0.4, P(B) = 0.5, P(A and B) = 0.3 and “A and B are independent” cannot all be true."
    )
    assert bets.bet_sentences(problem, problem.clash)[-1] == (
        "With P(A) = 2/5, this says that P(A and B) = 2/5 × P(B). The bet is free. "
        "You pay out £100 if “A and B” is true. You win £40 if “B” is true."
    )
    assert {outcome.total for outcome in bets.outcomes(problem)} == {-10}


@pytest.mark.parametrize(
    ("givens", "ask", "step"),
    [
        ("P(A) = 0.4; P(A or B) = 0.7; A and B are independent", "P(B)", "P(A and B) = P(A) × P(B) = 0.4 × x = 0.4x"),
        ("P(A) = 0.4; P(B) = 0.5; A ⊥ B", "P(A or B)", "P(A and B) = P(A) × P(B) = 0.4 × 0.5 = 0.2"),
        ("P(A) = 2 * P(B); P(A) = 0.3", "P(B)", "P(B) = P(A) ÷ 2 = 0.3 ÷ 2 = 0.15"),
        ("P(A) + P(B) = 0.9; P(A) = 0.3", "P(B)", "P(B) = 0.9 − P(A) = 0.9 − 0.3 = 0.6"),
    ],
)
def test_a_step_cites_the_statement_that_it_uses(givens, ask, step):
    problem = read_problem({"givens": givens, "ask": ask})
    (chance,) = asked(problem)
    (cited,) = [line for line in working(problem, chance) if re.match("Use the given “", line.reason)]
    assert cited.equation == step
    mistakes, filled = teach(problem, None, chance)
    assert str(filled.answer.formula.value) == answer(givens, ask)
    assert "independent" not in [mistake.rule for mistake in mistakes]


def test_a_variable_called_y_is_not_taken_for_yes():
    with pytest.raises(ProblemError, match="could be a variable"):
        answer("P(X = 1) = 0.3; P(Y = 1) = 0.4; X and Y are independent", "P(X = Y)")
