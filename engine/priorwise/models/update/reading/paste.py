"""Reads cells pasted from a spreadsheet, and entries labelled by hypothesis, into the fields that they stand for."""

import re

from priorwise.core.errors import ProblemError
from priorwise.core.model import Fields
from priorwise.notation import cells, limits, names
from priorwise.notation.numbers import is_date, is_number

Grid = list[list[str]]

_PRIOR = re.compile(r"(?i)priors?(?: (?:probability|probabilities|weights?|odds))?(?: ?\(.*\))?|p\(h\)")
_TOTAL = re.compile(r"(?i)(?:row |column |grand )?(?:totals?|sums?):?|Σ")
_CORNER = re.compile(r"(?i)hypothes[ie]s.*|names?|models?")


def unpacked(fields: Fields) -> dict[str, str]:
    """The cleaned fields, with a pasted table's names and prior moved to their own fields, and labels dropped."""
    plain = dict(fields)
    if pasted := next((field for field in ("likelihoods", "urns") if is_paste(fields.get(field, ""))), None):
        plain |= _read(fields[pasted], pasted)
    for field in plain.keys() & {"prior", "likelihoods", "urns"}:
        plain[field] = _unlabelled(plain[field], plain.get("hypotheses", ""))
    return plain


def is_paste(text: str) -> bool:
    """Whether tabs part the cells and new lines the rows, and do not merely indent."""
    lines = [line.strip() for line in text.split("\n") if "\t" in line.strip()]
    # A semicolon after a number ends a row, so the tabs around it are only spaces.
    return bool(lines) and not any(re.search(r"[\d%¼-¾⅐-⅞] *;", line) for line in lines)


def _unlabelled(text: str, hypotheses: str) -> str:
    """Where each hypothesis labels one row, as in "cold: 0.9; flu: 0.1", the bare rows in the hypotheses' order."""
    if ":" not in text and "=" not in text:
        return text
    known, rows = cells.names(hypotheses), cells.labelled(text if ":" in text else text.replace("=", ":"))
    if not len(rows) == len(known) <= limits.HYPOTHESES:
        return text
    placed = {names.find(label or "", known): row for label, row in rows}
    whole = len(known) > 1 and placed.keys() == set(range(len(known)))
    return "; ".join(placed[place] for place in range(len(known))) if whole else text


def _read(text: str, field: str) -> dict[str, str]:
    grid = _grid(text, field)
    header = grid.pop(0) if len(grid) > 1 and _is_header(grid, field) else None
    if header:
        kept = [column for column, name in enumerate(header) if not column or not _TOTAL.fullmatch(name)]
        header, *grid = ([row[column] for column in kept] for row in (header, *grid))
    found = {}
    if _has_names(grid, header):
        grid = [row for row in grid if not _TOTAL.fullmatch(row[0])]
        found["hypotheses"] = cells.write_names([row.pop(0) for row in grid])
        header = header and header[1:]
    if header:
        for column in [column for column, name in enumerate(header) if _PRIOR.fullmatch(name)][:1]:
            found["prior"] = cells.write_cells([row.pop(column) for row in grid])
            del header[column]
        found["outcomes"] = " | ".join(map(cells.write_names, cells.between_bars(header)))
    rows = (" | ".join(map(cells.write_cells, cells.between_bars(row))) for row in grid)
    return {**found, field: "; ".join(rows)}


def _grid(text: str, field: str) -> Grid:
    """The cells, less titles and blank rows and columns, with every row as long as the longest."""
    grid = [[cells.unquote(cell) for cell in line.split("\t")] for line in text.split("\n") if line.strip()]
    limits.check_count(field, len(grid) - 10, limits.HYPOTHESES, "rows")
    while len(grid) > 1 and _is_title(grid[0], grid[1]):
        del grid[0]
    used = sorted({column for row in grid for column, cell in enumerate(row) if cell})
    limits.check_count(field, len(used) // 2 - 3, limits.OUTCOMES, "outcomes")
    if not used:
        raise ProblemError(field, "The pasted cells are all blank.")
    if len(grid) > 1 and len(grid[0]) == len(grid[1]) - 1 and all(map(_is_word, [*grid[0], grid[1][0]])):
        grid[0].insert(0, "")  # Trimming the text took the empty corner with it.
    return [[row[column] if column < len(row) else "" for column in used] for row in grid]


def _is_word(cell: str) -> bool:
    return bool(cell) and not is_number(cell) and not is_date(cell)


def _is_title(row: list[str], following: list[str]) -> bool:
    """One cell of words, unless it heads the only column of numbers."""
    filled = [column for column, cell in enumerate(row) if cell]
    if len(filled) != 1 or not _is_word(row[filled[0]]):
        return False
    return [column for column, cell in enumerate(following) if cell and not _is_word(cell)] != filled


def _is_header(grid: Grid, field: str) -> bool:
    corner, *others = grid[0]
    if any(map(_PRIOR.fullmatch, grid[0])) or _CORNER.fullmatch(corner):
        return True
    if not any(cell and not _is_word(cell) for cell in others):
        return any(others)
    if not corner and any(_is_word(row[0]) for row in grid[1:]):
        return True
    # The faces of a die, above rows that are not whole numbers.
    faces = all(cell.isdecimal() for cell in others) and len(set(others)) == len(others) and set(others) - {"0", "1"}
    return bool(faces) and field == "likelihoods" and not all(cell.isdecimal() for row in grid[1:] for cell in row[1:])


def _has_names(grid: Grid, header: list[str] | None) -> bool:
    if header and (not header[0] or _CORNER.fullmatch(header[0])):
        return True
    return 2 * sum(_is_word(row[0]) for row in grid) > len(grid)
