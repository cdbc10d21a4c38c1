"""Reads a problem with one unknown of listed values, and updates on its data."""

from fractions import Fraction
from functools import lru_cache

from priorwise.core.errors import ProblemError
from priorwise.core.grid import Grid
from priorwise.core.language import say
from priorwise.models.formula.evaluating.points import Points
from priorwise.models.formula.evaluating.weights import Weights, possible, rescaled
from priorwise.models.formula.open_ends import open_ends
from priorwise.models.formula.problem import FormulaProblem
from priorwise.models.formula.reading.formulas import read_formula, read_prior
from priorwise.models.formula.reading.values import read_data, read_unknown
from priorwise.models.formula.weighing import Weighing
from priorwise.notation.arithmetic import Formula


@lru_cache(maxsize=2)
def updated(unknown_text: str, prior_text: str, likelihood_text: str, data_text: str, _language: str) -> FormulaProblem:
    """Remembered, since dragging a range changes only the question."""
    name, values, _, is_range = read_unknown(unknown_text)
    weights, prior, prior_formula = _prior(unknown_text, prior_text)
    evaluator = read_formula(likelihood_text, "likelihood", name) if likelihood_text else None
    data, formula = read_data(data_text), evaluator.formula if evaluator else None
    weighing = Weighing(Points.of(**{name: values}), weights, evaluator, data)
    posterior = rescaled(values, weighing.products) if data.size else prior
    problem = FormulaProblem(name, prior, posterior, weighing, data, Fraction(0), prior_formula, formula)
    if not is_range or not (prior_formula or problem.is_flat):
        return problem
    return problem._replace(open_ends=list(open_ends(name, posterior, (prior_formula, formula), data, {})))


@lru_cache(maxsize=2)
def _prior(unknown_text: str, text: str) -> tuple[Weights, Grid, Formula | None]:
    unknown = read_unknown(unknown_text)
    weights, formula = read_prior(text, unknown)
    if not any(possible(weights, len(unknown.values))):
        raise ProblemError(
            "prior", say("It is 0 for every value of {name}. At least one must be possible.", name=unknown.name)
        )
    return weights, rescaled(unknown.values, weights), formula
