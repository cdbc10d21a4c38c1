"""What the curve says, where a grid is too coarse for its data."""

from fractions import Fraction

from priorwise.core.belief import remembered
from priorwise.core.language import say
from priorwise.core.value import to_fraction
from priorwise.models.rate.grid import RateGrid
from priorwise.models.unknown.maths.beta import Beta
from priorwise.models.unknown.problem import UnknownProblem
from priorwise.models.unknown.views.summary import Summary
from priorwise.notation import write
from priorwise.ui.curves import chart, ranges
from priorwise.ui.curves.chart import Series
from priorwise.ui.html import Child, Html, h

_COLUMNS_IN_A_DEVIATION = 2
"""With fewer, one column holds a fifth of the posterior, and so sways any probability that ends near it."""


@remembered
def too_coarse(grid: RateGrid) -> Beta | None:
    """The posterior over every rate, where the grid's is a poor stand-in. None too where the prior has no curve."""
    if not grid.beta or not grid.data:
        return None
    curve = Beta(*grid.beta).after(*grid.counts)
    return curve if to_fraction(curve.variance()) * (grid.points - 1) ** 2 < _COLUMNS_IN_A_DEVIATION**2 else None


def warning(widget_id: str, problem: UnknownProblem, grid: RateGrid, *below: Child) -> Html | None:
    if not (curve := too_coarse(grid)):
        return None
    on_grid, on_curve = map(Summary(curve, problem.mass, as_percent=True).written, (grid.mean(), curve.mean()))
    value = grid.quantile(Fraction(1, 2)) if problem.below is None else problem.below
    chances = grid.below(value), curve.below(value)
    below_grid, below_curve = (write.about(each, as_percent=True) for each in chances)
    words = say(
        "They give a mean of {on_grid}, and put {below_grid} of the credence below {value}. "
        "With every rate allowed, those figures are {on_curve} and {below_curve}.",
        on_grid=on_grid,
        below_grid=below_grid,
        value=write.percent(value),
        on_curve=on_curve,
        below_curve=below_curve,
    )
    curves, shaded = [Series(say("every rate"), curve)], ranges.central_shading(curve, problem.mass, as_percent=True)
    axis, title = chart.axis_for(curves, as_percent=True), say("Rate of “{outcome}”", outcome=problem.success)
    panel = chart.panel(curves, axis, title, shaded, chart.SHORT)
    return h(
        "div",
        h(
            "p",
            h("strong", say("{points} columns are too coarse for these data.", points=write.whole(grid.points)), " "),
            words,
        ),
        chart.framed(chart.picture(panel)),
        below,
        class_="pw-coarse",
        id=f"{widget_id}-coarse",
        data_result="coarse",
    )
