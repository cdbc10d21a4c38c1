"""A problem about an unknown rate, read from its fields."""

import re
from fractions import Fraction
from math import log2
from typing import NamedTuple

from priorwise.core.distribution import Distribution
from priorwise.core.errors import ProblemError, quoted
from priorwise.core.model import Fields
from priorwise.core.ratio import Ratio, minus, times
from priorwise.models.rate.grid import maths as rate
from priorwise.models.update.maths.evidence import orders, tally
from priorwise.models.update.maths.update import ImpossibleDataError, Update, update
from priorwise.models.update.reading.problem import impossible
from priorwise.notation import cells, limits, names
from priorwise.notation.data import read_data
from priorwise.notation.fields import tidied
from priorwise.notation.numbers import is_bare, read_number, read_probability, read_whole
from priorwise.notation.prior import Prior, read_prior

POINTS = 101
OUTCOMES = ("success", "failure")
INTERVAL = Fraction(9, 10)


class RateProblem(NamedTuple):
    """A grid of rates, updated on its data. Outcome 0 is the success."""

    outcomes: tuple[str, ...]
    data: tuple[int, ...]
    counts: tuple[int, ...]
    update: Update
    mass: Fraction
    """What the interval is asked to cover."""
    below: Fraction | None
    notes: tuple[str, ...]

    @property
    def points(self) -> int:
        return len(self.update.prior)

    @property
    def prior(self) -> Distribution:
        return self.update.prior

    @property
    def posterior(self) -> Distribution:
        return self.update.posterior

    def rate(self, point: int) -> Fraction:
        return rate.rate_at(point, self.points)

    def evidence(self) -> Ratio:
        return self.update.evidence

    def evidence_any_order(self) -> Ratio:
        return times(self.update.evidence, orders(self.counts, (range(2),)))

    def predictive(self) -> list[Ratio]:
        success = rate.mean(self.posterior)
        return [success, minus(1, success)]


def read_rate_problem(fields: Fields) -> RateProblem:
    given = tidied({**fields, "lab": "rate"})
    points = read_whole(given["points"], "points") if "points" in given else POINTS
    limits.check_count("points", points, limits.HYPOTHESES, "points")
    if points < 2:
        raise ProblemError("points", "A grid needs at least 2 points, for the rates 0 and 1.")
    outcomes = read_outcomes(given)
    prior = _read_shape(given.get("prior", ""), points)
    data = read_data(given.get("data", ""), outcomes)
    counts = tally(data, 2)
    limits.check_work("data", points, len(data) * log2(points - 1) + prior.distribution.total.bit_length())
    try:
        result = update(prior.distribution, rate.flips(points, *counts))
    except ImpossibleDataError:
        # Only the two ends can be ruled out: the rate 0 by a success, and the rate 1 by a failure.
        ends = (prior.distribution.weights[0], prior.distribution.weights[-1])
        place = max(data.index(outcome) for outcome, weight in enumerate(ends) if weight)
        raise impossible(place, outcomes[data[place]], "rate") from None
    below = read_probability(given["below"], "below") if "below" in given else None
    mass = _read_mass(given["interval"].strip()) if "interval" in given else INTERVAL
    return RateProblem(outcomes, data, counts, result, mass, below, (prior.note,) if prior.note else ())


def observable(fields: Fields) -> list[str]:
    return cells.names(fields.get("outcomes", "")) or list(OUTCOMES)


def read_outcomes(fields: Fields) -> tuple[str, ...]:
    """The names of the success and the failure, from cleaned fields."""
    outcomes = observable(fields)
    if len(outcomes) != 2:
        raise ProblemError("outcomes", "Give two names, the success first, as in heads, tails.")
    return names.checked(outcomes, "outcomes", 2, "outcomes")


def _read_mass(text: str) -> Fraction:
    mass = read_number(text, "interval", "decimal")
    if mass > 1 and is_bare(text):
        mass /= 100
    if not 0 < mass <= 1:
        raise ProblemError("interval", f"{quoted(text)} is not a mass above 0 and up to 100%, such as 90%.")
    return mass


def _read_shape(text: str, points: int) -> Prior:
    shape = " ".join(text.lower().split())
    if shape in ("", "uniform", "flat", "equal"):
        return Prior(rate.uniform(points))
    if shape in ("triangle", "triangular"):
        _check_room(points, has_room=points > 2)
        return Prior(rate.triangle(points))
    if shape.startswith("beta"):
        return Prior(_read_beta(shape.removeprefix("beta"), points))
    if shape[0].isalpha():
        message = f"{quoted(text)} is not a shape. Write uniform, triangle, beta A B, or one weight for each point."
        raise ProblemError("prior", message)
    return read_prior(text, tuple(f"rate {rate.rate_at(point, points)}" for point in range(points)), "points")


def _read_beta(text: str, points: int) -> Distribution:
    terms = re.findall(r"[^\s,;()]+", text)
    values = [read_whole(term, "prior") for term in terms[:3]]
    if len(values) != 2 or min(values) < 1:
        raise ProblemError("prior", "Beta takes two whole numbers of at least 1, as in beta 2 5.")
    limits.check_work("prior", points, min(sum(values) - 2, 10 * limits.BITS) * max(1, log2(points - 1)))
    _check_room(points, has_room=points > 2 or min(values) == 1)
    return rate.beta(points, *values)


def _check_room(points: int, *, has_room: bool) -> None:
    if not has_room:
        raise ProblemError("prior", f"This shape gives all {points} points the weight 0. Use more points.")
