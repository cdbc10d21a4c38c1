"""A worked example: one view of a problem, drawn when the site is built. It needs no Python in the page."""

from functools import partial
from typing import cast

from priorwise.core.errors import ProblemError
from priorwise.labs import SIMULATE
from priorwise.notation.names import unknown
from priorwise.notation.solution import solution_of
from priorwise.ui.answers import answer_tiles
from priorwise.ui.controls import heading
from priorwise.ui.html import Child, h, join
from priorwise.widgets.frame.choosing import simulator
from priorwise.widgets.protocol import Reply, Request


def respond(request: Request) -> Reply:
    solution, title = solution_of(request.fields), request.fields.get("title") or request.config.get("title")
    figures = dict(solution.model.figures(solution.problem, request.fields))
    view = request.fields.get("view", "").strip().lower() or next(iter(figures))
    if view == SIMULATE and solution.model.lab().simulates(solution.problem):
        figures[view] = partial(simulator(solution).figure, solution.problem, request.fields.get("at", ""))
    if view not in figures:
        raise ProblemError("view", unknown(view, list(figures), "views that suit this problem"))
    content = h("div", cast(Child, figures[view]()), answer_tiles(solution.answers), class_="pw-stack")
    return Reply(join(heading(title, request.fields.get("story")), content), request.fields)
