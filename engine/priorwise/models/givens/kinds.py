"""The givens lab has two kinds of problem, givens and a table. This hands each to its own code."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, TypeAlias

from priorwise.core.errors import ProblemError, Repair
from priorwise.core.language import say
from priorwise.core.lazy import LazyModule
from priorwise.core.model import Fields
from priorwise.core.quantity import Quantity
from priorwise.core.report import Report
from priorwise.models.givens import problem as of_givens
from priorwise.models.givens.problem import GivensProblem
from priorwise.notation.event_grammar import OPENING
from priorwise.notation.typed import field_in_language

if TYPE_CHECKING:
    from priorwise.models.givens import quantities as givens_quantities
    from priorwise.models.givens import report as givens_report
    from priorwise.models.givens.tables import problem as of_table
    from priorwise.models.givens.tables import quantities as table_quantities
    from priorwise.models.givens.tables import report as table_report
    from priorwise.models.givens.tables import views as table_views
    from priorwise.models.givens.views import figures as givens_figures
else:
    givens_figures = LazyModule("priorwise.models.givens.views.figures")
    givens_quantities = LazyModule("priorwise.models.givens.quantities")
    givens_report = LazyModule("priorwise.models.givens.report")
    of_table = LazyModule("priorwise.models.givens.tables.problem")
    table_quantities = LazyModule("priorwise.models.givens.tables.quantities")
    table_views = LazyModule("priorwise.models.givens.tables.views")
    table_report = LazyModule("priorwise.models.givens.tables.report")

Problem: TypeAlias = "GivensProblem | of_table.TableProblem"

_LONGEST_LINKED = 1_000
"""A longer table goes into a link as counts."""


def read_problem(fields: Fields) -> Problem:
    if fields.get("table", "").strip():
        return of_table.read_problem(fields)
    try:
        return of_givens.read_problem(fields)
    except ProblemError:
        text = fields.get("givens", "")
        if "\n" in text.strip() and not re.search(rf"\b{OPENING}", text) and ("\t" in text or _is_table(text)):
            repair = Repair(say("Read it as a table"), {"givens": "", "table": text, "ask": ""})
            raise ProblemError("givens", say("This looks like a table, and not like givens."), [repair]) from None
        raise


def quantities(problem: Problem, fields: Fields) -> list[Quantity]:
    if isinstance(problem, GivensProblem):
        return givens_quantities.quantities(problem, fields)
    return table_quantities.quantities(problem, fields)


def report(problem: Problem) -> Report:
    return givens_report.report(problem) if isinstance(problem, GivensProblem) else table_report.report(problem)


def figures(problem: Problem, fields: Fields) -> Mapping[str, Callable[[], object]]:
    if isinstance(problem, GivensProblem):
        return givens_figures.figures(problem, fields)
    return table_views.figures(problem, fields)


def for_link(problem: Problem, fields: Fields) -> Fields:
    if isinstance(problem, GivensProblem) or len(fields["table"]) <= _LONGEST_LINKED:
        return fields
    return {**fields, "table": problem.table.text}


def statement(problem: Problem, fields: Fields) -> Sequence[str]:
    """The givens as they were typed, or a line for each cell of a table."""
    if isinstance(problem, GivensProblem):
        lines = [field_in_language("givens", fields["givens"].strip(), fields)]
    else:
        lines = table_report.statement(problem)
    if problem.observed:
        lines.append(say("Observed: {event}", event=field_in_language("data", fields["data"].strip(), fields)))
    return lines


def _is_table(text: str) -> bool:
    with suppress(ProblemError):
        return len(of_table.read_problem({"table": text}).table.counts.variables) > 1
    return False
