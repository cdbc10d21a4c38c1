"""Finds the table among the rows: its headings, and the titles above it and the notes below."""

import gc
import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise, zip_longest
from operator import itemgetter

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say, to_say
from priorwise.notation import limits, write
from priorwise.notation.number_patterns import YEAR
from priorwise.notation.numbers import is_scaled
from priorwise.notation.table.choices import Choices, one_of, question
from priorwise.notation.table.columns import Column, Table
from priorwise.notation.table.entries import (
    TRUTH,
    UNIT,
    digits_of,
    is_figure,
    is_missing,
    is_value,
    is_word,
    key_of,
    present,
    tidy,
)
from priorwise.notation.table.rows import SAMPLE, Grid, Rows, rows_of, rows_of_file

_MOST_ABOVE = 30
_NOTE = r"(?i)[#*]+ \S|(?:source|notes?) ?:"
_UNIT = rf"[(\[].*[)\]]|(?:in|per) .*|\S+/\S+|n|count|{UNIT}"
_NO_ROWS = to_say("There are headings, but no rows under them.")


def grid_of(text: str, separator: str, field: str) -> Grid:
    """The cells of cleaned `text`, headings and all, with no blank column, and every row as long as the longest."""
    rows = rows_of(text, separator, field)
    limits.check_count(field, len(rows.cells) - 10, limits.LISTED if field == "data" else limits.HYPOTHESES, "rows")
    grid = [[" ".join(cell.split()) for cell in row] for row in _trimmed(rows)[0].cells]
    used = sorted({place for row in grid for place in _filled(row)})
    limits.check_count(field, len(used) * len(grid), limits.CELLS, "cells")
    if len(grid) > 1 and len(grid[0]) == len(grid[1]) - 1 and all(map(is_word, [*grid[0], grid[1][0]])):
        grid[0].insert(0, "")  # Trimming the text took the empty corner with it.
    return [[_cell(row, place) for place in used] for row in grid]


def table_of(text: str, choices: Choices, values: Sequence[str] = ()) -> Table:
    """A sheet as named columns. A cell that is one of the `values` is no heading."""
    gc.disable()  # It would go through the rows again and again, which doubles the time. They are gone on return.
    try:
        return _table_of(text, choices, values)
    finally:
        gc.enable()


def _table_of(text: str, choices: Choices, values: Sequence[str]) -> Table:
    rows = rows_of_file(text, choices)
    if len(rows.cells) == 1:
        if not any(is_value(cell) or key_of(cell) in map(key_of, values) for cell in rows.cells[0]):
            raise ProblemError("data", say(_NO_ROWS))
        rows = Rows([[cell] for cell in rows.cells[0]], range(1, len(rows.cells[0]) + 1), rows.separator)
        rows = rows.only([row[0].strip() for row in rows.cells])
    rows, used = _trimmed(rows)
    headings: list[str] = []
    if (one_of(choices, "headings", ("yes", "no")) or _has_headings(rows, used, choices, values)) in (True, "yes"):
        headings, rows = rows.cells[0], rows.between(1)
        if len(used) > 1 and headings in rows.cells:  # Files that were joined repeat their headings.
            rows = rows.only([row != headings for row in rows.cells])
    if not rows.cells:
        raise ProblemError("data", say(_NO_ROWS))
    width = max(map(len, rows.cells))
    # A few may be totals. The observations themselves are counted later.
    limits.check_count("data", len(rows.cells) - 10, limits.LISTED, "rows")
    limits.check_count("data", width, limits.FILE_COLUMNS, "columns")
    limits.check_count("data", width * len(rows.cells), limits.FILE_LENGTH, "cells")
    padded = (
        rows.cells if min(map(len, rows.cells)) == width else [row + [""] * (width - len(row)) for row in rows.cells]
    )
    cells = [list(map(itemgetter(place), padded)) for place in range(width)]
    columns: dict[str, Column] = {}
    for place, (heading, column) in enumerate(zip_longest(map(tidy, _aligned(headings, rows, cells)), cells), 1):
        if column and any(map(str.strip, column)):
            numbered = say("column {number}", number=place)
            name = heading or numbered
            name = f"{name} ({numbered})" if name.casefold() in columns else name
            columns[name.casefold()] = Column(name, heading or "", column)
    return Table(list(columns.values()), rows.numbers, rows.separator)


def _trimmed(rows: Rows) -> tuple[Rows, list[int]]:
    """Less titles and notes, and with one row of any headings; and the columns that many rows have something in."""
    counted = Counter(place for row in rows.cells[:SAMPLE] for place in _filled(row))
    used = sorted(place for place, count in counted.items() if 3 * count > max(counted.values()))
    start = _start(rows, used)
    rows = rows.between(start, _end(rows.cells, start, used))
    if _has_two_heading_rows(rows.cells, used):
        rows = rows.between(1)._replace(cells=[_joined(*rows.cells[:2]), *rows.cells[2:]])
    return rows, used


def _filled(row: Sequence[str]) -> list[int]:
    return [place for place, cell in enumerate(row) if cell.strip()]


def _cell(row: Sequence[str], place: int) -> str:
    return row[place] if place < len(row) else ""


def _of_values(rows: Grid, used: Sequence[int]) -> list[int]:
    """The columns that hold mostly numbers, dates, or yes and no."""
    held = {place: present(_cell(row, place) for row in rows[: 2 * _MOST_ABOVE]) for place in used}
    return [place for place, cells in held.items() if 2 * sum(map(is_value, cells)) >= len(cells) > 0]


def _start(rows: Rows, used: Sequence[int]) -> int:
    """The place of the table's first row, past any titles."""
    top, of_values = rows.cells[:_MOST_ABOVE], _of_values(rows.cells, used)
    if len(used) == 1 and not of_values:
        keys = [key_of(_cell(row, used[0])) for row in rows.cells[:SAMPLE]]
        # Among words, a title is a phrase that comes once, as the heading under it does. The words come again.
        for place, (key, below) in enumerate(pairwise(keys)):
            kinds = len(set(keys[place + 2 :]))
            if " " not in key or keys.count(key) + keys.count(below) > 2 or not 1 < kinds < len(keys) - place - 2:
                return place
    start = None
    for place, row in enumerate(top):
        is_wide = 2 * len(set(_filled(row)) & set(used)) > len(used) or _filled(row) in (used[1:], used[1:-1])
        values = [cell for cell in (_cell(row, each) for each in of_values) if is_value(cell) or is_missing(cell)]
        if is_wide and any(map(str.strip, values)) and len(values) == len(of_values):
            return place if start is None else start
        is_apart = bool(place and of_values) and rows.numbers[place] > rows.numbers[place - 1] + 1
        if start is None and not is_wide and (any(map(is_value, values)) or not all(map(_is_label, row))):
            return place
        is_spanning = len(_filled(row)) > 1 and _has_two_heading_rows(top[place:], used)
        if (is_wide or is_spanning) and (start is None or _outranks(row, top[start], is_apart=is_apart)):
            start = place
    return start or 0


def _is_label(cell: str) -> bool:
    return not cell.strip() or is_word(tidy(cell)) or is_value(cell)


def _outranks(row: list[str], earlier: list[str], *, is_apart: bool) -> bool:
    """Whether the `earlier` row is only a title, or a line such as "Course, Statistics", above these headings."""
    if any(map(is_value, row)):
        return False
    above, below = (" ".join(each).strip() for each in (earlier, row))
    is_title = len(_filled(earlier)) == 1 and " " in above and not re.search(r"[\d#]", below)
    is_narrow = len(_filled(row)) > len(_filled(earlier)) + 1 and _filled(earlier)[-1] < 2
    return is_apart or is_narrow or bool(re.match(_NOTE, earlier[0])) or (is_title and len(_filled(row)) == 1)


def _end(rows: Grid, start: int, used: Sequence[int]) -> int:
    """Where closing lines such as "Source: the 2019 survey" begin."""
    end = len(rows)
    while end > start + 2 and not is_value(words := tidy((row := rows[end - 1])[_filled(row)[0]])):
        is_remark = len(used) > 1 and len(_filled(row)) == 1 and len(words.split()) > 3
        if not (re.match(_NOTE, words) or is_remark) or (any(map(is_value, row)) and len(_filled(row)) == len(used)):
            break
        end -= 1
    return end


def _has_two_heading_rows(rows: Grid, used: Sequence[int]) -> bool:
    """Whether the second row holds units, or the parts of headings that span columns. A stray word is neither."""
    if len(rows) < 3 or not all(is_word(key) for cell in (*rows[0], *rows[1]) if (key := key_of(cell))):
        return False
    upper, lower = ([key_of(_cell(row, place)) for place in used] for row in rows[:2])
    below = [{key_of(_cell(row, place)) for row in rows[2:_MOST_ABOVE]} for place in used]
    for row in (upper, lower):
        for key, held in zip(row, below, strict=True):
            if key and (is_missing(key) or key in held or (is_value(key) and not any(map(digits_of, held)))):
                return False
    over_values = [key for place in _of_values(rows[2:], used) if (key := lower[used.index(place)])]
    are_parts = len(set(over_values)) > 1 and not any(map(is_scaled, map(tidy, rows[1])))
    spans = not all(upper[1:]) or len(set(upper)) < len(upper) or are_parts
    return spans or (bool(over_values) and all(re.fullmatch(_UNIT, key) for key in over_values))


def _joined(upper: list[str], lower: list[str]) -> list[str]:
    """A heading that spans several columns is left out, if those under it tell the columns apart."""
    pairs = [(tidy(above), tidy(below)) for above, below in zip_longest(upper, lower, fillvalue="")]
    spread = list(accumulate(pairs, lambda left, pair: (pair[0] or left[0], pair[1]) if pair[1] else pair))
    uppers, lowers = Counter(above for above, _ in spread), Counter(below for _, below in spread)
    return [
        below if uppers[above] > 1 and lowers[below] == 1 and below else f"{above} {below}".strip()
        for above, below in spread
    ]


def _has_headings(rows: Rows, used: Sequence[int], choices: Choices, values: Sequence[str]) -> bool:
    first, *below = rows.cells[:SAMPLE]
    keys = {place: key_of(_cell(first, place)) for place in used}
    named = {key_of(name) for field, name in choices.items() if field.endswith("column")}
    if any(key in named and key and not key.isdecimal() for key in keys.values()):
        return True
    others = [row for row in below if row != first]
    if len(used) > 1 and _of_values(others, used) and not any(map(is_value, first)):
        below = others
    under = {place: Counter(map(key_of, present(_cell(row, place) for row in below))) for place in used}
    of_values = _of_values(below, used)
    words = [place for place in of_values if not is_missing(keys[place]) and _stands_out(keys[place], under[place])]
    numbers = [place for place in of_values if digits_of(keys[place])]
    is_year = re.compile(YEAR).fullmatch
    years = [place for place in numbers if is_year(keys[place]) and not any(map(is_year, under[place]))]
    # Above plain numbers, "<0.5" may be a reading and "10 mg" a heading.
    mixed = [at for at in of_values if at not in numbers and is_figure(keys[at]) and any(map(digits_of, under[at]))]
    recurs = any(key in under[place] for place, key in keys.items())
    if words and not numbers and not recurs:
        return True
    if not (words or years or mixed):
        known = {*map(key_of, values)}
        if of_values or recurs or any(key in known or is_value(key) or is_missing(key) for key in keys.values()):
            return False
        if any(set(held) <= known or 1 < len(held) < held.total() for held in under.values()):
            return True
    answers = {"yes": say("It holds headings"), "no": say("It holds data")}
    shown = quoted(", ".join(filter(None, map(tidy, first))))
    message = say("Row {row}, {cells}, could hold headings or data.", row=write.whole(rows.numbers[0]), cells=shown)
    raise question("headings", message, answers)


def _stands_out(key: str, under: Collection[str]) -> bool:
    """Whether it is a word above values. So is "y" above numbers, and "passed" above yes and no."""
    if key not in TRUTH or key.isdecimal():
        return not is_value(key)
    is_of_another_pair = key.startswith(("pass", "fail", "success")) and {"yes", "no", "true", "false"} & set(under)
    return all(map(is_figure, under)) or bool(is_of_another_pair)


def _aligned(headings: list[str], rows: Rows, cells: Sequence[Sequence[str]]) -> list[str]:
    """The headings, each over its own column. R and a trimmed paste leave out the corner over the rows' names."""
    beyond = [place for column in cells[len(headings) :] for place in _filled(column)] if headings else []
    if not beyond:
        return headings
    if (
        rows.separator in "\t "
        and len(cells) == len(headings) + 1
        and len(set(cells[0])) == len(beyond) == len(cells[0])
    ):
        return ["", *headings]
    message = say(
        "Row {row} has more cells than there are headings. "
        "Add a heading, or put quotation marks around a cell with “{separator}” in it.",
        row=write.whole(rows.numbers[min(beyond)]),
        separator=rows.separator,
    )
    raise ProblemError("data", message)
