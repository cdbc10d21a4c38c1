"""The steps to an answer, as cells that a student can fill in and have marked one by one."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from priorwise.core.errors import ProblemError
from priorwise.core.language import say, to_say
from priorwise.core.quantity import Kind
from priorwise.core.value import to_fraction
from priorwise.notation.answers import Wanted, read_answer
from priorwise.notation.typed_number import Reading
from priorwise.notation.units import Unit
from priorwise.study.expected import Expected, Number, gives, has_fraction
from priorwise.study.terms import Form, Term, total

ANOTHER_FIGURE = to_say("Close, but a usual mistake rounds to this too. Give another figure, even if it is a 0.")


class Cell(NamedTuple):
    """One number of the working."""

    key: str
    label: str
    formula: Term
    """How it comes from the question's numbers and from earlier cells."""
    form: Form
    kind: Kind = "number"
    rest: Term | None = None
    """The other way to the last part of a whole: take the earlier parts away."""

    @property
    def term(self) -> Term:
        """The cell, for use in a later cell's formula."""
        return Term(self.formula.value, self.form, cell=self.key)

    @property
    def worked(self) -> str:
        return f"{self.label}: {self.formula.equation(self.form)}"


class Table(NamedTuple):
    """A row of cells for each hypothesis, and the totals of the columns that have one."""

    names: tuple[str, ...]
    columns: dict[str, list[Cell]]
    totals: dict[str, Cell]


class Tree(NamedTuple):
    """A population, split by hypothesis and then by result."""

    size: int
    branches: list[tuple[Cell, list[Cell]]]
    names: tuple[str, ...]
    results: tuple[str, ...]


class Step(NamedTuple):
    """One move: what to do, in words that give no figure away, and the cells that it fills."""

    hint: str
    cells: list[Cell]


class Working(NamedTuple):
    """Every step in order. The cells that are not in the figure stand under it, a line each."""

    steps: list[Step]
    answer: Cell
    """The cell that holds the answer, or the low end of a range."""
    figure: Table | Tree | None = None
    high_end: Cell | None = None
    unit: Unit = Unit()
    mistaken: tuple[Expected, ...] = ()
    """The wrong answers that the answer's cells must be told from."""

    @property
    def answer_cells(self) -> list[Cell]:
        return [self.answer, self.high_end] if self.high_end else [self.answer]

    @property
    def cells(self) -> list[Cell]:
        return [cell for step in self.steps for cell in step.cells]

    @property
    def lines(self) -> list[Cell]:
        """The cells that the figure does not hold."""
        held: list[Cell] = []
        if isinstance(self.figure, Table):
            held = [*(cell for column in self.figure.columns.values() for cell in column), *self.figure.totals.values()]
        elif self.figure:
            held = [cell for branch, leaves in self.figure.branches for cell in (branch, *leaves)]
        return [cell for cell in self.cells if cell not in held]


def working(*steps: Step, figure: Table | Tree | None = None) -> Working:
    """The last cell holds the answer."""
    return Working(list(steps), steps[-1].cells[-1], figure)


def parts_of(everything: Term, parts: list[Cell]) -> list[Cell]:
    """The last may also be found as what the others leave."""
    *earlier, last = parts
    return [*earlier, last._replace(rest=everything - total(cell.term for cell in earlier))] if earlier else parts


class CellMark(NamedTuple):
    """`carried` is wrong only because it follows rightly from an earlier slip."""

    verdict: Literal["blank", "unreadable", "right", "carried", "wrong"]
    note: str = ""


def mark_cells(working: Working, typed: Mapping[str, str]) -> dict[str, CellMark]:
    """Each cell's mark. A cell is also tried against the student's own earlier cells, so a slip costs once."""
    theirs: dict[str, Number] = {}
    spoilt: set[str] = set()
    marks, readings = {}, {}
    for step in working.steps:
        for cell in step.cells:
            text, follows = typed.get(cell.key, ""), cell.formula.following(theirs)
            after_slip = not spoilt.isdisjoint(cell.formula.cells)
            mark, reading = _mark_cell(working, cell, text, follows, after_slip, step.hint)
            if mark.verdict == "wrong" and cell.rest and not spoilt.isdisjoint(cell.rest.cells):
                after_slip = True
                mark, _ = _mark_cell(working, cell, text, cell.rest.following(theirs), after_slip, step.hint)
            marks[cell.key] = mark
            if reading:
                readings[cell.key] = reading
            if (value := reading.value if reading else follows) is not None:
                theirs[cell.key] = value
            if mark.verdict == "wrong" or (after_slip and mark.verdict != "right"):
                spoilt.add(cell.key)
    _query_mistaken(working, marks, readings)
    return marks


def _query_mistaken(working: Working, marks: dict[str, CellMark], readings: Mapping[str, Reading]) -> None:
    """Unmarks the answer's cells, where they are right but a usual mistake would fill them alike."""
    keys = [cell.key for cell in working.answer_cells]
    typed = [readings[key] for key in keys if marks[key].verdict == "right"]
    if len(typed) == len(keys) and any(gives(typed, value) for value in working.mistaken):
        marks.update(dict.fromkeys(keys, CellMark("unreadable", say(ANOTHER_FIGURE))))


def _mark_cell(
    working: Working, cell: Cell, text: str, follows: Number | None, after_slip: bool, hint: str
) -> tuple[CellMark, Reading | None]:
    if not text.strip():
        return CellMark("blank"), None
    truth, exact = to_fraction(cell.formula.value), has_fraction(cell.formula.value)
    unit = working.unit if cell in working.answer_cells else working.unit._replace(is_loss=False)
    try:
        meanings = read_answer(text, Wanted(cell.kind, truth, unit))
    except ProblemError as error:
        return CellMark("unreadable", error.message), None
    aims = [truth] if follows is None else [truth, to_fraction(follows)]
    reading = next((each for each in meanings for aim in aims if each.could_be(aim)), meanings[0])
    if reading.doubt:
        return CellMark("unreadable", reading.doubt), None
    if reading.counts_for(truth, as_fraction=exact):
        return CellMark("right"), reading
    if follows is not None:
        theirs = to_fraction(follows)
        if reading.counts_for(theirs, as_fraction=has_fraction(follows)) or (after_slip and reading.rounds(theirs)):
            return CellMark("carried" if after_slip else "right"), reading
    if reading.is_near(truth):
        if reading.is_fine:
            advice = say(
                "It is close: check the last digit, or give a fraction."
                if exact
                else "It is close: check the last digit."
            )
            return CellMark("unreadable", advice), reading
        advice = say("If you rounded, keep at least two significant figures.")
        return CellMark("wrong", f"{hint} {advice}"), reading
    if cell.kind == "probability" and reading.value > 1 and "%" not in text and reading.place:
        return CellMark(
            "unreadable", say("A probability cannot be above 1. If it is a percentage, add the % sign.")
        ), None
    return CellMark("wrong", hint), reading
