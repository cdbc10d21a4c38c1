"""Reads the prior and the data of a rate on a grid."""

from fractions import Fraction
from itertools import chain, repeat, starmap
from math import log2

from priorwise.core.bayes import ImpossibleDataError, impossible
from priorwise.core.distribution import Distribution
from priorwise.core.errors import ProblemError, Repair, read_as
from priorwise.core.language import say
from priorwise.core.model import Fields
from priorwise.models.rate import POINTS
from priorwise.models.rate.data import read_runs
from priorwise.models.rate.grid import BetaTerms, RateGrid, flips, rates
from priorwise.models.unknown.named_priors import BETA, JEFFREYS, TRIANGLE, UNIFORM, NamedPrior, is_named, read_named
from priorwise.models.unknown.problem import shown_outcome
from priorwise.notation import limits, write
from priorwise.notation.numbers import read_whole
from priorwise.notation.prior import Prior, entries, read_prior


def read_grid(given: Fields, outcomes: tuple[str, ...]) -> tuple[RateGrid, str]:
    """The posterior, and any note on how the prior was read."""
    points = _read_points(given)
    prior, beta = _read_shape(given.get("prior", ""), points)
    runs = read_runs(given.get("data", ""), outcomes, limits.TOTAL)
    if sum(times for _, times in runs) > limits.OBSERVATIONS:
        message = say(
            "There are more than {most} observations, which is the limit on a grid.",
            most=write.whole(limits.OBSERVATIONS),
        )
        raise ProblemError("data", message, [_use_the_curve()])
    data = tuple(chain.from_iterable(starmap(repeat, runs)))
    limits.check_work("data", points, len(data) * log2(points - 1) + prior.distribution.total.bit_length())
    try:
        return RateGrid(prior.distribution, beta, outcomes, data), prior.note
    except ImpossibleDataError:
        # Only the two ends can be ruled out: the rate 0 by a success, and the rate 1 by a failure.
        ends = (prior.distribution.weights[0], prior.distribution.weights[-1])
        place = max(data.index(outcome) for outcome, weight in enumerate(ends) if weight)
        raise impossible(place, shown_outcome(outcomes[data[place]]), "rate") from None


def _use_the_curve() -> Repair:
    return Repair(say("Use the curve, not a grid"), {"points": "", "view": ""})


def _read_points(given: Fields) -> int:
    """Where `points` is left out, a list of weights says how many there are."""
    prior = given.get("prior", "").strip()
    if "points" in given:
        points = read_whole(given["points"], "points")
    elif is_named(prior):
        points = POINTS
    elif (points := len(weights := entries(prior, None).cells)) < 3:
        repairs = read_as("prior", f"beta {' '.join(weights)}") if points == 2 else []
        raise ProblemError(
            "prior", say("Name the prior's shape, as in beta 2 5, or give a weight for each point."), repairs
        )
    limits.check_count("points", points, limits.HYPOTHESES, "points")
    if points < 2:
        raise ProblemError("points", say("A grid needs at least 2 points, for the rates 0 and 1."))
    return points


def _read_shape(text: str, points: int) -> tuple[Prior, BetaTerms | None]:
    if not is_named(text):
        names = tuple(say("rate {rate}", rate=rate) for rate in rates(points))
        return read_prior(text, names, on_a_grid=True), None
    match read_named(text, (UNIFORM, TRIANGLE, BETA, JEFFREYS)):
        case NamedPrior("beta", (a, b)):
            return Prior(_beta(a, b, points)), (a, b)
        case NamedPrior("uniform", (low, high)):
            return Prior(_within(low, high, points)), (Fraction(1), Fraction(1)) if high - low == 1 else None
    _check_room(points, has_room=points > 2)
    return Prior(Distribution(min(point, points - 1 - point) for point in range(points))), None


def _within(low: Fraction, high: Fraction, points: int) -> Distribution:
    weights = [1] * points if high - low == 1 else [int(low <= rate <= high) for rate in rates(points)]
    _check_room(points, has_room=any(weights))
    return Distribution(weights)


def _beta(a: Fraction, b: Fraction, points: int) -> Distribution:
    """The shape that a-1 successes and b-1 failures would give a uniform prior."""
    if a.denominator != 1 or b.denominator != 1:
        message = say("On a grid, beta takes two whole numbers of at least 1, as in beta 2 5.")
        raise ProblemError("prior", message, [_use_the_curve()])
    limits.check_work("prior", points, min(float(a + b - 2), 10 * limits.BITS) * max(1, log2(points - 1)))
    _check_room(points, has_room=points > 2 or min(a, b) == 1)
    return Distribution(flips(points, int(a) - 1, int(b) - 1).numerators)


def _check_room(points: int, *, has_room: bool) -> None:
    if not has_room:
        raise ProblemError(
            "prior", say("This shape gives all {points} points the weight 0. Use more points.", points=points)
        )
