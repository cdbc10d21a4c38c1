"""Changes to a sheet, and the fields that they rewrite. Every other cell keeps the text that was typed into it."""

from copy import deepcopy
from itertools import count

from priorwise.core.model import Fields
from priorwise.models.update.reading.sheet import Sheet
from priorwise.notation import cells
from priorwise.notation.prior import Entries

MOST_CELLS = 300
"""A larger table is easier to edit as text."""


def squared(sheet: Sheet) -> Sheet | None:
    """A copy with a cell, blank if need be, in every place. None if some text would have no cell to stand in."""
    size, widths = len(sheet.hypotheses), [len(test) for test in sheet.outcomes]
    fits = (
        len(sheet.prior.cells) <= size
        and len(sheet.rows) <= size
        and all(widths)
        and all(len(row) <= len(widths) for row in sheet.rows)
        and all(len(part) <= width for row in sheet.rows for part, width in zip(row, widths, strict=False))
        and all(len(row) <= size for _, row in sheet.acts)
    )
    if not fits or not size:
        return None
    rows = [[*row, *[[]] * (len(widths) - len(row))] for row in [*sheet.rows, *[[]] * (size - len(sheet.rows))]]
    return deepcopy(sheet)._replace(
        prior=Entries(_padded(sheet.prior.cells, size), sheet.prior.odds),
        rows=[[_padded(part, width) for part, width in zip(row, widths, strict=True)] for row in rows],
        findings=[(name or "", cells.unquote(text)) for name, text in sheet.findings],
        acts=[(name or "", _padded(row, size)) for name, row in sheet.acts],
    )


def changes(before: Sheet, after: Sheet, fields: Fields) -> dict[str, str]:
    """New text for just those fields in which two squared sheets differ, laid out as the old text was."""
    old, new = _written(before, fields), _written(after, fields)
    return {name: new.get(name, "") for name in old | new if old.get(name) != new.get(name)}


def set_cell(sheet: Sheet, what: str, places: list[int], text: str) -> None:
    """A likelihood's places are its row, test and outcome; an outcome's, its test and its place in that."""
    row, column = places[0], places[-1]
    match what:
        case "hypothesis":
            sheet.hypotheses[row] = text
        case "prior":
            sheet.prior.cells[row] = text
        case "outcome":
            sheet.outcomes[row][column] = text
        case "cell":
            sheet.rows[row][places[1]][column] = text
        case "finding":
            sheet.findings[row] = (text, sheet.findings[row][1])
        case "ratio":
            sheet.findings[row] = (sheet.findings[row][0], text)
        case "act":
            sheet.acts[row] = (text, sheet.acts[row][1])
        case "payoff":
            sheet.acts[row][1][column] = text


def fill(sheet: Sheet, what: str, places: list[int], block: list[list[str]]) -> bool:
    """Writes a block of numbers, or one line of names, from this cell on, adding rows and outcomes to hold it.

    False, with nothing written, for a block that has headings of its own or is too large for the editor.
    """
    width = max(map(len, block), default=0)
    if not 0 < width * len(block) <= MOST_CELLS or not _is_bare(what, block):
        return False
    if what == "outcome":
        _fill_outcomes(sheet, *places, names=block[0])
        return True
    if (what, places[1:]) not in _columns(sheet, what):
        return False
    start = _columns(sheet, what).index((what, places[1:]))
    while what != "payoff" and sheet.outcomes and len(_columns(sheet, what)) < start + width:
        add_outcome(sheet, len(sheet.outcomes) - 1)
    if len(_columns(sheet, what)) < start + width:
        return False
    while len(sheet.acts if what == "payoff" else sheet.hypotheses) < places[0] + len(block):
        (add_act if what == "payoff" else add_hypothesis)(sheet)
    for row, line in enumerate(block, places[0]):
        for (kind, rest), text in zip(_columns(sheet, what)[start:], _padded(line, width), strict=False):
            set_cell(sheet, kind, [row, *rest], text)
    return True


def add_hypothesis(sheet: Sheet) -> None:
    sheet.hypotheses.append(_fresh("H", sheet.hypotheses, len(sheet.hypotheses) + 1))
    sheet.prior.cells.append("")
    sheet.rows.append([[""] * len(test) for test in sheet.outcomes])
    for _, row in sheet.acts:
        row.append("0")


def remove_hypothesis(sheet: Sheet, place: int) -> None:
    del sheet.rows[place]
    for row in (sheet.hypotheses, sheet.prior.cells, *(row for _, row in sheet.acts)):
        del row[place]


def add_outcome(sheet: Sheet, test: int) -> None:
    taken = [name for names in sheet.outcomes for name in names]
    sheet.outcomes[test].append(_fresh("outcome ", taken, len(taken) + 1))
    for row in sheet.rows:
        row[test].append("0" if len(row[test]) > 1 else "")


def remove_outcome(sheet: Sheet, test: int, place: int) -> None:
    """The test goes with its last outcome."""
    for tests in (sheet.outcomes, *sheet.rows):
        del tests[test][place]
        if not tests[test]:
            del tests[test]


def add_test(sheet: Sheet) -> None:
    """A test that tells nothing, until its numbers are changed."""
    taken = [name for names in sheet.outcomes for name in names]
    sheet.outcomes.append([_fresh(stem, taken, len(sheet.outcomes) + 1) for stem in ("yes ", "no ")])
    for row in sheet.rows:
        row.append(["1" if sheet.source == "urns" else "1/2"] * 2)


def add_finding(sheet: Sheet) -> None:
    sheet.findings.append((_fresh("finding ", [name for name, _ in sheet.findings], len(sheet.findings) + 1), "1"))


def add_act(sheet: Sheet) -> None:
    """The first comes with a second, since one act is no choice."""
    for _ in range(1 if sheet.acts else 2):
        name = _fresh("act ", [name for name, _ in sheet.acts], len(sheet.acts) + 1)
        sheet.acts.append((name, ["0"] * len(sheet.hypotheses)))


def _fill_outcomes(sheet: Sheet, test: int, start: int, *, names: list[str]) -> None:
    for place, name in enumerate(names, start):
        if place == len(sheet.outcomes[test]):
            add_outcome(sheet, test)
        sheet.outcomes[test][place] = name


def _is_bare(what: str, block: list[list[str]]) -> bool:
    if what == "outcome":
        return len(block) == 1
    if what == "hypothesis":
        return all(len(line) == 1 for line in block)
    return bool(block[0][0]) and not any(cell[:1].isalpha() for line in block for cell in line)


def _columns(sheet: Sheet, what: str) -> list[tuple[str, list[int]]]:
    """The kind and places of each cell in a row of the table that holds cells of this kind."""
    if what == "payoff":
        return [("payoff", [place]) for place in range(len(sheet.hypotheses))]
    chances = [("cell", [test, place]) for test, named in enumerate(sheet.outcomes) for place in range(len(named))]
    return [("hypothesis", []), ("prior", []), *chances]


def _padded(row: list[str], size: int) -> list[str]:
    return [*row, *[""] * (size - len(row))]


def _fresh(stem: str, taken: list[str] | list[str | None], start: int) -> str:
    return next(name for number in count(start) if (name := f"{stem}{number}") not in taken)


def _written(sheet: Sheet, fields: Fields) -> dict[str, str]:
    def layout(field: str) -> tuple[str, str]:
        text = fields.get(field, "").strip()
        return "\n" if "\n" in text else "; ", ", " if ", " in text else " "

    def labelled(field: str, rows: list[tuple[str | None, list[str]]]) -> str:
        end, gap = layout(field)
        return end.join(f"{cells.write_name(name or '')}: {cells.write_cells(row, gap)}" for name, row in rows)

    written = {
        "hypotheses": cells.write_names(sheet.hypotheses),
        "prior": _prior(sheet.prior, layout("prior")[1]),
        sheet.stakes: labelled(sheet.stakes, sheet.acts),
    }
    if sheet.source == "ratios":
        return written | {"ratios": labelled("ratios", [(name, [text]) for name, text in sheet.findings])}
    end, gap = layout(sheet.source)
    table = end.join(" | ".join(cells.write_cells(part, gap) for part in row) for row in sheet.rows if row)
    return written | {"outcomes": " | ".join(map(cells.write_names, sheet.outcomes)), sheet.source: table}


def _prior(prior: Entries, gap: str) -> str:
    typed = prior.cells
    if not any(typed):
        return ""
    if prior.odds:
        return ":".join(cells.write_cells([cell]) for cell in typed)
    return cells.write_cells(typed[:1] if len(typed) == 2 and not typed[1] else typed, gap)
