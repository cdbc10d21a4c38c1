"""The cells of the table editor. A cell's kind is the name of its control."""

from enum import StrEnum
from typing import NamedTuple

from priorwise.models.update.reading.problem_cells import ProblemCells
from priorwise.ui.events import At, Event


class Kind(StrEnum):
    HYPOTHESIS = "hypothesis-name"
    PRIOR = "prior-cell"
    OUTCOME = "outcome-name"
    """Placed by test and column."""
    LIKELIHOOD = "likelihood-cell"
    """Placed by row, test and column. In a table of urns it holds a count."""
    FINDING = "finding-name"
    RATIO = "ratio-cell"
    ACT = "act-name"
    PAYOFF = "payoff-cell"
    """The row is the act, and the column is the hypothesis."""


_IDS = {
    Kind.HYPOTHESIS: "hypothesis-{row}",
    Kind.PRIOR: "prior-{row}",
    Kind.OUTCOME: "outcome-{test}-{column}",
    Kind.LIKELIHOOD: "cell-{row}-{test}-{column}",
    Kind.FINDING: "finding-{row}",
    Kind.RATIO: "ratio-{row}",
    Kind.ACT: "act-{row}",
    Kind.PAYOFF: "payoff-{row}-{column}",
}


class Cell(NamedTuple):
    kind: Kind
    at: At

    @property
    def id(self) -> str:
        """The part of its control's id that follows the widget's."""
        return _IDS[self.kind].format_map(self.at._asdict())


def is_cell_event(event: Event) -> bool:
    return event.name in tuple(Kind)


def cell_at(entered: ProblemCells, name: str, at: At) -> Cell | None:
    """None if the table has no such cell, as when a control is used again before the reply that takes it away."""
    return next((cell for cell in _all_cells(entered) if cell == (name, at)), None)


def hypothesis_row(entered: ProblemCells, row: int) -> list[Cell]:
    """The cells of one hypothesis, from left to right."""
    likelihoods = [Cell(Kind.LIKELIHOOD, cell.at._replace(row=row)) for cell in outcome_row(entered)]
    return [Cell(Kind.HYPOTHESIS, At(row)), Cell(Kind.PRIOR, At(row)), *likelihoods]


def outcome_row(entered: ProblemCells) -> list[Cell]:
    tests = enumerate(entered.outcomes)
    return [Cell(Kind.OUTCOME, At(0, test, column)) for test, names in tests for column in range(len(names))]


def finding_row(row: int) -> list[Cell]:
    return [Cell(Kind.FINDING, At(row)), Cell(Kind.RATIO, At(row))]


def act_row(entered: ProblemCells, row: int) -> list[Cell]:
    payoffs = [Cell(Kind.PAYOFF, At(row, column=column)) for column in range(len(entered.hypotheses))]
    return [Cell(Kind.ACT, At(row)), *payoffs]


def _all_cells(entered: ProblemCells) -> list[Cell]:
    rows = [
        outcome_row(entered),
        *(hypothesis_row(entered, row) for row in range(len(entered.hypotheses))),
        *(finding_row(row) for row in range(len(entered.findings))),
        *(act_row(entered, row) for row in range(len(entered.acts))),
    ]
    return [cell for row in rows for cell in row]
