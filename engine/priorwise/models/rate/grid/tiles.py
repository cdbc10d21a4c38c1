"""The results of the rate lab, as tiles and as a Bayes table."""

from fractions import Fraction

from priorwise.core.ratio import Ratio
from priorwise.models.rate.grid import maths as rate
from priorwise.models.rate.grid.columns import peak
from priorwise.models.rate.grid.problem import RateProblem
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.views.bayes_table import MOST_ROWS, bayes_table
from priorwise.notation import write
from priorwise.ui.html import Child, Html, h
from priorwise.ui.tiles import EXACT_LENGTH, number_tile, tile, tiles, value

ASSUMPTION = "Observations are taken to be independent, given one fixed rate."


def headline(problem: RateProblem) -> str:
    when = f"After {write.count(len(problem.data), 'observation')}" if problem.data else "Before any data"
    chance = write.both(rate.mean(problem.posterior), as_percent=True)
    return f"{when}, the chance of {problem.outcomes[0]} next is {chance}."


def summary_tiles(problem: RateProblem) -> Html:
    """The mode, mean, standard deviation and chance of a success next."""
    mean, deviation = rate.mean(problem.posterior), rate.standard_deviation(problem.posterior)
    return tiles(
        _mode_tile(problem),
        tile("mean", "Mean", _share(mean), "The balance point.", exact=mean),
        tile("sd", "Standard deviation", write.about(deviation), "The spread."),
        tile("predictive", f"Chance of {problem.outcomes[0]} next", _share(mean), exact=mean),
    )


def further_tiles(problem: RateProblem, interval: rate.Interval) -> Html:
    """The median, the interval, the probability below a value, the factor for 1/2, and how probable the data were."""
    covered = h(
        "span",
        f"Whole columns, so it really covers {write.about(interval.mass, as_percent=True)}.",
        data_result="interval_mass",
        data_exact=write.short_fraction(interval.mass, EXACT_LENGTH),
    )
    return tiles(
        _rate_tile("median", "Median", problem.rate(rate.median(problem.posterior)), "The halfway column."),
        tile("interval", f"{write.percent(problem.mass)} interval", span(problem, interval), covered),
        _below_tile(problem),
        _fair_tile(problem),
        _evidence_tiles(problem),
    )


def _share(number: Ratio) -> Child:
    """Most of a grid's fractions, such as 14999/25000, say less than their percentages. Only the shortest lead."""
    if write.short_fraction(number, 7):
        return value(number, as_percent=True)
    return h("span", write.about(number, as_percent=True), class_="pw-number")


def span(problem: RateProblem, interval: rate.Interval) -> str:
    return " to ".join(write.percent(problem.rate(point)) for point in (interval.low, interval.high))


def suits_table(problem: RateProblem) -> bool:
    return problem.points <= MOST_ROWS


def rate_table(problem: RateProblem) -> Html:
    """The Bayes table of a small grid, whose rates are hypotheses like any others."""
    names = tuple(f"rate {problem.rate(point)}" for point in range(problem.points))
    listed = UpdateProblem(names, problem.outcomes, None, None, (), (), problem.update, (), (), None, 0, ())
    return h("div", bayes_table(listed), class_="pw-rate-table")


def _rate_tile(key: str, label: str, point: Fraction, note: str) -> Html:
    """A point of the grid, written as the axis writes it if that loses nothing."""
    figure = write.percent(point) if (point * 1000).denominator == 1 else value(point, as_percent=True)
    return tile(key, label, figure, note, exact=point)


def _mode_tile(problem: RateProblem) -> Html:
    modes = problem.posterior.modes()
    if len(modes) == 1:
        return _rate_tile("modes", "Mode", problem.rate(modes[0]), "The tallest column.")
    if len(modes) == 2:
        both = " and ".join(write.percent(problem.rate(point)) for point in modes)
        return tile("modes", "Modes", both, "These columns tie.")
    return tile(
        "modes", "Mode", "a tie", "All columns are level." if len(modes) == problem.points else peak(problem.posterior)
    )


def _below_tile(problem: RateProblem) -> Html | None:
    if problem.below is None:
        return None
    credence = rate.probability_below(problem.posterior, problem.below)
    return tile("prob_below", f"P(rate below {write.percent(problem.below)})", _share(credence), exact=credence)


def _fair_tile(problem: RateProblem) -> Html:
    factor, label = rate.fair_factor(problem.update), "Bayes factor for a fair coin"
    if factor is None:
        return tile("", label, None, "Use an odd number of points, so that 1/2 is on the grid.")
    return number_tile("bayes_factor_fair", label, factor, "The rate 1/2 against all the others.")


def _evidence_tiles(problem: RateProblem) -> list[Html]:
    if not problem.data:
        return []
    in_order, any_order = problem.evidence(), problem.evidence_any_order()
    if not all(problem.counts):
        return [number_tile("evidence", "P(data)", in_order)]
    return [
        number_tile("evidence", "P(data in this order)", in_order),
        number_tile("evidence_any_order", "P(data in any order)", any_order),
    ]
