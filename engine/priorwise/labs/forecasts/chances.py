"""The chance that each value of the unknown gives to each whole number that might be observed."""

from fractions import Fraction
from typing import NamedTuple

from priorwise.models.formula.chances import chances_of
from priorwise.models.formula.evaluating.points import Points
from priorwise.models.formula.evaluating.rounded import Evaluator
from priorwise.models.formula.problem import FormulaProblem

HIGHEST = 60
NEAR = 0.0005
"""A total this near to 1 counts as 1."""
_UNSEEN, _TAIL = 1e-3, 200
_OBSERVATIONS = [Fraction(seen) for seen in range(HIGHEST + 1)]


class Forecasts(NamedTuple):
    rows: list[list[float]]
    """For each value, its chances of 0 to `HIGHEST`."""
    undefined: list[int]
    """The observations for which the formula fails. They are given no chance."""

    def in_sight(self) -> range:
        """From the first possible observation to the last whose column could be seen."""
        tallest = list(map(max, zip(*self.rows, strict=True)))
        possible = [seen for seen, chance in enumerate(tallest) if chance] or [0, HIGHEST]
        least = _UNSEEN * max(tallest)
        last = max(seen for seen in possible if tallest[seen] >= least)
        return range(min(possible[0], HIGHEST - 1), max(last, min(possible[0] + 1, HIGHEST)) + 1)


def misses_one(chances: list[float]) -> bool:
    """Whether these add up to more than 1, or to less by more than a tail beyond `HIGHEST` could explain."""
    short, last = 1 - sum(chances), chances[-1]
    has_faded = last < _UNSEEN * max(chances)
    return short < -NEAR or (has_faded and short > NEAR + _TAIL * last)


def forecasts(problem: FormulaProblem) -> Forecasts:
    if not problem.likelihood_formula:
        return Forecasts([[0.0] * (HIGHEST + 1) for _ in problem.values], [])
    evaluator = Evaluator(problem.likelihood_formula, problem.name)
    rows = [chances_of(evaluator, Points.of(**{problem.name: [value]}), _OBSERVATIONS) for value in problem.values]
    undefined = [seen for seen, chances in enumerate(zip(*rows, strict=True)) if None in chances]
    drawn = [[0.0 if seen in undefined else chance or 0.0 for seen, chance in enumerate(row)] for row in rows]
    return Forecasts(drawn, undefined)
