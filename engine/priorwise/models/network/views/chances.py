"""Every value's chance, before and after the observations, in exact fractions."""

from priorwise.core.logic import Is
from priorwise.core.ratio import Ratio
from priorwise.models.network.problem import NetworkProblem
from priorwise.notation import write
from priorwise.notation.events import write_event
from priorwise.ui import controls
from priorwise.ui.html import Html, h

_LONGEST = 21


def chances_table(problem: NetworkProblem) -> Html:
    def row(value: Is) -> Html:
        after = problem.observed and _cell(problem.now(value))
        return h("tr", h("th", write_event(value), scope="row"), _cell(problem.before(value)), after)

    headings = ("Value", "Prior", "Posterior") if problem.observed else ("Value", "Chance")
    head = h("thead", h("tr", [h("th", heading, scope="col") for heading in headings]))
    rows = [row(value) for value in problem.network.all_values()]
    return controls.scrolling("The chance of each value", h("table", head, h("tbody", rows), class_="pw-table"))


def _cell(chance: Ratio) -> Html:
    exact, rounded = write.short_fraction(chance, _LONGEST), write.about(chance, as_percent=True)
    if exact is None:
        return h("td", write.about(chance, 6, as_percent=True))
    return h("td", h("span", exact, class_="pw-number"), " ", "/" in exact and h("span", rounded, class_="pw-rounded"))
