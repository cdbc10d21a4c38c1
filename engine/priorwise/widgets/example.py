"""A worked example: one view of a problem, drawn when the site is built. It needs no Python in the page."""

from collections.abc import Callable
from functools import partial

from priorwise.core.errors import ProblemError
from priorwise.models.rate.grid import maths as rate
from priorwise.models.rate.grid.columns import columns, stages, suits_stages
from priorwise.models.rate.grid.problem import RateProblem
from priorwise.models.rate.grid.tiles import rate_table, suits_table
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.views import pictures
from priorwise.models.update.views.bayes_table import bars, bayes_table
from priorwise.models.update.views.decision import acts_table
from priorwise.models.update.views.ledger import credence_chart, ledger
from priorwise.models.update.views.two_way_table import suits_two_way, two_way_table
from priorwise.models.update.views.urn_bars import suits_urn_bars, urn_bars
from priorwise.notation.names import unknown
from priorwise.notation.problem import read_problem
from priorwise.ui.html import Child, h, join
from priorwise.widgets.protocol import Reply, Request


def respond(request: Request) -> Reply:
    problem, title = read_problem(request.fields), request.config.get("title")
    view = request.fields.get("view", "").strip().lower()
    if isinstance(problem, RateProblem):
        content = _rate(problem, view or "columns", with_interval=bool(request.fields.get("interval")))
    else:
        content = _update(problem, view or "table")
    return Reply(join(title and h("p", title, class_="pw-title"), h("div", content, class_="pw-stack")), request.fields)


def _update(problem: UpdateProblem, view: str) -> Child:
    """A lab's table and ledger each come with a chart. Running text reads better with one thing at a time."""
    alone: dict[str, Callable[[UpdateProblem], Child]] = {"table": bayes_table, "bars": bars}
    if problem.source:
        alone |= {"ledger": ledger, "history": credence_chart}
    if suits_urn_bars(problem):
        alone |= {"urns": urn_bars}
    if suits_two_way(problem):
        alone |= {"two-by-two": two_way_table}
    if problem.acts:
        alone |= {"acts": acts_table}
    views = list(dict.fromkeys([*alone, *pictures.suited(problem)]))
    if view not in views:
        raise ProblemError("view", unknown(view, views, "views that suit this problem"))
    return alone[view](problem) if view in alone else pictures.draw(view, problem).content


def _rate(problem: RateProblem, view: str, *, with_interval: bool) -> Child:
    interval = rate.interval(problem.posterior, problem.mass) if with_interval else None
    views: dict[str, Callable[[RateProblem], Child]] = {"columns": partial(columns, interval=interval)}
    if suits_stages(problem):
        views |= {"stages": stages}
    if suits_table(problem):
        views |= {"table": rate_table}
    if view not in views:
        raise ProblemError("view", unknown(view, list(views), "views that suit this problem"))
    return views[view](problem)
