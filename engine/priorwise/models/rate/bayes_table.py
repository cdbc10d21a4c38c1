"""The Bayes table of a small grid, whose rates are hypotheses like any others."""

from priorwise.core.language import say
from priorwise.models.rate.grid import RateGrid
from priorwise.ui.bayes_table import table_of
from priorwise.ui.html import Html


def bayes_table(grid: RateGrid) -> Html:
    return table_of(grid.update, {point: say("rate {rate}", rate=rate) for point, rate in enumerate(grid.values)})
