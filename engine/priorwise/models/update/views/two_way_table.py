"""A problem that is a two-by-two table of counts, written out with its totals."""

from fractions import Fraction

from priorwise.core.ratio import over
from priorwise.models.update.maths.two_way import TwoWay
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.views.bayes_table import name_cell
from priorwise.notation import write
from priorwise.ui import controls
from priorwise.ui.html import Html, h


def counts_of(problem: UpdateProblem) -> TwoWay | None:
    """The urns, if they are two rows of two counts, with their totals for a prior, and at most one case is seen."""
    if not problem.urns or problem.urns.tests != (range(2),) or len(problem.hypotheses) != 2 or len(problem.data) > 1:
        return None
    table = TwoWay(problem.urns.rows)
    return table if problem.prior.probability(0) == over(table.row_total(0), table.total()) else None


def two_way_table(problem: UpdateProblem, table: TwoWay) -> Html:
    """The column that was observed, if any, is marked."""

    def cells(*counts: Fraction | int) -> list[Html]:
        return [
            h("td", write.decimal(count), class_="pw-given" if column in problem.data else None)
            for column, count in enumerate(counts)
        ]

    head = h("tr", h("td"), [h("th", name, scope="col") for name in (*problem.outcomes, "Total")])
    body = [h("tr", name_cell(problem, row), cells(*table.cells[row], table.row_total(row))) for row in (0, 1)]
    foot = h("tr", h("th", "Total", scope="row"), cells(table.column_total(0), table.column_total(1), table.total()))
    parts = (h("thead", head), h("tbody", body), h("tfoot", foot))
    return controls.scrolling("Table of counts", h("table", parts, class_="pw-table pw-counted"))
