"""Finds where a range of values stops only because it had to stop somewhere, with the posterior still far from 0."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from priorwise.core.errors import ProblemError
from priorwise.core.grid import Grid
from priorwise.models.formula.evaluating.points import Points
from priorwise.models.formula.evaluating.rounded import Evaluator
from priorwise.models.formula.evaluating.weights import as_floats
from priorwise.models.formula.traits import is_density
from priorwise.models.unknown.lists import Listed
from priorwise.notation.arithmetic import Formula

_FEWEST_VALUES = 5
_FAR_FROM_0 = Fraction(1, 100)
"""Of the posterior's peak."""


def open_ends(
    name: str, posterior: Grid, formulas: Sequence[Formula | None], data: Listed, others: Mapping[str, Fraction]
) -> Iterator[Fraction]:
    """The ends of a range that could have gone on. `others` has a likely value of any other unknown.

    An end is natural if it is within a step of 0, or of 1 for a share, or if the `formulas` rule out the next value.
    """
    values, weights = posterior.values, posterior.credence.weights
    seen = [each for each, _ in data.tally]
    if len(values) < _FEWEST_VALUES or not seen:
        return
    is_share = values[0] >= 0 and values[-1] <= 1
    for end, inner in ((0, 1), (-1, -2)):
        beyond = 2 * values[end] - values[inner]
        is_natural = values[end] * beyond <= 0 or (is_share and beyond >= 1)
        if not is_natural and weights[end] >= _FAR_FROM_0 * max(weights):
            point = Points.of(**{each: [value] for each, value in {**others, name: beyond}.items()})
            if all(_allows(formula, point, seen) for formula in formulas if formula):
                yield values[end]


def _allows(formula: Formula, point: Points, seen: Sequence[Fraction]) -> bool:
    """A chance above 1 is as impossible as one of 0."""
    evaluator = Evaluator(formula, *point.names)
    try:
        found = evaluator.across(point, seen)
    except ProblemError:
        return False
    is_chance = evaluator.observes and not is_density(formula) and all(each.denominator == 1 for each in seen)
    return all(found.coefficients) and not (is_chance and max(as_floats(found)) > 1)
