"""Reads a two-way table: its rows are the values of one variable, and its columns those of another."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from itertools import chain, product

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say, say_count
from priorwise.models.givens.tables import cells
from priorwise.models.givens.tables.case_rows import AMOUNTS
from priorwise.models.givens.tables.cells import FIELD, NO_NUMBER, UNNAMED, ReadTable
from priorwise.models.givens.tables.counts import Counts
from priorwise.notation.table.choices import Choices, one_of, question
from priorwise.notation.table.columns import REMARKS, Column, Table
from priorwise.notation.table.entries import digits_of, present, tidy
from priorwise.notation.table.exact_totals import (
    TOTAL,
    Line,
    data_places,
    less_other_summaries,
    sounds_like_margin,
    wrong_totals,
)
from priorwise.study.terms import Form, as_decimal, as_percent

MOST_LINES = 100

_CORNER = re.compile(r"(.+?) ?(?:[\\/]|\b(?:by|vs\.?) ) ?(.+)")
_PERSON = r"(?:\w+ )?name|student|pupil|patient|person|subject|participant|respondent|customer"
_MOST_NAMED = 3


def layouts() -> dict[str, str]:
    return {"two-way": say("It is a two-way table"), "cases": say("Each row is a case")}


def is_two_way(table: Table, choices: Choices) -> bool:
    """Whether a name for each row stands beside columns of numbers. It asks if the rows could also be cases."""
    first, *others = _columns(table)
    if layout := one_of(choices, "layout", list(layouts())):
        return layout == "two-way" and bool(others)
    names = list(map(tidy, first.cells))
    repeats = any(times > 1 and not TOTAL.fullmatch(name) for name, times in Counter(names).items())
    if len(others) < 2 or not all(each.has_figures for each in others) or others[-1].is_headed(AMOUNTS):
        return False
    has_numbered_columns = all(digits_of(each.heading) or sounds_like_margin(each.heading) for each in others)
    has_numbered_rows = all(digits_of(each) or sounds_like_margin(each) for each in names)
    has_corner = bool(_CORNER.fullmatch(first.heading)) and (not repeats or "\\" in first.heading)
    if has_corner or (not first.heading and (has_numbered_columns or not has_numbered_rows)):
        return True
    if repeats or first.is_identity or (not first.heading and first.is_numbering):
        return False
    are_bits = all(set(each.keys) <= {"0", "1"} for each in others)
    is_plain = not (has_numbered_rows or has_numbered_columns or are_bits or first.is_headed(_PERSON))
    if is_plain or (TOTAL.fullmatch(names[-1]) and TOTAL.fullmatch(others[-1].heading)):
        return True
    if has_numbered_rows and has_numbered_columns and not digits_of(first.heading):
        return True
    message = say("This could be a two-way table with headings, or have a row for each case.")
    raise question("layout", message, layouts())


def read_two_way(table: Table, choices: Choices) -> ReadTable:
    first, *others = _columns(table)
    names, headings = [cells.name_of(cell) for cell in first.cells], [cells.name_of(each.heading) for each in others]
    if max(len(names), len(headings)) > MOST_LINES + 1:
        message = say("A two-way table may have {most} rows and {most} columns at most.", most=MOST_LINES)
        raise ProblemError(FIELD, message)
    cut = list(zip(*(each.cells for each in others), strict=True))

    def where(cell: str) -> str:
        row, column = divmod(list(chain(*cut)).index(cell), len(others))
        return _where(names[row], headings[column])

    amounts, form = cells.amounts_in(present(chain(*cut)), where)
    rows = [Line(name, list(map(amounts.get, row))) for name, row in zip(names, cut, strict=True)]
    columns = [Line(name, list(map(amounts.get, each.cells))) for name, each in zip(headings, others, strict=True)]
    unit = _last_place(amounts.values(), form)
    kept_rows, kept_columns, misses = _without_margins(rows, columns, form, choices, unit)
    names, headings = [names[at] for at in kept_rows], [headings[at] for at in kept_columns]
    body = [[rows[row].amounts[column] or Fraction(0) for column in kept_columns] for row in kept_rows]
    whole = _sum(chain(*body))
    off = min(abs(whole - 1), abs(whole - 100))
    if 2 * off <= unit * len(names) * len(headings) and (misses or off):
        if not one_of(choices, "rounded", ("yes",)):
            fault = misses or say("The numbers add up to {sum}.", sum=form(whole))
            message = " ".join([fault, say("That could be from rounding.")])
            label = say("Take the cells in proportion, as counts out of {total}", total=cells.as_count(whole / unit))
            raise question("rounded", message, {"yes": label})
        body, form = [[each / unit for each in row] for row in body], cells.as_count
    elif misses:
        raise ProblemError(FIELD, misses)
    (down, names), (across, headings) = _variables(cells.name_of(first.heading), names, headings)
    pairs = list(product(names, headings))
    values: dict[str, Sequence[str]] = {down: [name for name, _ in pairs], across: [heading for _, heading in pairs]}
    counts = Counts(values, [each for row in body for each in row])
    cells.check_total(counts, form)
    size = {"rows": len(names), "columns": len(headings)}
    said = say("Took a {rows} by {columns} table of joint probabilities.", **size)
    if form is cells.as_count:
        said = say_count(
            "Took a {rows} by {columns} table of {count} case.",
            "Took a {rows} by {columns} table of {count} cases.",
            int(counts.total),
            **size,
        )
    return ReadTable(counts, form, True, _written(counts, body, form), said)


def _where(row: str, column: str) -> str:
    return say("Row {row}, column {column}", row=quoted(row), column=quoted(column))


def _columns(table: Table) -> list[Column]:
    """Less any remarks, and with the rows' names first, wherever they stand."""
    columns = [each for each in table.columns if not each.is_headed(REMARKS)] or list(table.columns)
    if len(columns) > 3 and not columns[1].has_figures and (merged := _under_one_heading(*columns[:2])):
        columns[:2] = [merged]
    words = [each for each in columns if not each.has_figures]
    return (
        [*words, *(each for each in columns if each.has_figures)] if len(words) == 1 and columns[0].heading else columns
    )


def _under_one_heading(outer: Column, inner: Column) -> Column | None:
    """The rows' names, if their variable's name stands once beside them, as in a book or in SPSS."""
    heading, *others = map(tidy, outer.cells)
    if outer.heading or inner.heading or not heading or any(each and not TOTAL.fullmatch(each) for each in others):
        return None
    names = [tidy(own) or beside for own, beside in zip(inner.cells, outer.cells, strict=True)]
    return Column(heading, heading, names)


def _last_place(amounts: Collection[Fraction], form: Form) -> Fraction:
    """What the numbers could have been rounded to. It is 0 for counts, fractions, and shares as coarse as tenths."""
    if form not in (as_decimal, as_percent):
        return Fraction(0)
    units = (Fraction(1, 10**places) for places in range(1, 10))
    unit = next((unit for unit in units if not any(each % unit for each in amounts)), Fraction(0))
    return unit if unit < Fraction(1, 10) or max(amounts) > 1 else Fraction(0)


def _without_margins(
    rows: Sequence[Line], columns: Sequence[Line], form: Form, choices: Choices, unit: Fraction
) -> tuple[list[int], list[int], str]:
    """The places of the rows and of the columns that are data, and how any totals miss by what could be rounding.

    A blank is 0 only where a total bears that out.
    """
    down, across = data_places(rows, columns, choices)
    rows, columns = (
        less_other_summaries(rows, down, columns, across),
        less_other_summaries(columns, across, rows, down),
    )
    wrong = wrong_totals(rows, columns, down, across, form)
    for row, column in product(down, across):
        if rows[row].amounts[column] is None and (wrong or not rows[row].totals(across) + columns[column].totals(down)):
            raise ProblemError(FIELD, say(NO_NUMBER)).at(_where(rows[row].name, columns[column].name))
    misses = " ".join(said for said, _ in wrong[:_MOST_NAMED])
    if any(2 * gap > unit for _, gap in wrong):
        raise ProblemError(FIELD, misses)
    return down, across, misses


def _sum(amounts: Iterable[Fraction]) -> Fraction:
    return sum(amounts, Fraction(0))


def _variables(corner: str, *axes: list[str]) -> list[tuple[str, list[str]]]:
    """The name and the values of each. A name comes from the corner, or from headings such as "X = 0" and "X = 1"."""
    both = _CORNER.fullmatch(corner)
    found = []
    for name, values in zip(both.groups() if both else (corner or UNNAMED[0], UNNAMED[1]), axes, strict=True):
        cells.check_distinct(values)
        parted = [[part.strip() for part in value.split("=")] for value in values]
        is_shared = all(len(each) == 2 and all(each) and each[0] == parted[0][0] for each in parted)
        found.append((parted[0][0], [each[1] for each in parted]) if is_shared else (name.strip(), values))
    if found[0][0].casefold() == found[1][0].casefold():
        return [(name, values) for name, (_, values) in zip(UNNAMED, found, strict=True)]
    return found


def _written(counts: Counts, body: Sequence[Sequence[Fraction]], form: Form) -> str:
    """With its margins, which show that every other row and column is data."""
    (down, names), (across, headings) = counts.variables
    rows = [[*row, _sum(row)] for row in (*body, list(map(_sum, zip(*body, strict=True))))]
    lines = [
        [name, *(cells.in_full(each, form) for each in row)] for name, row in zip((*names, "Total"), rows, strict=True)
    ]
    corner = "" if (down, across) == UNNAMED and not any(map(digits_of, names)) else f"{down} \\ {across}"
    return "\n".join(map(cells.csv_line, ([corner, *headings, "Total"], *lines)))
