"""Reads a table with a row for each case, whose columns are the variables. One may say how often a row counts."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import compress, product
from typing import NamedTuple
from unicodedata import normalize

from priorwise.core.errors import ProblemError, Repair, quoted
from priorwise.core.language import say, say_count, to_say
from priorwise.core.sheet import ShownColumn
from priorwise.models.givens.tables import cells
from priorwise.models.givens.tables.cells import FIELD, MOST_VALUES, TOTAL, ReadTable
from priorwise.models.givens.tables.counts import MISSING, Counts
from priorwise.notation import limits, write
from priorwise.notation.cells import rows, unquote
from priorwise.notation.table.choices import UNUSED, Choices, one_of, question
from priorwise.notation.table.columns import REMARKS, SIZES, Column, Table
from priorwise.notation.table.entries import DASHES, TRUTH, is_missing, key_of, tidy
from priorwise.notation.table.roles import Cast, named
from priorwise.notation.table.rows import rows_of
from priorwise.study.terms import Form

VARIABLE, TIMES = "variable", "times column"
ROLES = {VARIABLE: to_say("Variable"), TIMES: to_say("Frequency")}
FREQUENCY = r"freq.*|tally|\[amount\]|(?:joint )?prob(?:ability)?|p\(.*\)"
MOST_VARIABLES = 200

_AMOUNT = "[amount]"
"""The last heading of the text that is written here. It says that nothing in that text needs guessing at."""
_COUNT = rf"{SIZES}|counts?|n|p|number|cases|times|weights?|(?:number|how many|count) of\b.*"
_MOST_KINDS_OF_TOTAL = 64


class Roles(NamedTuple):
    variables: list[Column]
    times: Column | None
    is_open: bool
    """Whether `times` could as well be one more variable."""

    def shown(self, table: Table) -> tuple[ShownColumn, ...]:
        roles = {each.name: VARIABLE for each in self.variables}
        cast = Cast({}, {self.times: ()} if self.times else {})
        return tuple(
            each._replace(role=roles.get(each.name, "" if each.role == "" else None if self.is_open else TIMES))
            for each in cast.shown(table)
        )


def roles_of(table: Table, choices: Choices) -> Roles:
    """Columns of identifiers and remarks are left out, unless the reader has said which are."""
    unused = [named(table, unquote(name), UNUSED) for name in rows(choices.get(UNUSED, ""))]
    chosen = key_of(choices.get(TIMES, ""))
    times = None if chosen in ("", "none") else named(table, choices[TIMES], TIMES)
    free = [each for each in table.columns if each not in unused and each is not times]
    if UNUSED not in choices:
        free = [each for each in free if not _names_rows(each) and not each.is_headed(REMARKS)]
    is_open = False
    if not chosen and (times := _likely_times(free)):
        free.remove(times)
        is_open = not (times.is_headed(FREQUENCY) or (times.is_headed("counts?|n|p") and _is_tally(free)))
    return Roles([each for each in free if len(set(each.cells)) <= MOST_VALUES], times, is_open)


def read_case_rows(table: Table, roles: Roles, choices: Choices) -> ReadTable:
    variables, times, is_open = roles
    if times and is_open:
        answers = [
            Repair(say("It is a frequency"), {TIMES: times.name}),
            Repair(say("It is a variable"), {TIMES: "none"}),
        ]
        message = say("The column {name} could say how many times each row counts.", name=quoted(times.name))
        raise ProblemError(TIMES, message, answers)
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
        margins = _margins(kinds, amounts, table.numbers, form, choices)
        for place, (kind, amount) in enumerate(zip(kinds, amounts, strict=True)):
            if place not in margins:
                sums[kind] = sums.get(kind, 0) + amount
    else:
        form, margins = cells.as_count, _closing_total(table, choices)
        limits.check_count(FIELD, len(kinds) - len(margins), limits.LISTED, "rows")
        sums |= Counter(kinds[: len(kinds) - len(margins)])
    names = [cells.name_of(each.name) for each in variables]
    counts = _counts(names, list(sums), list(sums.values()), form)
    unused = [quoted(each.name) for each in table.columns if each not in (*variables, times) and not each.is_numbering]
    said = (
        _said(counts, form),
        say_count("Left out {count} summary row.", "Left out {count} summary rows.", len(margins)) * bool(margins),
        say("Did not use {names}.", names=write.listing(unused)) * bool(unused),
    )
    return ReadTable(counts, form, False, _written(counts, form), " ".join(filter(None, said)))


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
    for pattern in (FREQUENCY, _COUNT):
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
    gone = {key_of(unquote(each)) for each in rows(choices.get("missing", ""))}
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
    rows_by_cell = dict(zip(reversed(column), reversed(numbers), strict=True))
    comma = cells.comma_of(rows_by_cell)
    read = {
        cell: cells.amount_of(cell, say("Row {number}", number=write.whole(number)), comma)
        for cell, number in rows_by_cell.items()
    }
    return list(map(read.__getitem__, column)), cells.form_of(read, read.values())


def _margins(
    kinds: Sequence[tuple[str, ...]], amounts: Sequence[Fraction], numbers: Sequence[int], form: Form, choices: Choices
) -> set[int]:
    """The rows that sum up those which agree with the values that they do have."""
    called = {value for value in set().union(*kinds) if value and cells.sounds_like_margin(value)}
    called = set(filter(TOTAL.fullmatch, called)) or called  # Beside a Total, "average" is a value.
    marked = {place for place, kind in enumerate(kinds) if not called.isdisjoint(kind) or not any(kind)}
    if not marked or len(marked) == len(kinds):
        is_sum = len(kinds) > 2 and 2 * amounts[-1] == sum(amounts) != 1
        is_alone = is_sum and kinds[-1][0] not in {kind[0] for kind in kinds[:-1]}
        return {len(kinds) - 1} if is_alone and cells.is_summary(kinds[-1][0], choices) else set()
    named_in = {place: tuple(bool(value) and value not in called for value in kinds[place]) for place in marked}
    limits.check_count(FIELD, len(set(named_in.values())), _MOST_KINDS_OF_TOTAL, "kinds of total")
    sums, found = defaultdict[object, Fraction](Fraction), set()
    for given, place in product(set(named_in.values()), set(range(len(kinds))) - marked):
        sums[given, *compress(kinds[place], given)] += amounts[place]
    for place in sorted(marked):
        total = sums[named_in[place], *compress(kinds[place], named_in[place])]
        is_total = any(map(TOTAL.fullmatch, kinds[place]))
        if total == amounts[place]:
            if is_total or cells.is_summary(" ".join(kinds[place]), choices):
                found.add(place)
        elif is_total and choices.get("summary rows", "").strip().lower() != "keep":
            message = say(
                "Row {number} has a total of {total}, but its rows add up to {sum}.",
                number=write.whole(numbers[place]),
                total=form(amounts[place]),
                sum=form(total),
            )
            raise question("summary rows", message, {"keep": say("It is data, and not a total")})
    return found


def _closing_total(table: Table, choices: Choices) -> set[int]:
    """The last row, if it is called a total as no other is. That may be in a column that is not a variable."""
    for column in table.columns:
        if len(column.cells) > 1 and (name := tidy(column.cells[-1])) and cells.sounds_like_margin(name):
            is_alone = key_of(name) not in map(key_of, set(column.cells[:-1]))
            if is_alone and cells.is_summary(name, choices):
                return {len(column.cells) - 1}
    return set()
