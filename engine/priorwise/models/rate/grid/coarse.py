"""Tells when a grid has too few points for its data."""

from priorwise.core.belief import Belief
from priorwise.core.value import to_fraction
from priorwise.models.rate.grid.problem import RateProblem

_COLUMNS_IN_A_DEVIATION = 2
"""With fewer, one column holds a fifth of the posterior, and so sways any probability that ends near it."""


def too_coarse(problem: RateProblem) -> Belief | None:
    """The posterior over every rate, where the grid's is a poor stand-in. None too where the prior has no curve."""
    if not problem.beta or not problem.data:
        return None
    from priorwise.models.unknown.maths.beta import Beta  # Kept out of the start of a grid with no data.

    curve = Beta(*problem.beta).after(*problem.counts)
    return curve if to_fraction(curve.variance()) * (problem.points - 1) ** 2 < _COLUMNS_IN_A_DEVIATION**2 else None
