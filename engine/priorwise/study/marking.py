"""Marks a typed answer, and looks for the mistake behind a wrong one."""

from fractions import Fraction
from typing import Literal, NamedTuple

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.quantity import Kind
from priorwise.notation import write
from priorwise.study.answers import Reading, read_answer
from priorwise.study.rounding import last_place
from priorwise.study.terms import Form, Term
from priorwise.study.working import Working


class Mistake(NamedTuple):
    """What a mistaken rule gives on one problem's numbers."""

    rule: str
    term: Term
    form: Form
    did: str
    """Completes "You may have …"."""
    advice: str

    @property
    def value(self) -> Fraction:
        return self.term.value

    @property
    def equation(self) -> str:
        return self.term.equation(self.form)

    @property
    def feedback(self) -> str:
        """A possibility only: a wrong answer can match a rule by chance."""
        return f"You may have {self.did}: {self.equation}. {self.advice}"


class Foreseen(NamedTuple):
    """A wrong answer that a quiz's author wrote an explanation for."""

    value: Fraction
    explanation: str
    """HTML."""


class Task(NamedTuple):
    """All that marking needs to know of a question."""

    answer: Fraction
    kind: Kind
    mistakes: tuple[Mistake, ...] = ()
    working: Working | None = None
    foreseen: tuple[Foreseen, ...] = ()
    rarer: tuple[Mistake, ...] = ()
    """Mistakes that the numbers were not chosen to tell apart. They are offered only where nothing else fits."""

    @property
    def written_answer(self) -> str:
        return written(self.answer, self.kind)


class Mark(NamedTuple):
    """`unmarked` costs no attempt: the answer could not be read, or is too rough to judge. `note` says which."""

    verdict: Literal["right", "wrong", "unmarked"]
    note: str = ""
    mistakes: tuple[Mistake, ...] = ()
    foreseen: Foreseen | None = None
    close: bool = False


def written(value: Fraction, kind: Kind) -> str:
    """Such as "8/35 ≈ 22.9%", "9:4" or "12.5"."""
    if kind == "odds":
        return write.odds(value)
    if kind == "number" and write.significant(value, 4)[1]:
        return write.decimal(value, 4)
    return write.both(value, as_percent=kind == "probability")


def mark(text: str, task: Task) -> Mark:
    try:
        reading = read_answer(text, task.kind, task.answer)
    except ProblemError as error:
        return Mark("unmarked", error.message)
    if reading.counts_for(task.answer):
        return Mark("right")
    matches = tuple(mistake for mistake in task.mistakes if reading.counts_for(mistake.value))
    foreseen = next((each for each in task.foreseen if reading.counts_for(each.value)), None)
    if matches or foreseen:
        return Mark("wrong", mistakes=matches, foreseen=foreseen)
    if task.kind == "probability" and not 0 <= reading.value <= 1:
        return Mark("unmarked", _out_of_range(text, reading))
    if reading.is_near(task.answer):
        advice = "Check the last digit, and round only at the end" if reading.is_fine else "Give another figure"
        return Mark("unmarked", f"Close. {advice}, or type the exact fraction.", close=True)
    if matches := tuple(mistake for mistake in task.rarer if reading.counts_for(mistake.value)):
        return Mark("wrong", mistakes=matches)
    # 22.7% for 22.86% is nearer than 23%, which counts. Whole numbers are left out: 124 is no rounding of 120.
    if reading.value.denominator > 1 and 2 * abs(reading.value - task.answer) < last_place(task.answer):
        advice = "Round only at the end" if reading.place else "A fraction must be exact. To round, give a decimal"
        return Mark("unmarked", f"Close. {advice}.", close=True)
    return Mark("wrong", mistakes=tuple(mistake for mistake in task.mistakes if reading.is_near(mistake.value))[:1])


def _out_of_range(text: str, reading: Reading) -> str:
    percent = 1 < reading.value <= 100 and reading.place and "%" not in text
    return f"{quoted(text)} is not a probability, which lies between 0 and 1." + (
        " If you mean a percentage, add the % sign." if percent else ""
    )
