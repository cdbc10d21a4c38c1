"""From a problem and the name of a result to a task: the answer, the mistakes to look for, and the working."""

from fractions import Fraction

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.model import Fields
from priorwise.core.quantity import Kind
from priorwise.study.marking import Task
from priorwise.study.quotes import answer_to, said


def task_for(fields: Fields, name: str) -> Task:
    """A mistake that happens to give the right answer is left out, and so is a negative chance."""
    found = answer_to(fields, name)
    answer, kind = said(found), found.question.quantity.kind
    if not isinstance(answer, Fraction):
        raise ProblemError("quantity", f"{quoted(name)} is {quoted(answer)}, not a number. Ask it as a choice.")
    mistakes, working = found.question.teaching()
    telling = (each for each in mistakes if each.value != answer and (kind == "number" or each.value >= 0))
    return Task(answer, kind, tuple(telling), working)


def kind_of(fields: Fields, name: str) -> Kind:
    return answer_to(fields, name).question.quantity.kind
