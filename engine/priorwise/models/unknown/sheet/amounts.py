"""Reads the cells of a sheet's samples as numbers."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from decimal import Decimal, localcontext
from fractions import Fraction
from itertools import chain, filterfalse, islice
from operator import mul
from typing import Any, NamedTuple

from priorwise.core.errors import ProblemError, Repair, quoted
from priorwise.core.language import say
from priorwise.models.unknown import condensing, parameters
from priorwise.models.unknown.amounts import checked_count
from priorwise.models.unknown.problem import Totals, Unknown
from priorwise.models.unknown.sheet import conversions, units
from priorwise.models.unknown.sheet.column_roles import OBSERVED, SECOND
from priorwise.models.unknown.sheet.samples import Sample
from priorwise.notation import write
from priorwise.notation.digits import TwoReadingsError, decimal_marks, shown_mark
from priorwise.notation.number_patterns import WHOLE, plain_decimal
from priorwise.notation.numbers import has_currency, read_number
from priorwise.notation.table.choices import TIMES, Choices, listed, one_of, question, with_more
from priorwise.notation.table.columns import Column, Table
from priorwise.notation.table.entries import DASHES, NOUGHTS, digits_of, key_of, tidy
from priorwise.notation.table.roles import Given
from priorwise.notation.table.rows import SAMPLE

_CODES = {sign + "9" * length for sign in ("", "-") for length in range(2, 10)} - {"99"}
"""How surveys mark a missing answer."""
_BRACKETED = r"\((.+)\)"


class Cases(NamedTuple):
    """A sheet's observations, sorted into groups but not yet read. A number comes as the data box would take it."""

    table: Table
    given: Given
    choices: Choices
    samples: Sequence[Sample]
    weight: str
    """The role of the column that weighs them, if there is one."""

    def amounts(self, *, whole: bool) -> list[Sequence[str]]:
        found = self._numbers([sample.cells for sample in self.samples], (OBSERVED, SECOND), whole=whole)
        _check_for_a_code(list(chain(*found)), self.choices, self.where)
        return found

    def weights(self, *, whole: bool) -> list[Sequence[str]]:
        """None may be missing. In a tally or among failures, a dash is plainly none."""
        columns = [sample.weights for sample in self.samples]
        if dashes := {cell for column in columns for cell in set(column) if cell.strip() in DASHES}:
            columns = [["0" if cell in dashes else cell for cell in column] for column in columns]
        try:
            return self._numbers(columns, (self.weight,), whole=whole)
        except ProblemError as error:
            is_question = error.field in ("decimal", "units", "scale", "running totals")
            raise error if is_question else ProblemError(self.weight, error.message) from None

    def times(self) -> list[Sequence[int]]:
        """How often each observation counts."""
        if self.weight == TIMES:
            return [list(map(int, column)) for column in self.weights(whole=True)]
        return [[1] * len(sample.cells) for sample in self.samples]

    def listed(self, unknown: Unknown, *, whole: bool) -> tuple[list[str], list[int]]:
        """Each group's row of `data`, which is its totals if a list would be long, and its size."""
        texts, sizes = [], []
        for amounts, times in zip(self.amounts(whole=whole), self.times(), strict=True):
            tally = Counter(() if self.weight or not whole else amounts)
            for amount, often in zip(amounts, times, strict=True) if self.weight else ():
                tally[amount] += often
            row = " ".join(
                [f"{amount}*{often}" for amount, often in tally.items() if often] if self.weight else amounts
            )
            sizes.append(size := sum(times))
            total, squares = sums_of(list(tally), list(tally.values())) if tally else sums_of(amounts)
            totals = Totals(total, Fraction(size), squares=squares - total**2 / max(size, 1))
            texts.append(condensing.condensed(unknown, row, totals))
        return texts, sizes

    def where(self, cell: str) -> str:
        """Which row a cell is first in."""
        places = (column.cells.index(cell) for column in self.given.values() if cell in column.cells)
        return next(
            (say("Row {number}", number=write.whole(self.table.numbers[place])) for place in places), say("A row")
        )

    def _numbers(self, columns: Sequence[Sequence[str]], roles: Sequence[str], *, whole: bool) -> list[Sequence[str]]:
        used = [self.given[role] for role in roles if role in self.given]
        own = [next((each for each in used if each.name == sample.name), used[0]) for sample in self.samples]
        scales = [conversions.scale_of(column, self.choices) for column in own]
        are_events = whole and OBSERVED in roles and self.weight != TIMES
        found = self._as_written(columns, used, whole=whole and max(scales) == 1)
        for place, (column, scale) in enumerate(zip(own, scales, strict=True)):
            is_running = conversions.is_running(column, self.table, self.choices, are_events=are_events)
            if is_running or max(scales) > 1:
                values = [Fraction(text) * scale for text in found[place]]
                values = conversions.increases(values) if is_running else values
                found[place] = [_written(value, parameters.in_full(value), whole=whole) for value in values]
        return found

    def _as_written(
        self, columns: Sequence[Sequence[str]], used: Sequence[Column], *, whole: bool
    ) -> list[Sequence[str]]:
        cells = list(chain(*columns))
        cells = list(dict.fromkeys(cells)) if whole else cells
        joined = "\0".join(cells)
        worded = list(dict.fromkeys(cells)) if re.search(r"[^-0-9.,\0]", joined) else []
        bare = units.without(worded, self.table, used, self.choices) | _as_chosen(worded, self.choices)
        numbers = list(map(bare.get, cells, cells)) if bare else cells
        mark = _decimal_mark(numbers, self.choices, whole=whole, separator=self.table.separator)
        pattern = WHOLE if whole else plain_decimal(mark)
        are_plain = re.fullmatch(rf"(?:{pattern}\0)*+", f"{joined}\0")
        plain, found = re.compile(pattern).fullmatch, {}
        for cell in () if are_plain else dict.fromkeys(filterfalse(plain, cells)):
            try:
                text = bare.get(cell, cell).strip()
                found[cell] = text if plain(text) else _read(tidy(text), mark, whole=whole)
            except ProblemError as error:
                repairs = [*_meanings(tidy(cell), self.choices, whole=whole), _leaving_out(cell, self.choices)]
                raise ProblemError("missing", error.at(self.where(cell)).message, repairs) from None
        percent = next((cell for cell in found if "%" in cell), None)
        if percent and (other := next((it for it in cells if "%" not in it and found.get(it, it) != "0"), None)):
            row, text = self.where(percent), quoted(percent)
            message = say(
                "{row} has {text}, but {other} has no percent sign. Write them all in one way.",
                row=row,
                text=text,
                other=quoted(other),
            )
            raise ProblemError("data", message)
        read = [list(map(found.get, column, column)) if found else column for column in columns]
        return [[text.replace(",", ".") for text in column] for column in read] if mark == "," else read


def sums_of(amounts: Sequence[str], times: Sequence[int] = ()) -> tuple[Fraction, Fraction]:
    """Their exact sum, and that of their squares. Decimals add up many times faster than fractions."""
    numbers: list[Any] = list(map(Fraction if "/" in "".join(amounts) else Decimal, amounts))
    with localcontext(prec=1_000):
        terms = list(map(mul, numbers, times)) if times else numbers
        return Fraction(sum(terms)), Fraction(sum(map(mul, terms, numbers)))


def _decimal_mark(cells: Sequence[str], choices: Choices, *, whole: bool, separator: str) -> str:
    """The mark that the column shows. If all are like 1,250, they could be thousands."""
    if chosen := one_of(choices, "decimal", ("point", "comma")):
        return "." if chosen == "point" else ","
    joined = "".join(cells)
    points, commas = (
        list(islice((it for it in cells if mark in it and "e" not in it.lower()), SAMPLE * (mark in joined)))
        for mark in ".,"
    )
    numbers = list(filter(None, map(digits_of, points + commas)))
    doubtful = [digits for digits in numbers if len(decimal_marks(digits)) == 2 and re.search("[.,]", digits)]
    if (shown := shown_mark(numbers)) or not doubtful:
        return shown or "."
    if len(doubtful) == len(numbers) and separator != ";":
        if whole and not points:
            return "."
        has_hundreds = any(len(cell.strip(" -")) == 3 and cell.strip(" -").isdecimal() for cell in cells)
        are_round = 2 * sum(digits.endswith("0") for digits in doubtful) > len(doubtful) or has_currency(cells[0])
        if not whole and not commas and not are_round and (separator == "," or not has_hundreds):
            return "."
    digits = doubtful[0]
    decimal = say("Decimals: it is {number}", number=digits.replace(",", "."))
    thousands = say("Thousands: it is {number}", number=re.sub("[.,]", "", digits))
    name, other = ("comma", "point") if "," in digits else ("point", "comma")
    message = TwoReadingsError("decimal", digits, "," if "," in digits else ".").message
    raise question("decimal", message, {name: decimal, other: thousands})


def _read(text: str, mark: str, *, whole: bool) -> str:
    if not text:
        raise ProblemError("data", say("A cell is blank. Fill it in, or take the row out."))
    if not (digits := digits_of(text)):
        raise ProblemError("data", say("{text} is not a number.", text=quoted(text)))
    plain = re.sub(r"^0+(?=\d)", "", digits)
    if len(decimal_marks(plain)) == 2 and "e" not in text.lower():
        plain = plain.replace("," if mark == "." else ".", "")
    return _written(read_number(text.replace(digits, plain, 1), "data", "decimal"), text, whole=whole)


def _written(value: Fraction, text: str, *, whole: bool) -> str:
    return parameters.in_full(parameters.sized(checked_count(value, text) if whole else value, text, "data"))


def _check_for_a_code(amounts: Sequence[str], choices: Choices, where: Callable[[str], str]) -> None:
    """Asks about −99 among numbers that are not negative, and 999 among ones that are far smaller."""
    codes = sorted(_CODES.intersection(amounts)) if not choices.get("missing") else []
    rest = [float(text) for text in set(amounts) - _CODES if "/" not in text] if codes else []
    for cell in codes if rest else ():
        code = float(cell)
        if code < 0 <= min(rest) or abs(code) > 4 * max(map(abs, rest)):
            repairs = [_leaving_out(cell, choices), Repair(say("It is an observation"), {"missing": "nothing"})]
            message = say("{text} could be a code for a missing value.", text=quoted(cell))
            raise ProblemError("missing", message, repairs).at(where(cell))


def _as_chosen(cells: Sequence[str], choices: Choices) -> dict[str, str]:
    """The number for each cell whose meaning the reader has given."""
    zeros = set(map(key_of, listed(choices, "zero")))
    found = {cell: "0" for cell in cells if key_of(cell) in zeros} if zeros else {}
    if one_of(choices, "brackets", ("negative",)):
        found |= {cell: f"-{inside[1]}" for cell in cells if (inside := re.fullmatch(_BRACKETED, tidy(cell)))}
    return found


def _meanings(text: str, choices: Choices, *, whole: bool) -> list[Repair]:
    inside = re.fullmatch(_BRACKETED, text)
    if not whole and inside and digits_of(inside[1]) and not choices.get("brackets"):
        number, changes = f"−{inside[1]}", {"brackets": "negative"}
    elif key_of(text) in NOUGHTS:
        number, changes = "0", with_more(choices, "zero", text)
    else:
        return []
    return [Repair(say("Read {text} as {number}", text=quoted(text), number=number), changes)]


def _leaving_out(cell: str, choices: Choices) -> Repair:
    return Repair(say("Leave out {text}", text=quoted(cell)), with_more(choices, "missing", tidy(cell)))
