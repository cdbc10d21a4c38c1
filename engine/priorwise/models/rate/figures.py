"""The figures of a rate, for worked examples. A grid's are drawn as the coin's lab draws them."""

from collections.abc import Callable
from functools import partial

from priorwise.core.model import Fields
from priorwise.models.rate.bayes_table import bayes_table
from priorwise.models.rate.column_chart import columns, stages, suits_stages
from priorwise.models.rate.grid import grid_of
from priorwise.models.rate.lab import DESIGN
from priorwise.models.unknown.lab import figures_of
from priorwise.models.unknown.problem import UnknownProblem
from priorwise.ui.bayes_table import MOST_ROWS
from priorwise.ui.html import Child


def figures(problem: UnknownProblem, fields: Fields) -> dict[str, Callable[[], Child]]:
    found: dict[str, Callable[[], Child]] = {}
    if grid := grid_of(problem):
        found["columns"] = partial(columns, grid, problem.below, problem.mass if fields.get("interval") else None)
        if suits_stages(grid):
            found["stages"] = partial(stages, grid)
        if grid.points <= MOST_ROWS:
            found["table"] = partial(bayes_table, grid)
    return figures_of(DESIGN, problem, fields) | found
