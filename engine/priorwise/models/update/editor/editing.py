"""Changes to the cells, rows and columns of a problem's tables. Each works in place on cells that have been squared."""

from itertools import count

from priorwise.models.update.editor.cell import Cell, Kind
from priorwise.models.update.reading.problem_cells import ProblemCells


def set_cell(entered: ProblemCells, cell: Cell, text: str) -> None:
    row, test, column = cell.at
    match cell.kind:
        case Kind.HYPOTHESIS:
            entered.hypotheses[row] = text
        case Kind.PRIOR:
            entered.prior.cells[row] = text
        case Kind.OUTCOME:
            entered.outcomes[test][column] = text
        case Kind.LIKELIHOOD:
            entered.rows[row][test][column] = text
        case Kind.FINDING:
            entered.findings[row] = (text, entered.findings[row][1])
        case Kind.RATIO:
            entered.findings[row] = (entered.findings[row][0], text)
        case Kind.ACT:
            entered.acts[row] = (text, entered.acts[row][1])
        case Kind.PAYOFF:
            entered.acts[row][1][column] = text


def add_hypothesis(entered: ProblemCells) -> None:
    entered.hypotheses.append(_fresh("H", entered.hypotheses, len(entered.hypotheses) + 1))
    entered.prior.cells.append("")
    entered.rows.append([[""] * len(test) for test in entered.outcomes])
    for _, row in entered.acts:
        row.append("0")


def remove_hypothesis(entered: ProblemCells, place: int) -> None:
    del entered.rows[place]
    for row in (entered.hypotheses, entered.prior.cells, *(row for _, row in entered.acts)):
        del row[place]


def add_outcome(entered: ProblemCells, test: int) -> None:
    taken = [name for names in entered.outcomes for name in names]
    entered.outcomes[test].append(_fresh("outcome ", taken, len(taken) + 1))
    for row in entered.rows:
        row[test].append("0" if len(row[test]) > 1 else "")


def remove_outcome(entered: ProblemCells, test: int, place: int) -> None:
    """The test goes with its last outcome."""
    for tests in (entered.outcomes, *entered.rows):
        del tests[test][place]
        if not tests[test]:
            del tests[test]


def add_test(entered: ProblemCells) -> None:
    """A test that tells nothing, until its numbers are changed."""
    taken = [name for names in entered.outcomes for name in names]
    entered.outcomes.append([_fresh(stem, taken, len(entered.outcomes) + 1) for stem in ("yes ", "no ")])
    for row in entered.rows:
        row.append(["1" if entered.source == "urns" else "1/2"] * 2)


def add_finding(entered: ProblemCells) -> None:
    entered.findings.append(
        (_fresh("finding ", [name for name, _ in entered.findings], len(entered.findings) + 1), "1")
    )


def add_act(entered: ProblemCells) -> None:
    """The first comes with a second, since one act is no choice."""
    for _ in range(1 if entered.acts else 2):
        name = _fresh("act ", [name for name, _ in entered.acts], len(entered.acts) + 1)
        entered.acts.append((name, ["0"] * len(entered.hypotheses)))


def _fresh(stem: str, taken: list[str] | list[str | None], start: int) -> str:
    return next(name for number in count(start) if (name := f"{stem}{number}") not in taken)
