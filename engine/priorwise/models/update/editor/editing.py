"""Changes to the cells, rows and columns of a problem's tables. Each works in place on a squared sheet."""

from itertools import count

from priorwise.models.update.editor.cell import Cell, Kind
from priorwise.models.update.reading.sheet import Sheet


def set_cell(sheet: Sheet, cell: Cell, text: str) -> None:
    row, test, column = cell.at
    match cell.kind:
        case Kind.HYPOTHESIS:
            sheet.hypotheses[row] = text
        case Kind.PRIOR:
            sheet.prior.cells[row] = text
        case Kind.OUTCOME:
            sheet.outcomes[test][column] = text
        case Kind.LIKELIHOOD:
            sheet.rows[row][test][column] = text
        case Kind.FINDING:
            sheet.findings[row] = (text, sheet.findings[row][1])
        case Kind.RATIO:
            sheet.findings[row] = (sheet.findings[row][0], text)
        case Kind.ACT:
            sheet.acts[row] = (text, sheet.acts[row][1])
        case Kind.PAYOFF:
            sheet.acts[row][1][column] = text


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


def _fresh(stem: str, taken: list[str] | list[str | None], start: int) -> str:
    return next(name for number in count(start) if (name := f"{stem}{number}") not in taken)
