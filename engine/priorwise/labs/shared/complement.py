"""One minus a probability that the reader typed, written in the same style."""

from priorwise.core.errors import ProblemError
from priorwise.models.update.reading.table_faults import written_like
from priorwise.notation.numbers import read_probability


def complement(text: str) -> str | None:
    """None if the text is not a probability.

    >>> complement("30%"), complement("0.25"), complement("1/3")
    ('70%', '0.75', '2/3')
    """
    try:
        return written_like(text, 1 - read_probability(text, "likelihoods"))
    except ProblemError:
        return None
