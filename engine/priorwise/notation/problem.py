"""Reads a problem's fields. A lab's form, a link, a Markdown block, a file and `solve` all come through here."""

from priorwise.models.rate.grid.problem import RateProblem, read_rate_problem
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.reading.problem import read_update_problem
from priorwise.notation.fields import Fields, lab_of

__all__ = ["RateProblem", "UpdateProblem", "read_problem"]


def read_problem(fields: Fields) -> UpdateProblem | RateProblem:
    """The problem, already updated on its data. Raises `ProblemError`, and nothing else, on bad input."""
    return read_rate_problem(fields) if lab_of(fields) == "rate" else read_update_problem(fields)
