"""The working of a rate on a grid."""

from collections.abc import Iterator

from priorwise.core.report import Report, Section
from priorwise.core.value import Value
from priorwise.models.rate.grid import maths as rate
from priorwise.models.rate.grid.problem import RateProblem
from priorwise.models.update.report import bayes_rows, data_results, data_section
from priorwise.notation import write


def report(problem: RateProblem) -> Report:
    headlines = [*_rate_results(problem), *data_results(problem)]
    deviation = ("Standard deviation", rate.standard_deviation(problem.posterior))
    rows = bayes_rows(problem, [problem.rate(point) for point in range(problem.points)])
    sections = [
        data_section(problem),
        Section("Results", ("Result", "Value"), [*headlines, deviation]),
        Section("Bayes table", ("Rate", "Prior", "Likelihood", "Product", "Posterior"), rows),
    ]
    return Report(sections, headlines)


def _rate_results(problem: RateProblem) -> Iterator[tuple[str, Value]]:
    posterior = problem.posterior
    interval, asked = rate.interval(posterior, problem.mass), write.percent(problem.mass)
    modes = posterior.modes()
    yield "Mean", rate.mean(posterior)
    yield from (("Mode", problem.rate(point)) for point in (modes if len(modes) <= 3 else ()))
    yield "Median", problem.rate(rate.median(posterior))
    yield f"Low end of the {asked} interval", problem.rate(interval.low)
    yield f"High end of the {asked} interval", problem.rate(interval.high)
    yield "Mass that it really covers", interval.mass
    if problem.below is not None:
        yield f"P(rate below {write.number(problem.below)})", rate.probability_below(posterior, problem.below)
    if (fair := rate.fair_factor(problem.update)) is not None:
        yield "Bayes factor for the rate 1/2", fair
