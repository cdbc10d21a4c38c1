"""Reads a problem with two unknowns, and updates on its data."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from priorwise.core.errors import ProblemError, Repair, quoted
from priorwise.core.language import say
from priorwise.models.formula.evaluating.points import Points
from priorwise.models.formula.evaluating.products import products
from priorwise.models.formula.evaluating.weights import Weights, equal_weights, possible
from priorwise.models.formula.joint.pairs import Pairs
from priorwise.models.formula.open_ends import open_ends
from priorwise.models.formula.problem import JointProblem, Margin
from priorwise.models.formula.reading.formulas import read_formula
from priorwise.models.formula.reading.values import FIELD, Unknown, read_data, read_unknown
from priorwise.models.formula.weighing import Weighing
from priorwise.notation import write
from priorwise.notation.arithmetic import Formula

MOST_PAIRS = 25_000


@lru_cache(maxsize=2)
def updated(
    unknown_texts: tuple[str, ...], prior_text: str, likelihood_text: str, data_text: str, _language: str
) -> JointProblem:
    unknowns = _read_unknowns(unknown_texts)
    points, weights, prior, prior_formula = _prior(unknown_texts, prior_text)
    evaluator = read_formula(likelihood_text, "likelihood", *points.names) if likelihood_text else None
    data, formula = read_data(data_text), evaluator.formula if evaluator else None
    weighing = Weighing(points, weights, evaluator, data)
    posterior = Pairs(points, weighing.shares) if data.size else prior
    likeliest = posterior.modes()[0]

    def margin(side: int) -> Margin:
        name, _, _, is_range = unknowns[side]
        belief, other = posterior.margins[side], {points.names[1 - side]: likeliest[1 - side]}
        ends = list(open_ends(name, belief, (prior_formula, formula), data, other)) if is_range else []
        return Margin(name, prior.margins[side], belief, ends)

    return JointProblem((margin(0), margin(1)), posterior, weighing, data, Fraction(0), prior_formula, formula)


def _read_unknowns(texts: Sequence[str]) -> list[Unknown]:
    if len(texts) > 2:
        raise ProblemError(
            FIELD, say("There are {count} unknowns, and the limit is two.", count=write.whole(len(texts)))
        )
    if any(re.search("[<>≤≥]", text) for text in texts):
        raise ProblemError(
            FIELD, say("With two unknowns, list the values of each, as in m = 0..20 by 0.2; s = 1..5 by 0.1.")
        )
    first, second = map(read_unknown, texts)
    if first.name == second.name:
        raise ProblemError(
            FIELD, say("Both unknowns are called {name}. Give each its own name.", name=quoted(first.name))
        )
    if (pairs := len(first.values) * len(second.values)) > MOST_PAIRS:
        message = say(
            "These values make {count} pairs, and the limit is {limit}. Use about 100 values of each.",
            count=write.whole(pairs),
            limit=write.whole(MOST_PAIRS),
        )
        raise ProblemError(FIELD, message)
    return [first, second]


@lru_cache(maxsize=2)
def _prior(unknown_texts: tuple[str, ...], text: str) -> tuple[Points, Weights, Pairs, Formula | None]:
    points = Points.of(**{unknown.name: unknown.values for unknown in map(read_unknown, unknown_texts)})
    first, second = points.names
    if not text or (text.lower() == "flat" and text not in points.names):
        equal = equal_weights(points.size)
        return points, equal, Pairs(points, equal), None
    if re.fullmatch(r"[^\s,;]+(?:[\s,;]+[\d.][^\s,;]*)+", text) and not re.search(r"[^\W\d]|[*+^]", text):
        message = say(
            "With two unknowns, the prior is a formula in {first} and {second}, such as 1/{second}.",
            first=first,
            second=second,
        )
        raise ProblemError("prior", message, [Repair(say("Make them all equal"), {"prior": ""})])
    evaluator = read_formula(text, "prior", first, second)
    weights = products(evaluator, points)
    if not any(possible(weights, points.size)):
        message = say(
            "It is 0 for every pair of {first} and {second}. At least one must be possible.", first=first, second=second
        )
        raise ProblemError("prior", message)
    return points, weights, Pairs(points, weights), evaluator.formula
