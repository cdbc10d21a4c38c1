"""What "predict first" asks about a rate on a grid."""

from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Prediction
from priorwise.models.rate.grid.problem import RateProblem


def prediction(problem: RateProblem, _: Draft) -> Prediction:
    return Prediction(f"the chance of “{problem.outcomes[0]}” next", problem.predictive()[0])
