"""From a problem and the name of a result to a task: the answer, the mistakes to look for, and the working."""

from typing import Any

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say
from priorwise.core.model import Fields
from priorwise.core.quantity import Answer
from priorwise.notation.units import read_unit
from priorwise.study.expected import Expected, points
from priorwise.study.marking import Task
from priorwise.study.quotes import answer_to, said
from priorwise.study.teaching import teaching_of


def task_for(fields: Fields, name: str, unit: str = "") -> Task:
    """A mistake that happens to give the right answer is left out, and so is a negative chance."""
    found = answer_to(fields, name)
    task = untaught_task(found, unit)
    mistakes, working = teaching_of(found.question)
    telling = (
        each
        for each in mistakes
        if not are_the_same(each.value, task.answer) and (task.kind == "number" or points(each.value)[0] >= 0)
    )
    return amended(task, mistakes=tuple(telling), working=working)


def amended(task: Task, **changes: Any) -> Task:
    """The changed task, whose working is told its unit and its mistakes."""
    task = task._replace(**changes)
    return task._replace(working=task.working and task.working._replace(unit=task.unit, mistaken=task.mistaken))


def untaught_task(found: Answer, unit: str = "") -> Task:
    """The answer alone, which is quicker to find than its mistakes and working."""
    answer = said(found)
    if isinstance(answer, str):
        message = say(
            "{quantity} is {answer}, not a number. Ask it as a choice.",
            quantity=quoted(found.asked),
            answer=quoted(answer),
        )
        raise ProblemError("quantity", message)
    return Task(answer, found.question.quantity.kind, unit=read_unit(f"{unit}, {found.question.unit()}"))


def are_the_same(one: Expected, other: Expected) -> bool:
    """Two routes to one approximation differ in their far digits."""
    first, second = points(one), points(other)
    return len(first) == len(second) and all(abs(a - b) <= abs(b) / 10**9 for a, b in zip(first, second, strict=True))
