"""What both layouts of a table have in their cells: amounts, names and totals."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import ENGLISH, say, speaking
from priorwise.models.givens.tables.counts import Counts
from priorwise.notation import limits, write
from priorwise.notation.numbers import Comma, read_number
from priorwise.notation.table.choices import Choices, one_of, question
from priorwise.notation.table.entries import digits_of, tidy
from priorwise.notation.table.margins import is_called_margin
from priorwise.study.terms import Form, as_decimal, as_fraction, as_percent

FIELD = "table"
MOST_VALUES = 1_000
MOST_DIGITS = 100
UNNAMED = ("row", "column")
"""The variables of a two-way table that does not name them."""
TOTAL = re.compile(r"(?i)(?:(?:row|col(?:umn)?|grand|sub) ?)?totals?\W*|sums?|σ")
"""The name of a row or a column that cannot be data."""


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


def comma_of(cells: Iterable[str]) -> Comma:
    """The mark in 1,000 parts thousands, unless other cells show that the table has decimals."""
    has_decimals = any(re.search(r"%|^0?[.,]|[.,](?!\d{3}(?!\d))\d", cell.strip()) for cell in cells)
    return "decimal" if has_decimals else "thousands"


def amount_of(cell: str, where: str, comma: Comma) -> Fraction:
    """`where` names the cell."""
    text = tidy(cell)
    if not text:
        raise ProblemError(FIELD, say("This is blank. Write 0 for none.")).at(where)
    if not digits_of(text):
        raise ProblemError(FIELD, say("{name} is not a count or a probability.", name=quoted(text))).at(where)
    try:
        amount = read_number(text, FIELD, comma)
    except ProblemError as error:
        raise ProblemError(FIELD, error.message).at(where) from None
    if amount < 0:
        raise ProblemError(FIELD, say("{name} is below 0.", name=quoted(text))).at(where)
    return amount


def form_of(cells: Iterable[str], amounts: Iterable[Fraction]) -> Form:
    typed, denominators = "".join(cells), {amount.denominator for amount in amounts}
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


@speaking(ENGLISH)
def in_full(amount: Fraction, form: Form) -> str:
    """Text that reads back as exactly this amount."""
    short = form(amount).replace(",", "")
    return short if digits_of(short) and amount_of(short, "", "decimal") == amount else write.fraction(amount)


def csv_line(cells: Iterable[str]) -> str:
    return ",".join(f'"{cell}"' if re.search("[,;|]", cell) else cell for cell in cells)


def sounds_like_margin(name: str) -> bool:
    return not name or is_called_margin(name) or bool(re.fullmatch(r"[Ppf]\w*\(.*\)", name))


def is_summary(name: str, choices: Choices) -> bool:
    """Asks about a row or a column that could be a total, unless the reader has said."""
    if choice := one_of(choices, "summary rows", ("drop", "keep")):
        return choice == "drop"
    answers = {"drop": say("Leave it out"), "keep": say("It is data")}
    message = say("{name} could be a total or an average, and not data.", name=quoted(name))
    raise question("summary rows", message, answers)


def check_distinct(names: Sequence[str]) -> None:
    if not all(names):
        raise ProblemError(FIELD, say("A row or a column has no name. Give it one."))
    if twice := next((name for place, name in enumerate(names) if name in names[:place]), None):
        message = say("Two rows or two columns are both called {name}. Give each its own name.", name=quoted(twice))
        raise ProblemError(FIELD, message)
