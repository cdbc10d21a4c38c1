"""What can be asked of a rate on a grid."""

from collections.abc import Callable
from functools import cache, partial

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.model import Fields, lazy
from priorwise.core.quantity import Blank, Leaders, Quantity, Teaching
from priorwise.core.ratio import Ratio
from priorwise.core.value import Approximate, Bounds, to_decimal
from priorwise.models.rate.grid import maths as rate
from priorwise.models.rate.grid.problem import RateProblem
from priorwise.models.update.quantities import bayes_quantities
from priorwise.notation import asking
from priorwise.notation.numbers import read_probability

_analyse = lazy("priorwise.models.rate.grid.teaching:analyse")


def quantities(problem: RateProblem, _: Fields) -> list[Quantity]:
    posterior = problem.posterior
    interval = cache(lambda: rate.interval(posterior, problem.mass))
    points = [str(problem.rate(point)) for point in range(problem.points)]

    def teacher(topic: str) -> Callable[..., Teaching]:
        return partial(_analyse, topic, problem)

    def ends() -> Bounds:
        return Bounds(problem.rate(interval().low), problem.rate(interval().high))

    def modes() -> Leaders:
        return Leaders([problem.rate(point) for point in posterior.modes()])

    def below() -> Ratio | None:
        return None if problem.below is None else rate.probability_below(posterior, problem.below)

    return [
        *bayes_quantities(problem, Blank("Rate", partial(_point, problem), points), teacher, keyed=False),
        Quantity(
            "mean", "Mean", "probability", lambda: rate.mean(posterior), (), partial(teacher("prediction"), 0), "mean"
        ),
        Quantity("modes", "Modes", "probability", modes, key="modes", offered=False),
        Quantity("mode", "Mode", "probability", lambda: found[0] if len(found := modes().items) == 1 else None),
        Quantity("median", "Median", "probability", lambda: problem.rate(rate.median(posterior)), key="median"),
        Quantity("interval", "Interval", "probability", ends, key="interval"),
        Quantity("interval low", "Low end of the interval", "probability", lambda: ends().low),
        Quantity("interval high", "High end of the interval", "probability", lambda: ends().high),
        Quantity(
            "interval mass", "What the interval covers", "probability", lambda: interval().mass, key="interval_mass"
        ),
        Quantity(
            "sd",
            "Standard deviation",
            "number",
            lambda: Approximate(to_decimal(rate.standard_deviation(posterior))),
            key="sd",
        ),
        Quantity("probability below", "P(rate below the threshold)", "probability", below, key="prob_below"),
        Quantity(
            "fair factor",
            "Bayes factor for the rate 1/2",
            "number",
            lambda: rate.fair_factor(problem.update),
            key="bayes_factor_fair",
        ),
    ]


def _point(problem: RateProblem, text: str) -> int:
    point = read_probability(text, asking.FIELD) * (problem.points - 1)
    if point.denominator != 1:
        raise ProblemError(asking.FIELD, f"The rate {quoted(text)} is not on the grid.")
    return point.numerator
