"""What typing in one cell of the prior does to the whole column. The cell takes what the field takes, such as 1:4."""

from priorwise.core.errors import ProblemError
from priorwise.notation import prior
from priorwise.notation.numbers import is_number, read_number
from priorwise.notation.prior import Entries


def with_typed(column: Entries, row: int, text: str) -> Entries:
    """The column once `text` is typed into this row. A probability is never taken for one term of odds."""
    size = len(column.cells)
    if odds := odds_typed(text, row, size):
        return Entries(odds, odds=True)
    if text.isalpha() and not prior.entries(text, size).cells:
        return Entries([""] * size)
    return Entries([*column.cells[:row], text, *column.cells[row + 1 :]], column.odds and not _is_probability(text))


def odds_typed(text: str, row: int, hypotheses: int) -> list[str] | None:
    """An entry for each hypothesis, if the text is whole odds. Of two, the hypothesis in `row` is named first."""
    typed = prior.entries(text, hypotheses)
    if not typed.odds or len(typed.cells) != hypotheses or not all(map(is_number, typed.cells)):
        return None
    return typed.cells[::-1] if (row, hypotheses) == (1, 2) else list(typed.cells)


def _is_probability(text: str) -> bool:
    try:
        return 0 < read_number(text, "prior") < 1
    except ProblemError:
        return False
