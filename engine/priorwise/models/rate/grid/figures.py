"""The figures of a rate on a grid, for worked examples."""

from collections.abc import Callable
from functools import partial

from priorwise.core.model import Fields
from priorwise.models.rate.grid import maths as rate
from priorwise.models.rate.grid.columns import columns, stages, suits_stages
from priorwise.models.rate.grid.problem import RateProblem
from priorwise.models.rate.grid.tiles import rate_table, suits_table
from priorwise.ui.html import Child


def figures(problem: RateProblem, fields: Fields) -> dict[str, Callable[[], Child]]:
    interval = rate.interval(problem.posterior, problem.mass) if fields.get("interval") else None
    found: dict[str, Callable[[], Child]] = {"columns": partial(columns, problem, interval=interval)}
    if suits_stages(problem):
        found["stages"] = partial(stages, problem)
    if suits_table(problem):
        found["table"] = partial(rate_table, problem)
    return found
