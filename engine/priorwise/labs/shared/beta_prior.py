"""Finds the beta prior of a problem about one rate."""

from typing import Any

from priorwise.models.unknown.maths.beta import Beta
from priorwise.models.unknown.problem import Group, UnknownProblem


def beta_prior(problem: UnknownProblem[Any]) -> Beta | None:
    """None for two groups, for a grid, and for a prior that is cut down to a range."""
    group: Group[Beta] = problem.groups[0]
    return group.prior if group.worth and not problem.difference else None
