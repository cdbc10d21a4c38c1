"""Reads a table with a row for each case, whose columns are the variables. One may say how often a row counts."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from unicodedata import normalize

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say, say_count, to_say
from priorwise.core.sheet import ShownColumn
from priorwise.models.givens.tables import cells
from priorwise.models.givens.tables.cells import FIELD, MOST_VALUES, ReadTable
from priorwise.models.givens.tables.counts import MISSING, Counts
from priorwise.notation import limits, write
from priorwise.notation.table.choices import TIMES, UNUSED, Choices, listed, one_of, question
from priorwise.notation.table.columns import FREQUENCY, REMARKS, SIZES, Column, Table
from priorwise.notation.table.entries import DASHES, TRUTH, is_missing, key_of
from priorwise.notation.table.exact_totals import closing_total, tally_totals
from priorwise.notation.table.roles import chosen_columns, left_out, shown_columns
from priorwise.notation.table.rows import rows_of
from priorwise.study.terms import Form

VARIABLE = "variable"
ROLES = {VARIABLE: to_say("Variable"), TIMES: to_say("Frequency")}
AMOUNTS = rf"{FREQUENCY}|\[amount\]|(?:joint )?prob(?:ability)?|p\(.*\)"
MOST_VARIABLES = 200

_AMOUNT = "[amount]"
"""The last heading of the text that is written here. It says that nothing in that text needs guessing at."""
_COUNT = rf"{SIZES}|counts?|n|p|number|cases|times|weights?|(?:number|how many|count) of\b.*"


def read_case_rows(table: Table, choices: Choices, shown: list[ShownColumn]) -> ReadTable:
    """Adds the columns to `shown`, with their roles."""
    variables, times, is_open = _roles(table, choices)
    roles: dict[Column, str | None] = {times: None if is_open else TIMES} if times else {}
    roles |= {each: VARIABLE if each in variables else "" for each in table.columns if each is not times}
    shown += shown_columns(table, roles)
    if times and is_open:
        answers = {times.name: say("It is a frequency"), "none": say("It is a variable")}
        message = say("The column {name} could say how many times each row counts.", name=quoted(times.name))
        raise question(TIMES, message, answers)
    if not variables:
        raise ProblemError(
            FIELD,
            say("No column is left as a variable. One may have {most} values at most.", most=write.whole(MOST_VALUES)),
        )
    limits.check_count(FIELD, len(variables), MOST_VARIABLES, "variables")
    kinds = list(zip(*(_values(each, choices) for each in variables), strict=True))
    sums: dict[tuple[str, ...], Fraction | int] = {}
    if times:
        amounts, form = _amounts(times.cells, table.numbers)
        margins = tally_totals(kinds, amounts, table.numbers, form, choices)
        for place, (kind, amount) in enumerate(zip(kinds, amounts, strict=True)):
            if place not in margins:
                sums[kind] = sums.get(kind, 0) + amount
    else:
        form, margins = cells.as_count, closing_total(table, choices)
        limits.check_count(FIELD, len(kinds) - len(margins), limits.LISTED, "rows")
        sums |= Counter(kinds[: len(kinds) - len(margins)])
    names = [cells.name_of(each.name) for each in variables]
    counts = _counts(names, list(sums), list(sums.values()), form)
    said = " ".join([_said(counts, form), *left_out(table, (*variables, times), len(margins))])
    return ReadTable(counts, form, False, _written(counts, form), said)


def as_written(text: str) -> ReadTable | None:
    """The table, if the text is as `read_case_rows` writes it."""
    if not text.partition("\n")[0].endswith(f",{_AMOUNT}"):
        return None
    found = rows_of(text, ",", FIELD)
    (*names, _), *body = found.cells
    if len(set(map(len, found.cells))) > 1 or not body or len(set(filter(None, names))) < len(names):
        return None
    limits.check_count(FIELD, len(names), MOST_VARIABLES, "variables")
    amounts, form = _amounts([row.pop() for row in body], found.numbers[1:])
    counts = _counts(names, body, amounts, form)
    is_tidy = all(cells.name_of(value) == value for values in counts.values.values() for value in values)
    return ReadTable(counts, form, False, text, _said(counts, form)) if is_tidy else None


def _roles(table: Table, choices: Choices) -> tuple[list[Column], Column | None, bool]:
    """The variables, any column of frequencies, and whether that could as well be one more variable.

    Columns of identifiers and remarks are left out, unless the reader has said which are.
    """
    given, unused = chosen_columns(table, [TIMES], choices)
    times, is_open = given.get(TIMES), False
    free = [each for each in table.columns if each not in unused and each is not times]
    if UNUSED not in choices:
        free = [each for each in free if not _names_rows(each) and not each.is_headed(REMARKS)]
    if not key_of(choices.get(TIMES, "")) and (times := _likely_times(free)):
        free.remove(times)
        is_open = not (times.is_headed(AMOUNTS) or (times.is_headed("counts?|n|p") and _is_tally(free)))
    return [each for each in free if len(set(each.cells)) <= MOST_VALUES], times, is_open


def _counts(
    names: Sequence[str], kinds: Sequence[Sequence[str]], amounts: Sequence[Fraction | int], form: Form
) -> Counts:
    counts = Counts(dict(zip(names, zip(*kinds, strict=True), strict=False)), amounts)
    cells.check_total(counts, form)
    for name, values in counts.variables:
        limits.check_count(FIELD, len(values), MOST_VALUES, "values of one variable")
        if not values:
            message = say("Every value of {name} is missing. Leave that column out.", name=quoted(name))
            raise ProblemError(FIELD, message)
    return counts


def _said(counts: Counts, form: Form) -> str:
    names = write.listing([quoted(name) for name in counts.values], most=8)
    if form is cells.as_count:
        return say_count(
            "Took {count} case of {names}.", "Took {count} cases of {names}.", int(counts.total), names=names
        )
    return say("Took the joint probabilities of {names}.", names=names)


def _written(counts: Counts, form: Form) -> str:
    spelt = [{value: cells.csv_line([value]) for value in (*values, MISSING)} for values in counts.values.values()]
    amounts = {each: cells.in_full(Fraction(each, counts.scale), form) for each in set(counts.weights)}
    columns = [map(own.__getitem__, column) for own, column in zip(spelt, counts.columns.values(), strict=True)]
    lines = map(",".join, zip(*columns, map(amounts.__getitem__, counts.weights), strict=True))
    text = "\n".join([cells.csv_line([*counts.values, _AMOUNT]), *lines])
    if len(text) > limits.FIELD_LENGTH:
        message = say("There are too many different rows to keep. Leave out the columns you do not need.")
        raise ProblemError(FIELD, message)
    return text


def _names_rows(column: Column) -> bool:
    """Whether it is an identifier, or counts the rows up under no heading."""
    return (column.is_identity or (not column.heading and column.is_numbering)) and _are_distinct([column])


def _are_distinct(columns: Sequence[Column]) -> bool:
    return bool(columns) and len(set(zip(*(each.cells for each in columns), strict=True))) == len(columns[0].cells)


def _likely_times(columns: Sequence[Column]) -> Column | None:
    """A column of numbers that is headed as a count, or the last one if no two rows are alike without it."""
    numeric = [each for each in reversed(columns) if each.has_figures and len(columns) > 1]
    for pattern in (AMOUNTS, _COUNT):
        if headed := next((each for each in numeric if each.is_headed(pattern)), None):
            return headed
    others = [each for each in columns if each not in numeric[:1]]
    return numeric[0] if numeric and _is_tally(others) and not set(numeric[0].keys) <= {"0", "1"} else None


def _is_tally(columns: Sequence[Column]) -> bool:
    """Whether no two rows are alike, and that is not just because one of several columns names them."""
    return _are_distinct(columns) and (len(columns) == 1 or not any(_are_distinct([each]) for each in columns))


def _values(column: Column, choices: Choices) -> list[str]:
    """Each cell in the first spelling of its value. Capitals may tell short names apart, as they do Aa and AA."""
    typed = {cell: cells.name_of(cell) for cell in dict.fromkeys(column.cells)}
    has_signs = "+" in typed.values()
    gone = set(map(key_of, listed(choices, "missing")))
    first: dict[str, str] = {}
    for cell, name in typed.items():
        key = key_of(normalize("NFKC", name).rstrip("."))
        if key in gone or (is_missing(name) and not (has_signs and name in DASHES)):
            typed[cell] = MISSING
        elif first.setdefault(key, name) != name and (
            len(key) > 2 or key in TRUTH or key.isdecimal() or _are_same(first[key], name, choices)
        ):
            typed[cell] = first[key]
    return list(map(typed.__getitem__, column.cells))


def _are_same(one: str, other: str, choices: Choices) -> bool:
    if choice := one_of(choices, "capitals", ("same", "different")):
        return choice == "same"
    answers = {"same": say("They are one value"), "different": say("They are two values")}
    message = say("{one} and {other} could be one value or two.", one=quoted(one), other=quoted(other))
    raise question("capitals", message, answers)


def _amounts(column: Sequence[str], numbers: Sequence[int]) -> tuple[list[Fraction], Form]:
    read, form = cells.amounts_in(column, lambda it: say("Row {number}", number=write.whole(numbers[column.index(it)])))
    return list(map(read.__getitem__, column)), form
