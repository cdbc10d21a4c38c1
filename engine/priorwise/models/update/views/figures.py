"""The figures of an update problem, for worked examples."""

from collections.abc import Callable
from functools import partial

from priorwise.core.model import Fields
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.views import pictures
from priorwise.models.update.views.bayes_table import bars, bayes_table
from priorwise.models.update.views.decision import acts_table
from priorwise.models.update.views.ledger import credence_chart, ledger
from priorwise.models.update.views.two_way_table import suits_two_way, two_way_table
from priorwise.models.update.views.urn_bars import suits_urn_bars, urn_bars
from priorwise.ui.html import Child


def figures(problem: UpdateProblem, _: Fields) -> dict[str, Callable[[], Child]]:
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
    found: dict[str, Callable[[], Child]] = {view: partial(draw, problem) for view, draw in alone.items()}
    return found | {view: partial(_content, view, problem) for view in pictures.suited(problem) if view not in found}


def _content(view: str, problem: UpdateProblem) -> Child:
    return pictures.draw(view, problem).content
