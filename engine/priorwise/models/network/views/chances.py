"""Every value's chance, before and after the observations, in exact fractions."""

from priorwise.core.logic import Is
from priorwise.core.ratio import Ratio
from priorwise.models.network.problem import NetworkProblem
from priorwise.notation import write
from priorwise.notation.events import write_event
from priorwise.ui.html import Child, Html, h
from priorwise.ui.table import Row, table

_LONGEST = 21


def chances_table(problem: NetworkProblem) -> Html:
    def row(value: Is) -> Row:
        after = [_cell(problem.now(value))] if problem.observed else []
        return Row([write_event(value), _cell(problem.before(value)), *after])

    headings = ("Value", "Prior", "Posterior") if problem.observed else ("Value", "Chance")
    return table("The chance of each value", headings, [row(value) for value in problem.network.all_values()])


def _cell(chance: Ratio) -> Child:
    exact, rounded = write.short_fraction(chance, _LONGEST), write.about(chance, as_percent=True)
    if exact is None:
        return h("span", write.about(chance, 6, as_percent=True), class_="pw-number")
    return [h("span", exact, class_="pw-number"), " ", "/" in exact and h("span", rounded, class_="pw-rounded")]
