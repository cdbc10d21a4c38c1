"""Reads a problem with a continuous unknown, and updates on its data."""

from functools import lru_cache

from priorwise.core.errors import ProblemError, Repair
from priorwise.core.language import say
from priorwise.models.formula.continuous.bounds import read_bounds
from priorwise.models.formula.continuous.update import ContinuousUpdate
from priorwise.models.formula.evaluating.tally import OBSERVATION
from priorwise.models.formula.expectations import expectations
from priorwise.models.formula.problem import ContinuousProblem
from priorwise.models.formula.reading.formulas import read_formula
from priorwise.models.formula.reading.values import read_data
from priorwise.models.formula.weighing import no_likelihood
from priorwise.notation.arithmetic import Formula
from priorwise.notation.numbers import is_number


@lru_cache(maxsize=2)
def updated(
    unknown_text: str, prior_text: str, likelihood_text: str, data_text: str, _language: str
) -> ContinuousProblem:
    """Remembered, since dragging a range changes only the question."""
    name, ends = read_bounds(unknown_text)
    prior = _read_prior(prior_text, name)
    likelihood = read_formula(likelihood_text, "likelihood", name).formula if likelihood_text else None
    data = read_data(data_text)
    if data.size and not likelihood:
        raise no_likelihood([name], f"normal(x, {name}, 1)")
    tally = data.tally
    if data.size and likelihood and OBSERVATION not in likelihood.variables():
        tally = [(tally[0][0], data.size)]
    update = ContinuousUpdate(name, ends, prior, likelihood, tally)
    averages = expectations(update, [name], likelihood, data)
    return ContinuousProblem(
        name, ends, update.prior, update.likelihood, update.posterior, averages, data, prior, likelihood
    )


def _read_prior(text: str, name: str) -> Formula | None:
    if text.strip().lower() in {"", "flat", "uniform", "equal"} - {name}:
        return None
    if (entries := text.replace(",", " ").split())[1:] and all(map(is_number, entries)):
        message = say("A continuous unknown has no list of weights. Give its prior as a formula in {name}.", name=name)
        raise ProblemError("prior", message, [Repair(say("Make it flat"), {"prior": ""})])
    return read_formula(text, "prior", name).formula
