"""What the form of a likelihood shows about its observations: whether they are counted or measured."""

from collections.abc import Mapping

from priorwise.models.formula.evaluating.tally import OBSERVATION
from priorwise.models.formula.problem import FormulaProblem
from priorwise.notation.arithmetic import Call, Formula

_DENSITIES = {"normal": 1, "exponential": 1, "beta": 1, "gamma": 1}
_COUNTING = {"=": 2, "!=": 2, "binomial": 2, "poisson": 1, "choose": 2, "factorial": 1, "sum": 3}
"""How many of the first arguments of each take only separate values."""


def is_density(likelihood: Formula) -> bool:
    """Whether it names a density of the observation. One that is written out cannot be told from a chance."""
    return _is_observed_in(likelihood, _DENSITIES)


def takes_any_number(likelihood: Formula) -> bool:
    """Whether nothing in it counts the observation, or picks out some of its values."""
    return not _is_observed_in(likelihood, _COUNTING)


def has_counts(problem: object) -> bool:
    """Whether made-up data could match. It is quick, and leaves the simulation to check that chances add up to 1."""
    if not isinstance(problem, FormulaProblem) or not (formula := problem.likelihood_formula):
        return False
    whole = all(seen.denominator == 1 and seen >= 0 for seen, _ in problem.data.tally)
    return whole and not is_density(formula) and OBSERVATION in formula.variables()


def _is_observed_in(formula: Formula, leading: Mapping[str, int]) -> bool:
    """Whether the observation stands among so many leading arguments of one of these functions."""
    calls = (node for node in formula.nodes() if isinstance(node, Call))
    parts = (part for call in calls for part in call.arguments[: leading.get(call.function.lower(), 0)])
    return any(OBSERVATION in formula._replace(root=part).variables() for part in parts)
