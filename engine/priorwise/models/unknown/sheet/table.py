"""Finds the table among a sheet's rows: its headings, and what lies above and below it."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import compress, pairwise, zip_longest
from typing import NamedTuple

from priorwise.core.errors import ProblemError, quoted
from priorwise.models.unknown.sheet.choices import Choices, one_of, question
from priorwise.models.unknown.sheet.cutting import SAMPLE, Row, cut
from priorwise.models.unknown.sheet.entries import TRUTH, digits_of, is_missing, is_value, key_of, present, tidy
from priorwise.notation import limits

_MOST_COLUMNS = 1_000
_MOST_ABOVE = 30
_NOTE = re.compile(r"(?i)[#*]+ \S|(?:source|notes?) ?:")
_NO_ROWS = "There are headings, but no rows under them."
_YEAR = re.compile(r"(?:19|20)\d\d")


class Column(NamedTuple):
    name: str
    """Its heading, or else "column 2". No two are alike."""
    heading: str
    cells: Sequence[str]


class Table(NamedTuple):
    columns: Sequence[Column]
    numbers: Sequence[int]
    """Of its rows, in the sheet."""
    separator: str

    def without(self, places: Collection[int]) -> "Table":
        kept = [place not in places for place in range(len(self.numbers))]
        columns = [column._replace(cells=list(compress(column.cells, kept))) for column in self.columns]
        return Table(columns, list(compress(self.numbers, kept)), self.separator)


def table_of(text: str, choices: Choices, outcomes: Sequence[str]) -> Table:
    """A cell that names one of the `outcomes` is no heading."""
    rows, separator = cut(text, choices)
    if len(rows) == 1:
        if not any(is_value(cell) or key_of(cell) in map(key_of, outcomes) for cell in rows[0].cells):
            raise ProblemError("data", _NO_ROWS)
        rows = [Row(number, [cell]) for number, cell in enumerate(rows[0].cells, 1) if cell.strip()]
    used = _used(rows)
    rows = _without_notes(rows[_start(rows, used) :], used)
    has_headings = one_of(choices, "headings", ("yes", "no")) or _has_headings(rows, used, choices, outcomes)
    headings: list[str] = []
    if has_headings in (True, "yes"):
        headings, rows = rows[0].cells, [row for row in rows[1:] if len(used) == 1 or row.cells != rows[0].cells]
    if not rows:
        raise ProblemError("data", _NO_ROWS)
    width = max(len(row.cells) for row in rows)
    # A few may be totals. The observations themselves are counted later.
    limits.check_count("data", len(rows) - 10, limits.LISTED, "rows")
    limits.check_count("data", width, _MOST_COLUMNS, "columns")
    limits.check_count("data", width * len(rows), limits.FILE_LENGTH, "cells")
    cells = list(zip_longest(*(row.cells for row in rows), fillvalue=""))
    headings = _aligned(headings, rows, cells, separator) if headings else []
    columns: dict[str, Column] = {}
    for place, (heading, column) in enumerate(zip_longest(map(tidy, headings), cells), 1):
        if column and any(map(str.strip, column)):
            name = heading or f"column {place}"
            name = f"{name} (column {place})" if name.casefold() in columns else name
            columns[name.casefold()] = Column(name, heading or "", column)
    return Table(list(columns.values()), [row.number for row in rows], separator)


def _filled(row: Row) -> list[int]:
    return [place for place, cell in enumerate(row.cells) if cell.strip()]


def _cell(row: Row, place: int) -> str:
    return row.cells[place] if place < len(row.cells) else ""


def _used(rows: Sequence[Row]) -> list[int]:
    """The columns that many rows have something in."""
    counted = Counter(place for row in rows[:SAMPLE] for place in _filled(row))
    return sorted(place for place, count in counted.items() if 3 * count > max(counted.values()))


def _of_values(rows: Sequence[Row], used: Sequence[int]) -> list[int]:
    """The columns that hold mostly numbers, dates, or yes and no."""
    held = {place: present(_cell(row, place) for row in rows[:SAMPLE]) for place in used}
    return [place for place, cells in held.items() if 2 * sum(map(is_value, cells)) >= len(cells) > 0]


def _start(rows: Sequence[Row], used: Sequence[int]) -> int:
    """The place of the table's first row, past any titles."""
    top, of_values = rows[:_MOST_ABOVE], _of_values(rows, used)
    if len(used) == 1 and not of_values:
        keys = [key_of(_cell(row, used[0])) for row in rows[:SAMPLE]]
        # Among words, a title is a phrase that comes once, as the heading under it does.
        for place, (key, below) in enumerate(pairwise(keys)):
            if " " not in key or keys.count(key) > 1 or keys.count(below) > 1 or len(set(keys[place + 2 :])) < 2:
                return place
    start = None
    for place, row in enumerate(top):
        is_wide = 2 * len(set(_filled(row)) & set(used)) > len(used) or _filled(row) == used[1:]
        values = [cell for cell in (_cell(row, each) for each in of_values) if is_value(cell) or is_missing(cell)]
        if is_wide and any(map(str.strip, values)) and len(values) == len(of_values):
            return place if start is None else start
        is_apart = place > 0 and row.number > top[place - 1].number + 1
        if is_wide and (start is None or _outranks(row, top[start], bool(is_apart and of_values))):
            start = place
        elif not is_wide and start is None and any(map(is_value, values)):
            return place
    return start or 0


def _outranks(row: Row, earlier: Row, is_apart: bool) -> bool:
    """Whether the `earlier` row is only a title, or a line such as "Course, Statistics", above these headings."""
    if any(map(is_value, row.cells)):
        return False
    above, below = (" ".join(each.cells).strip() for each in (earlier, row))
    is_title = len(_filled(earlier)) == 1 and " " in above and not re.search(r"[\d#]", below)
    return is_apart or is_title or bool(_NOTE.match(earlier.cells[0])) or len(_filled(row)) > len(_filled(earlier)) + 1


def _without_notes(rows: list[Row], used: Sequence[int]) -> list[Row]:
    """Less closing lines such as "Source: the 2019 survey"."""
    end = len(rows)
    while end > 2 and not is_value(words := tidy(rows[end - 1].cells[_filled(rows[end - 1])[0]])):
        is_alone = len(used) > 1 and len(_filled(rows[end - 1])) == 1
        if not _NOTE.match(words) and not (is_alone and len(words.split()) > 3):
            break
        if any(map(is_value, rows[end - 1].cells)) and len(_filled(rows[end - 1])) == len(used):
            break
        end -= 1
    return rows[:end]


def _has_headings(rows: Sequence[Row], used: Sequence[int], choices: Choices, outcomes: Sequence[str]) -> bool:
    first, below = rows[0], rows[1:SAMPLE]
    keys = {place: key_of(_cell(first, place)) for place in used}
    named = {key_of(choices.get(name, "")) for name in ("column", "group column")}
    if any(key in named and key and not key.isdecimal() for key in keys.values()):
        return True
    others = [row for row in below if row.cells != first.cells]
    if len(used) > 1 and _of_values(others, used) and not any(map(is_value, first.cells)):
        below = others  # Files that were joined repeat their headings.
    under = {place: Counter(map(key_of, present(_cell(row, place) for row in below))) for place in used}
    of_values = _of_values(below, used)
    words = [place for place in of_values if not is_missing(keys[place]) and _stands_out(keys[place], under[place])]
    numbers = [place for place in of_values if digits_of(keys[place])]
    years = [place for place in numbers if _YEAR.fullmatch(keys[place]) and not any(map(_YEAR.fullmatch, under[place]))]
    recurs = any(key in under[place] for place, key in keys.items())
    if words and not numbers and not recurs:
        return True
    if not words and not years:
        known = {*map(key_of, outcomes)}
        if of_values or recurs or any(key in known or is_value(key) or is_missing(key) for key in keys.values()):
            return False
        if any(set(held) <= known or 1 < len(held) < held.total() for held in under.values()):
            return True
    answers = {"yes": "It holds headings", "no": "It holds data"}
    shown = quoted(", ".join(filter(None, map(tidy, first.cells))))
    raise question("headings", f"Row {first.number:,}, {shown}, could hold headings or data.", answers)


def _stands_out(key: str, under: Collection[str]) -> bool:
    """Whether it is a word above values. So is "y" above numbers, and "passed" above yes and no."""
    if key not in TRUTH or key.isdecimal():
        return not is_value(key)
    is_of_another_pair = key.startswith(("pass", "fail", "success")) and {"yes", "no", "true", "false"} & set(under)
    return all(map(digits_of, under)) or bool(is_of_another_pair)


def _aligned(headings: list[str], rows: Sequence[Row], cells: Sequence[Sequence[str]], separator: str) -> list[str]:
    """The headings, each over its own column. R and a trimmed paste leave out the corner over the rows' names."""
    beyond = [row for row in rows if len(row.cells) > len(headings) and "".join(row.cells[len(headings) :]).strip()]
    if not beyond:
        return headings
    if separator in "\t " and len(cells) == len(headings) + 1 and len(set(cells[0])) == len(beyond) == len(rows):
        return ["", *headings]
    message = f"Row {beyond[0].number:,} has more cells than there are headings."
    raise ProblemError(
        "data", f"{message} Add a heading, or put quotation marks around a cell with “{separator}” in it."
    )
