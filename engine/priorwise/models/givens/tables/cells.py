"""What both layouts of a table have in their cells: amounts, names and totals."""

import re
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say, to_say
from priorwise.models.givens.tables.counts import Counts
from priorwise.notation import limits, write
from priorwise.notation.numbers import Comma, read_number
from priorwise.notation.table.entries import digits_of, tidy
from priorwise.study.terms import Form, as_decimal, as_fraction, as_percent

FIELD = "table"
MOST_VALUES = 1_000
MOST_DIGITS = 100
NO_NUMBER = to_say("This has no number. Fill it in, with 0 for none.")
UNNAMED = ("row", "column")
"""The variables of a two-way table that does not name them."""


class ReadTable(NamedTuple):
    """A table, as it was read."""

    counts: Counts
    form: Form
    """How it writes its amounts."""
    is_two_way: bool
    text: str
    """Its shortest form, which has no second reading."""
    said: str

    @property
    def has_counts(self) -> bool:
        return self.form is as_count


def as_count(amount: object) -> str:
    return write.whole(int(amount)) if isinstance(amount, Fraction) else str(amount)


def name_of(cell: str) -> str:
    name = tidy(cell).replace('"', "'")
    limits.check_count(FIELD, len(name), limits.NAME_LENGTH, "characters in a name")
    return name


def amounts_in(cells: Iterable[str], where: Callable[[str], str]) -> tuple[dict[str, Fraction], Form]:
    """The amount in each of these cells, and how they are written. `where` says where a cell first stands."""
    texts = {cell: tidy(cell) for cell in dict.fromkeys(cells)}
    # The mark in 1,000 parts thousands, unless other cells show that the table has decimals.
    has_decimals = any(re.search(r"%|^0?[.,]|[.,](?!\d{3}(?!\d))\d", cell.strip()) for cell in texts)
    amounts = {}
    for cell, text in texts.items():
        try:
            amounts[cell] = _amount(text, "decimal" if has_decimals else "thousands")
        except ProblemError as error:
            raise ProblemError(FIELD, error.message).at(where(cell)) from None
    return amounts, _form("".join(texts), {amount.denominator for amount in amounts.values()})


def _amount(text: str, comma: Comma) -> Fraction:
    if not text:
        raise ProblemError(FIELD, say(NO_NUMBER))
    if not digits_of(text):
        raise ProblemError(FIELD, say("{name} is not a count or a probability.", name=quoted(text)))
    if (amount := read_number(text, FIELD, comma)) < 0:
        raise ProblemError(FIELD, say("{name} is below 0.", name=quoted(text)))
    return amount


def _form(typed: str, denominators: set[int]) -> Form:
    if limits.denominator_bits(FIELD, denominators, 1) > 4 * MOST_DIGITS:
        raise ProblemError(FIELD, say("The exact answers would be too long to work out quickly. Use rounder numbers."))
    return (
        as_percent if "%" in typed else as_count if denominators <= {1} else as_fraction if "/" in typed else as_decimal
    )


def check_total(counts: Counts, form: Form) -> None:
    """Numbers that are not whole are probabilities, or else percentages with no sign."""
    if not counts.total:
        raise ProblemError(FIELD, say("Every number in the table is 0."))
    if form is not as_count and counts.total != 1 and not (form is as_decimal and counts.total == 100):
        message = say(
            "The numbers add up to {total}. A table holds whole counts, or joint probabilities that add"
            " up to 1. Put conditional probabilities among the givens.",
            total=write.not_one(counts.total, as_percent=form is as_percent),
        )
        raise ProblemError(FIELD, message)


def in_full(amount: Fraction, form: Form) -> str:
    """Text that reads back as exactly this amount."""
    short = write.ungrouped(form, amount)
    return short if digits_of(short) and _amount(short, "decimal") == amount else write.fraction(amount)


def csv_line(cells: Iterable[str]) -> str:
    return ",".join(f'"{cell}"' if re.search("[,;|]", cell) else cell for cell in cells)


def check_distinct(names: Sequence[str]) -> None:
    if not all(names):
        raise ProblemError(FIELD, say("A row or a column has no name. Give it one."))
    if twice := next((name for place, name in enumerate(names) if name in names[:place]), None):
        message = say("Two rows or two columns are both called {name}. Give each its own name.", name=quoted(twice))
        raise ProblemError(FIELD, message)
