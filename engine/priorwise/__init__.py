"""Exact Bayesian updating.

>>> solve(outcomes="red blue", likelihoods="3/4 1/4; 1/4 3/4", data="red*2")["posterior"]
[Fraction(9, 10), Fraction(1, 10)]
"""

from priorwise.core.errors import ProblemError
from priorwise.notation.fields import check_names
from priorwise.notation.results import Results, results_of
from priorwise.notation.solution import solution_of
from priorwise.notation.structured import as_text

__all__ = ["ProblemError", "Results", "solve"]


def solve(**fields: object) -> Results:
    """The exact results of the problem with these fields. Raises `ProblemError` on bad input.

    A field is text as it would be typed into a lab, or a number, a list of items or of rows, or a mapping by name.
    """
    check_names(fields)
    return results_of(solution_of({name: as_text(name, value) for name, value in fields.items()}))
