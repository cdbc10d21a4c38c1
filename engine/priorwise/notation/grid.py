"""Cuts a table into its cells, as a spreadsheet copies or saves it or as Markdown writes it."""

import re
from collections.abc import Iterable
from typing import TypeAlias

from priorwise.core.errors import ProblemError
from priorwise.notation import limits
from priorwise.notation.numbers import is_date, is_number

Grid: TypeAlias = list[list[str]]

_RULE = re.compile(r"[-|: ]+")
_ODDS = re.compile(r"(?i)[\d.,/]+ ?: ?[\d.,/]+|inf(?:inite|inity)?|∞")
_SAMPLE = 4
"""How many lines, from the top, are enough to find a table's headings."""


def is_word(cell: str) -> bool:
    """Whether a cell could be a name. A range such as 18-25 could, though it is also arithmetic."""
    if re.fullmatch(r"\d+ ?[-–] ?\d+", cell):
        return True
    return bool(cell) and not (is_number(cell) or is_date(cell) or _ODDS.fullmatch(cell))


def delimiter_of(text: str) -> str | None:
    """What parts the cells of cleaned `text`. None if it is not a table, but rows as they are typed."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if len(lines) < 2:
        return None
    if tabbed := [line for line in lines if "\t" in line]:
        # A semicolon after a number ends a row, so the tabs around it are only spaces.
        return None if any(re.search(r"[\d%¼-¾⅐-⅞] *;", line) for line in tabbed) else "\t"
    if all(line[0] == "|" for line in lines[-2:]):
        return "|"
    starts = [cell.strip(' "')[:20] for line in (*lines[:_SAMPLE], lines[-1]) for cell in re.split("[,;]", line)]
    named = any(start[:1].isalpha() and not re.match(r"\w+\(\d", start) for start in starts)
    if not named or re.search("[:=]", re.sub(r'"[^"]*"', "", lines[-1])):
        return None
    return next(
        (mark for mark in ";," if all(mark in line.rstrip(mark) or line[0] == mark for line in lines[-2:])), None
    )


def records(lines: Iterable[str], delimiter: str, field: str) -> Grid:
    """The cells of each row, just as they were written."""
    import csv  # Kept out of the start of every lab.

    try:
        return list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        raise ProblemError(field, "A cell is far too long. Look for a quotation mark that is never closed.") from None


def grid_of(text: str, delimiter: str, field: str) -> Grid:
    """The cells, less titles and blank rows and columns, with every row as long as the longest."""
    lines = [line + "\n" for line in text.split("\n") if line.strip(delimiter + " ")]
    if delimiter == "|":
        lines = [line for line in lines if not _RULE.fullmatch(line.strip())]
    limits.check_count(field, len(lines) - 10, limits.LISTED if field == "data" else limits.HYPOTHESES, "rows")
    grid = [[" ".join(cell.split()) for cell in row] for row in records(lines, delimiter, field)]
    grid = [row for row in grid if any(row)]
    wide = next((place for place, row in enumerate(grid) if len(row) - row.count("") > 1), 0)
    grid = [row for place, row in enumerate(grid) if place >= wide or not _is_title(row, grid[wide])]
    used = sorted({column for row in grid for column, cell in enumerate(row) if cell})
    if not used:
        raise ProblemError(field, "The pasted cells are all blank.")
    limits.check_count(field, len(used) * len(grid), limits.CELLS, "cells")
    if len(grid) > 1 and len(grid[0]) == len(grid[1]) - 1 and all(map(is_word, [*grid[0], grid[1][0]])):
        grid[0].insert(0, "")  # Trimming the text took the empty corner with it.
    return [[row[column] if column < len(row) else "" for column in used] for row in grid]


def _is_title(row: list[str], following: list[str]) -> bool:
    """One cell of words above a wider table, unless it heads the only column of numbers."""
    filled = [column for column, cell in enumerate(row) if cell]
    return (
        is_word(row[filled[0]])
        and [column for column, cell in enumerate(following) if cell and not is_word(cell)] != filled
    )
