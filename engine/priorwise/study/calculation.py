"""The working of arithmetic on results: a cell for each result, and one for what is made of them."""

from collections.abc import Mapping, Sequence

from priorwise.core.errors import ProblemError
from priorwise.core.language import say
from priorwise.core.quantity import Question
from priorwise.notation.calculation.working import Calculation
from priorwise.study.expected import Number, number_from
from priorwise.study.terms import AMOUNT, Term, as_decimal, as_odds
from priorwise.study.working import Cell, Step, Working, working


class Calculated(Term):
    """A question's arithmetic, on a term for each of its results."""

    __slots__ = ("calculation",)

    def __init__(self, calculation: Calculation, questions: Sequence[Question], parts: Sequence[Term]) -> None:
        super().__init__(calculation.result(*questions), parts=parts)
        self.calculation = calculation

    def __str__(self) -> str:
        return self.calculation.written([part.value for part in self.parts])

    def following(self, cells: Mapping[str, Number]) -> Number | None:
        try:
            return number_from(self.calculation.result_from([cells.get(it.cell, it.value) for it in self.parts]))
        except ProblemError:
            return None


def working_of(calculation: Calculation, question: Question) -> Working:
    questions: Sequence[Question] = question.arguments
    cells: dict[str, Cell] = {}
    for each, value in zip(questions, calculation.values(*questions), strict=True):
        kind = each.quantity.kind
        form = as_odds if kind == "odds" else as_decimal
        cells.setdefault(each.label, Cell(f"result-{len(cells)}", each.label, Term(value, form), form, kind))
    term = Calculated(calculation, questions, [cells[each.label].term for each in questions])
    answer = Cell("answer", question.label, term, AMOUNT)
    finding = [Step(say("Find each result that the arithmetic uses."), list(cells.values()))] if cells else []
    return working(*finding, Step(say("Do the arithmetic."), [answer]))
