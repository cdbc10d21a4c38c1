"""Odds typed into one cell of the prior, such as 1:4."""

from priorwise.notation import prior
from priorwise.notation.numbers import is_number


def odds_typed(text: str, row: int, hypotheses: int) -> list[str] | None:
    """An entry for each hypothesis, if the text is whole odds. Of two, the hypothesis in `row` is named first."""
    typed = prior.entries(text, hypotheses)
    if not typed.odds or len(typed.cells) != hypotheses or not all(map(is_number, typed.cells)):
        return None
    return typed.cells[::-1] if (row, hypotheses) == (1, 2) else list(typed.cells)
